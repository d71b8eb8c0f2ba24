import codecs
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from puzzles.export import FORMATS
from puzzles.models import Bank
from puzzles.text import visible_line

_NOT_TEXT = {"xlsx": "A workbook", "zip": "A zip"}


class Command(BaseCommand):
    help = "Write a bank as CSV, JSON, xlsx, or a zip with its pictures."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("bank", help="the bank's name")
        parser.add_argument("--format", choices=FORMATS, help="default: by FILE's ending, or csv")
        parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")

    def handle(self, *args: Any, **given: Any) -> None:
        banks = Bank.objects.published()
        bank = banks.named(visible_line(given["bank"])).first()
        if bank is None:
            names = ", ".join(f'"{other.name}"' for other in banks) or "none"
            raise CommandError(f'There is no bank "{given["bank"]}". The banks are: {names}.')
        output = Path(given["output"]) if given["output"] else None
        ending = output.suffix.lower().lstrip(".") if output else ""
        kind = given["format"] or (ending if ending in FORMATS else "csv")
        if kind != "zip" and bank.puzzles.exclude(picture="").exists():
            self.stderr.write("The bank's pictures are left out. To keep them, add --format zip.")
        data = FORMATS[kind](bank)
        if output is None:
            self._print(data, kind)
            return
        try:
            output.write_bytes(data)
        except OSError as error:
            raise CommandError(f'Cannot write "{output}": {error.strerror}.') from None

    def _print(self, data: bytes, kind: str) -> None:
        data = data.removeprefix(codecs.BOM_UTF8)
        stream = getattr(self.stdout, "buffer", None)
        if kind in _NOT_TEXT and (stream is None or self.stdout.isatty()):
            raise CommandError(f"{_NOT_TEXT[kind]} is not text. Name a file with --output.")
        if stream is None:
            self.stdout.write(data.decode(), ending="")
        else:
            stream.write(data)  # UTF-8, whatever the console's code page
