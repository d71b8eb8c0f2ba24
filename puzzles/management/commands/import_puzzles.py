import shlex
import sys
import time
from argparse import ArgumentTypeError
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO, Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from puzzles import limits
from puzzles.importing import Ambiguous, Layout, Meaning, Options, Reading, Unreadable, read_list
from puzzles.importing.results import excerpt, place
from puzzles.languages import LANGUAGES
from puzzles.models import Bank
from puzzles.pictures.archive import unpack
from puzzles.pictures.resaving import NotTaken
from puzzles.pictures.services import keep_for_import
from puzzles.previewing import HAS_HEADER
from puzzles.reports import counted, skipped
from puzzles.services import Difference, NotStored, attach, clean_name, compare, store

_SECONDS_BETWEEN_REPORTS = 2


def language_code(text: str) -> str:
    for language in LANGUAGES.values():
        if text.lower() in (language.code, language.name.lower()):
            return language.code
    raise ArgumentTypeError(f"choose from {', '.join(LANGUAGES)}")


def column_meanings(text: str) -> tuple[Meaning, ...]:
    try:
        return tuple(Meaning(word.strip().lower() or "skip") for word in text.split(","))
    except ValueError:
        raise ArgumentTypeError("name each column as category, answer, hint or skip") from None


class Command(BaseCommand):
    help = "Add the puzzles of a CSV, text, xlsx, ods, docx or JSON file to a bank, new or not."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("file", help='the list, or "-" for standard input')
        add("--bank", required=True, metavar="NAME", help="the bank to add to, or to make")
        add("--language", type=language_code, help=f"one of {', '.join(LANGUAGES)}")
        add("--encoding", help="such as utf-8, cp1252 or mac-roman")
        add(
            "--layout",
            choices=[layout.value for layout in Layout],
            help="; ".join(f"{layout}: {layout.label}" for layout in Layout),
        )
        add("--columns", type=column_meanings, help="in order, such as skip,answer,category,hint")
        add("--header", choices=HAS_HEADER, help="whether the first row names the columns")
        add("--separator", help='what stands between the columns: any text, or "tab"')
        add("--sheet", action="append", help="a workbook's sheet to read; may be repeated")
        add("--update", action="store_true", help="replace the category and hint of known answers")
        add("--open-to-hosts", action="store_true", help="let any host see the bank's answers")
        add("--dry-run", action="store_true", help="say what would be added, and add nothing")

    def handle(self, *args: Any, **given: Any) -> None:
        try:
            with _opened(given["file"]) as file:
                self._import(clean_name(given["bank"]), file, given)
        except Ambiguous as doubt:
            raise CommandError(_question(doubt)) from None
        except (Unreadable, NotStored, NotTaken) as error:
            raise CommandError(f"{error}\nNothing was added.") from None

    def _import(self, name: str, file: IO[bytes], given: dict[str, Any]) -> None:
        bank = Bank.objects.published().named(name).first()
        data, incoming = unpack(file, limits.FILE)
        reading = read_list(data, _options(given, bank))
        self._report(reading)
        if not reading.puzzles:
            raise NotStored(f"No row of the list can be played in {reading.language.name}.")
        if given["dry_run"]:
            added, differing = compare(bank, reading.puzzles)
        else:
            self._last_report = time.monotonic()
            stored_in, added, differing = store(
                name,
                reading.language.code,
                reading.puzzles,
                self._show_progress,
                update=given["update"],
                is_active=reading.is_active,
            )
            if incoming:
                pictures, refusals = keep_for_import(incoming)
                count = attach(stored_in, pictures, replace=given["update"])
                self._say("\n".join([*refusals, f"Added {counted(count, 'picture')}."]))
            if given["open_to_hosts"]:
                Bank.objects.filter(pk=stored_in.pk).update(open_to_hosts=True)
        if differing:
            self._report_differences(differing, given["update"], given["dry_run"])
        known = len(reading.puzzles) - len(added) - len(differing) * given["update"]
        if passed_over := skipped(known, reading.duplicates):
            self._say(passed_over)
        if not (bank or given["open_to_hosts"]):
            self._say("Only an admin can host the new bank. To let anyone, add --open-to-hosts.")
        target = f'"{bank.name}"' if bank else f'the new bank "{name}"'
        verb = "Would add" if given["dry_run"] else "Added"
        self._say(f"{verb} {counted(len(added), 'puzzle')} to {target}.")

    def _report_differences(self, differing: list[Difference], update: bool, dry_run: bool) -> None:
        count = counted(len(differing), "puzzle")
        if update:
            self._say(f"{'Would update' if dry_run else 'Updated'} {count}:")
        else:
            self._say(f"The list differs from the bank in {count}. To take its text, add --update:")
        for each in differing:
            pairs = (
                ("category", each.old_category, each.category),
                ("hint", each.old_hint, each.hint),
            )
            changes = [f'{what} "{old}" -> "{new}"' for what, old, new in pairs if old != new]
            self._say(f"  {each.answer}: {', '.join(changes)}")

    def _report(self, reading: Reading) -> None:
        for note in reading.notes:
            self._say(note)
        if reading.left_out:
            self._say(f"Left out {counted(len(reading.left_out), 'row')}:")
        for row in reading.left_out:
            self._say(f'  {row.where}, "{row.text}": {row.reason}')
        if reading.unused:
            self._say(f"Not used, {counted(len(reading.unused), 'line')}:")
        for entry in reading.unused:
            where = place(entry.unit, entry.line, entry.sheet)
            self._say(f'  {where}, "{excerpt(entry.source)}": {entry.fault}')

    def _show_progress(self, done: int, total: int) -> None:
        if time.monotonic() - self._last_report >= _SECONDS_BETWEEN_REPORTS:
            self._last_report = time.monotonic()
            self.stderr.write(f"Writing: {done:,} of {total:,}", style_func=str)

    def _say(self, text: str) -> None:
        # Redirected output on Windows is in a code page that may lack the list's letters.
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write(text.encode(encoding, "backslashreplace").decode(encoding))


def _options(given: dict[str, Any], bank: Bank | None) -> Options:
    if bank and given["language"] not in (None, bank.language):
        raise NotStored(
            f'The bank "{bank.name}" is in {bank.get_language_display()}. '
            "Leave out --language, or name another bank."
        )
    sheets = given["sheet"] or ()
    return Options(
        language=bank.language if bank else given["language"],
        encoding=given["encoding"],
        layout=Layout(given["layout"]) if given["layout"] else None,
        columns=given["columns"] or (),
        has_header=HAS_HEADER.get(given["header"]),
        separator=given["separator"] or None,
        sheets=(sheets,) if isinstance(sheets, str) else tuple(sheets),
    )


def _question(doubt: Ambiguous) -> str:
    remedy = "--encoding" if doubt.subject == "encoding" else "--columns, --layout or --separator"
    lines = [str(doubt), f"Nothing was added. Settle it with {remedy}. The likely readings are:"]
    for each in doubt.alternatives:
        shown = (" / ".join(filter(None, (p.category, p.answer, p.hint))) for p in each.puzzles[:2])
        lines += [f"  {_flags(each.options)}", *(f"      {excerpt(text, 90)}" for text in shown)]
    return "\n".join(lines)


def _flags(options: Options) -> str:
    values = {
        "encoding": options.encoding,
        "layout": options.layout,
        "separator": options.separator and shlex.quote(options.separator),
        "columns": ",".join(options.columns).removesuffix(",skip"),
        "header": {True: "yes", False: "no", None: None}[options.has_header],
    }
    return " ".join(f"--{name}={value}" for name, value in values.items() if value)


def _opened(name: str) -> AbstractContextManager[IO[bytes]]:
    try:
        return nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb")
    except OSError as error:
        raise Unreadable(f'Cannot read "{name}": {error.strerror}.') from None
