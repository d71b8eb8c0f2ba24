"""The banks that come with the game: one JSON file each, in the export format."""

import hashlib
import json
from pathlib import Path
from typing import Any

from django.db import transaction

from puzzles.answers import tidy
from puzzles.languages import LANGUAGES
from puzzles.models import Bank, BuiltinBankVersion, Puzzle

FOLDER = Path(__file__).parent
FIRST_BANK = "general"


def add_builtin_banks(folder: Path = FOLDER) -> int:
    """Add each shipped puzzle that this site has never had, and say how many that was.

    What an admin has edited, renamed or deleted stays that way.
    """
    known = dict(BuiltinBankVersion.objects.values_list("slug", "digest"))
    added = 0
    for path in sorted(folder.glob("*.json")):
        data = path.read_bytes()
        digest = hashlib.sha256(data).hexdigest()
        if known.get(path.stem) != digest:
            added += _install(path.stem, digest, json.loads(data))
    return added


@transaction.atomic
def _install(slug: str, digest: str, shipped: dict[str, Any]) -> int:
    version, is_new = BuiltinBankVersion.objects.select_for_update().get_or_create(slug=slug)
    if is_new:
        version.bank = _new_bank(slug, shipped["name"], shipped["language"])
    language = LANGUAGES[shipped["language"]]
    puzzles = {tidy(puzzle["answer"], language): puzzle for puzzle in shipped["puzzles"]}
    new = []
    # A bank that was given another language has been put to another use.
    if (bank := version.bank) and bank.language == language.code:
        present = Puzzle.with_unpublished.filter(bank=bank).values_list("answer", flat=True)
        had = {*version.answers, *present}
        new = [
            Puzzle(
                bank=bank,
                category=puzzle["category"],
                has_own_category=True,
                answer=answer,
                hint=puzzle.get("hint", ""),
            )
            for answer, puzzle in puzzles.items()
            if answer not in had
        ]
        Puzzle.objects.bulk_create(new)
    version.digest = digest
    version.answers = sorted({*version.answers, *puzzles})
    version.save()
    return len(new)


def _new_bank(slug: str, name: str, language: str) -> Bank:
    while Bank.objects.named(name).exists():
        name += " (built-in)"
    bank = Bank(name=name, language=language)
    if slug == FIRST_BANK:
        bank.position = 0
    bank.save()
    return bank
