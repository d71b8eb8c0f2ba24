"""The reader's front door."""

import re
from collections.abc import Iterator
from itertools import islice

import ftfy

from puzzles import limits
from puzzles.answers import tidy
from puzzles.importing import workbooks
from puzzles.importing.encoding import decode, not_a_list
from puzzles.importing.errors import TooManyRows, Unreadable
from puzzles.importing.json_lists import read_json
from puzzles.importing.json_text import is_json, parse_json
from puzzles.importing.language_guess import guess_language
from puzzles.importing.options import Options
from puzzles.importing.reading import Account, Entry, Reading
from puzzles.importing.results import Note
from puzzles.importing.rows import spread
from puzzles.importing.text_lists import read_text, split_lines
from puzzles.importing.trimmings import inside_code_fences
from puzzles.importing.validation import clean_entry, validate
from puzzles.languages import LANGUAGES, Language

_GUESS = Options()
_OUR_EXPORTS = ('"category","answer","hint"', '{"format": 1, "name": ')
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table|head|body)", re.IGNORECASE)


def read_list(
    source: bytes | str, options: Options = _GUESS, limit: limits.ListLimit = limits.FILE
) -> Reading:
    """Read a file's bytes or pasted text, or raise Unreadable.

    The reading may hold no puzzle, if every row was left out.
    """
    if len(source) > limit.size:
        raise Unreadable(f"The list is larger than {limit.megabytes} MB. Split it into parts.")
    account = Account()
    found = islice(_entries(source, options, limit, account), limit.rows + 1)
    entries = [
        clean_entry(entry, account.has_our_header and entry.answer.isupper()) for entry in found
    ]
    if len(entries) > limit.rows:
        raise TooManyRows(limit)
    language = _language(entries, options, account)
    sifted = validate(entries, language)
    if not (sifted.puzzles or sifted.left_out):
        raise Unreadable("The list is empty: there is no puzzle in it.")
    return Reading(
        puzzles=sifted.puzzles,
        language=language,
        notes=[
            Note("{quoted}", n) if '"' in n and len(n) < 61 else Note("{n}", n=n)
            for n in account.notes
        ],
        rows=sifted.rows,
        left_out=sifted.left_out,
        duplicates=sifted.duplicates,
        empty_rows=account.empty_rows + sifted.empty_rows,
        sample=account.sample,
    )


def read_pasted_list(source: bytes | str, options: Options = _GUESS) -> Reading:
    """As read_list, within the smaller limits for a list that anyone may bring."""
    most = f"A pasted list may have {limits.MAX_PASTED_PUZZLES} puzzles"
    try:
        reading = read_list(source, options, limits.PASTE)
    except TooManyRows:
        raise Unreadable(f"{most}, and this one has far more.") from None
    if len(reading.puzzles) > limits.MAX_PASTED_PUZZLES:
        raise Unreadable(f"{most}, and this one has {len(reading.puzzles):,}.")
    return reading


def _entries(
    source: bytes | str, options: Options, limit: limits.ListLimit, account: Account
) -> Iterator[Entry]:
    if isinstance(source, bytes):
        if source.startswith(workbooks.SIGNATURE):
            return workbooks.read_workbook(source, options, limit, account)
        source, encoding = decode(source, options)
        account.note(f"Encoding: {encoding}.")
    if not source.lstrip("\ufeff").startswith(_OUR_EXPORTS):
        source, garbled = ftfy.fix_encoding(source), source
        if source != garbled:
            account.note("Mended accents and quotes that an earlier program had garbled.")
    source = inside_code_fences(source.replace("\ufeff", ""), account)
    if _MARKUP.match(source):
        raise not_a_list("This is a web page or XML, not a list of puzzles.")
    if is_json(source):
        value = parse_json(source, limit)
        del source  # One emoji makes all of a text take four bytes a character.
        return read_json(value, options, limit, account)
    lines = split_lines(source, limit)
    del source
    return read_text(lines, "line", options, account)


def _language(entries: list[Entry], options: Options, account: Account) -> Language:
    if options.language:
        language, why = LANGUAGES[options.language], ""
    elif account.declared_language:
        language, why = LANGUAGES[account.declared_language], ", as the file says"
    else:
        language = guess_language([tidy(entry.answer) for entry in spread(entries, 1000)])
        why = ", judging by the letters"
    account.note(f"Language: {language.name} ({language.code}){why}.")
    return language
