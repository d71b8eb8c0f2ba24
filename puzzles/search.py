"""Searching that ignores case and accents, alike on SQLite and PostgreSQL.

SQLite knows the case of A to Z only, and PostgreSQL needs an extension for accents. So each letter
of the search becomes a class of all its forms: "e" is [EeÈè...]. Nothing extra is stored, and an
import costs no more.
"""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from typing import Any

from django.db.models import CharField, Lookup, Value
from django.db.models.functions import Replace

from puzzles.answers import tidy

_STROKED = str.maketrans("ØŁĐĦ", "OLDH")
_LIGATURES = "ßẞœŒæÆ"
_LETTERS_AND_PUNCTUATION = (*range(0x41, 0x590), *range(0x1E00, 0x2040), 0x2212)


def folded(*fields: str) -> tuple[str, ...]:
    """`search_fields` that ignore case and accents."""
    return tuple(f"{field}__{FoldedContains.lookup_name}" for field in fields)


@CharField.register_lookup
class FoldedContains(Lookup):  # type: ignore[type-arg]
    lookup_name = "folded_contains"

    def as_sqlite(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        # GLOB has classes too, and unlike REGEXP does not call Python for each row.
        column, params = self._column(compiler)
        pattern = "".join(
            _class_of(char) or re.sub(r"[*?\[]", r"[\g<0>]", char) for char in self._text
        )
        # LIKE is 20 times as fast, and is enough for a text that is all ASCII.
        stored, _ = compiler.compile(self.lhs)
        is_ascii = f"LENGTH({stored}) = LENGTH(CAST({stored} AS BLOB))"
        like = f"%{connection.ops.prep_for_like_query(self._text)}%"
        sql = f"CASE WHEN {is_ascii} THEN {stored} LIKE %s ESCAPE '\\' ELSE {column} GLOB %s END"
        return sql, [like, *params, f"*{pattern}*"]

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        column, params = self._column(compiler)
        pattern = "".join(_class_of(char) or re.escape(char) for char in self._text)
        return f"{column} ~ %s", [*params, pattern]

    @property
    def _text(self) -> str:
        return fold(self.rhs) or self.rhs

    def _column(self, compiler: Any) -> Any:
        """The column's SQL, with the ligatures spelled out that the search could match."""
        column = self.lhs
        for ligature in _LIGATURES:
            if fold(ligature) in self._text:
                column = Replace(column, Value(ligature), Value(fold(ligature)))
        return compiler.compile(column)


def fold(text: str) -> str:
    """In capitals, with no accents, and with plain quotes and dashes."""
    parts = unicodedata.normalize("NFD", tidy(text))
    bare = "".join(char for char in parts if not "\u0300" <= char <= "\u036f")
    return unicodedata.normalize("NFC", bare).translate(_STROKED)


def _class_of(char: str) -> str:
    """Empty for a character that has one form. It comes first, where "-" means itself."""
    others = _other_forms().get(char)
    return f"[{char}{others}]" if others else ""


@cache
def _other_forms() -> dict[str, str]:
    forms: dict[str, str] = defaultdict(str)
    for char in map(chr, _LETTERS_AND_PUNCTUATION):
        if (plain := fold(char)) != char:
            forms[plain] += char
    return forms
