"""Bytes to text."""

import codecs
import re

from puzzles.importing.errors import Unreadable
from puzzles.languages import Language
from wof_site.compat.retired.importing.code_pages import FAMILIAR, choose_code_page
from wof_site.compat.retired.importing.reading import Account, excerpt

ADVICE = "Save the list as CSV, text, xlsx or JSON, or copy and paste it."

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = {
    b"\x89PNG": "a PNG picture",
    b"\xff\xd8\xff": "a JPEG picture",
    b"GIF8": "a GIF picture",
    b"%PDF": "a PDF document",
    b"{\\rtf": "an RTF document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"\x1f\x8b": "a compressed archive",
    b"SQLite format": "a database",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_ASCII = dict.fromkeys(range(128))
_OUR_EXPORTS = ('"category","answer","hint"', '{"format": 1, "name": ')
_SAMPLE = 1_000_000


def decode(data: bytes, encoding: str | None, language: Language | None, account: Account) -> str:
    for signature, kind in _OTHER_FILES.items():
        if data.startswith(signature):
            raise Unreadable(f"This is {kind}, not a list of puzzles. {ADVICE}")
    if encoding := encoding or _wide_encoding(data):
        text = _decode_as(data, encoding)
        account.note(f"Encoding: {encoding}.")
        _refuse_binary(text)
        return text
    data = data.removeprefix(codecs.BOM_UTF8)
    _refuse_binary(data[:4096].decode("latin-1"))
    try:
        text = data.decode()
    except UnicodeDecodeError:
        pass  # Outside this block, the error's copy of the data is freed.
    else:
        account.note("Encoding: utf-8.")
        return _undo_double_encoding(text, account)
    return _decode_legacy(data, language, account)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in its high bytes: Latin and Cyrillic keep them below 5.
    for encoding, high in (("utf-16-le", data[1:2000:2]), ("utf-16-be", data[:2000:2])):
        if len(high) > 1 and sum(byte < 5 for byte in high) > 0.8 * len(high):
            return encoding
    return None


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(
            f"Line {line} is not valid {encoding}. The file is damaged, or in another encoding."
        ) from None
    except (LookupError, ValueError):
        raise Unreadable(
            f'"{excerpt(encoding)}" is not a text encoding. Try utf-8, utf-16 or cp1252.'
        ) from None


def _refuse_binary(text: str) -> None:
    head = text[:4096].rstrip("\0")
    if len(_CONTROL.findall(head)) > max(2, len(head) / 50):
        raise Unreadable(f"This is a binary file, not a list of puzzles. {ADVICE}")


def _decode_legacy(data: bytes, language: Language | None, account: Account) -> str:
    if not _is_partly_utf8(data):
        page = choose_code_page(data, language)
        account.note(f"Encoding: {page}.")
        return data.decode(page, "replace")
    # Two files were joined, or one was cut off in the middle of a character.
    page = language.code_page if language else "cp1252"
    text, used = codecs.utf_8_decode(data, "surrogateescape", False)
    strays = {0xDC00 + byte: bytes([byte]).decode(page, "replace") for byte in range(128, 256)}
    account.note(f"Encoding: utf-8, with some characters in {page}. Check the accents.")
    return text.translate(strays) + ("\N{REPLACEMENT CHARACTER}" if used < len(data) else "")


def _is_partly_utf8(data: bytes) -> bool:
    beyond_ascii = data[:_SAMPLE].decode(errors="surrogateescape").translate(_ASCII)
    familiar = sum(char in FAMILIAR for char in beyond_ascii)
    return familiar > len(beyond_ascii) / 10


def _undo_double_encoding(text: str, account: Account) -> str:
    """Mend UTF-8 that some program once took for cp1252, turning each é into Ã©."""
    if text.isascii() or text.startswith(_OUR_EXPORTS):
        return text
    try:
        mended = text.encode("cp1252").decode()
    except UnicodeError:
        return text
    if not set(mended.translate(_ASCII)) <= FAMILIAR | {"\ufeff"}:
        return text
    account.note("Mended accents and quotes that an earlier program had garbled.")
    return mended
