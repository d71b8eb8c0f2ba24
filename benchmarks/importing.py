"""How reading a list grows with its length, what refusing one costs, and if play goes on."""

import csv
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from itertools import islice, product
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import django
from django.conf import settings

from benchmarks import lists_during_play
from benchmarks.reporting import parser_for, verdict
from benchmarks.server import WOF, Server
from puzzles.importing import read_list
from puzzles.limits import FILE, MEGABYTE

SMALL, LARGE = FILE.rows // 10, FILE.rows
MOST_GROWTH = 12
MOST_MEGABYTES = 300
MOST_SLOWDOWN = 10
HEADER = ("category", "answer", "hint")


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    megabytes: float
    said: str


def rows(count: int) -> Iterator[tuple[str, str, str]]:
    """The emoji is the worst case for memory: it makes a whole text four bytes a character."""
    words = ["".join(parts) for parts in product("BDFGKLMNPRST", ("AN", "EL", "IT", "OR", "US"))]
    for number, answer in enumerate(islice(product(words, repeat=3), count)):
        yield f"Shelf {answer[2].title()}", " ".join(answer) + " AGAIN", f"Clue {number} 🎡"


def write_csv(path: Path, count: int) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(HEADER)
        writer.writerows(rows(count))


def write_text(path: Path, count: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{answer}\n" for _, answer, _ in rows(count))


def write_json(path: Path, count: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        for number, row in enumerate(rows(count)):
            puzzle = json.dumps(dict(zip(HEADER, row, strict=True)), ensure_ascii=False)
            file.write((",\n" if number else "[") + puzzle)
        file.write("]")


def write_xlsx(path: Path, count: int) -> None:
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(HEADER)
    for row in rows(count):
        sheet.append(row)
    book.save(path)


def write_inflated_workbook(path: Path) -> None:
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as package:
        package.writestr("xl/workbook.xml", "<workbook/>")
        with package.open("xl/worksheets/sheet1.xml", "w") as sheet:
            sheet.writelines(b" " * MEGABYTE for _ in range(1000))


def repeating(piece: bytes, start: bytes = b"", size: int = FILE.size) -> Callable[[Path], object]:
    return lambda path: path.write_bytes(start + piece * ((size - len(start)) // len(piece)))


WRITERS = {"csv": write_csv, "text": write_text, "json": write_json, "xlsx": write_xlsx}
REFUSED: dict[str, Callable[[Path], object]] = {
    "a file past the size limit": repeating(b"OWL\n", size=FILE.size + MEGABYTE),
    "millions of rows": repeating(b"OWL\n"),
    "one endless line": repeating(b"OWL,"),
    "a workbook that unpacks to 1 GB": write_inflated_workbook,
    "JSON nested without end": repeating(b'{"a":'),
    "JSON with millions of items": repeating(b"[],", start=b"["),
}


# How each shape of text writes one puzzle.
SHAPES = {
    "numbered words and clues": "{number}. {answer} - the one that is, say, clue {number}\n",
    "clues in brackets": "{answer} (the one that is clue {number} of this list)\n",
    "tabs, with markup": "<b>{answer}</b>\tthe one that is clue {number}<br>of this list\n",
    "quoted cells": '"{category}";"{answer}";"the one that is ""clue"" {number}\nof this list"\n',
    "headings": "## {category}\n- {answer}\n- {answer} NOW\n\n",
    "two lines each": "{answer}\nthe one that is the clue numbered {number} of this list\n\n",
    "labelled lines": "Category: {category}\nAnswer: {answer}\n",
    "a line for each category": "Set {number} toys: {answer}, A{answer}, O{answer}\n",
    "a script's objects": "{{category: '{category}', answer: '{answer}'}},\n",
}


def shape_growth(template: str) -> float:
    """The processor time of reading ten times the rows, as a multiple."""
    seconds = []
    for count in (100, SMALL // 4, LARGE // 4):  # The first reading loads what the others need.
        text = "".join(
            template.format(number=number, category=category, answer=answer.removesuffix(" AGAIN"))
            for number, (category, answer, _) in enumerate(rows(count), 1)
        )
        started = time.process_time()
        found = len(read_list(text).puzzles)
        seconds.append(time.process_time() - started)
        if found < count:
            raise RuntimeError(f"Only {found} of {count} rows were read as {template!r}.")
    return seconds[2] / seconds[1]


def run_import(folder: Path, path: Path, *, is_good: bool) -> Run:
    """The whole command, on a new site that is already set up."""
    with TemporaryDirectory(dir=folder) as data_dir:
        site = Server(Path(data_dir))
        site.wof("migrate")
        site.wof("export_puzzles", "General")
        with (log := folder / "log").open("wb") as output:
            started = time.perf_counter()
            command = [*WOF, "import_puzzles", str(path), "--bank", "Benchmark"]
            process = subprocess.Popen(command, env=site.env, stdout=output, stderr=output)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - started
    said = log.read_text(encoding="utf-8").strip()
    if (status == 0) != is_good or "Traceback" in said:
        raise RuntimeError(f"Importing {path.name} went wrong:\n{said}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    cpu = usage.ru_utime + usage.ru_stime
    return Run(
        round(seconds, 2),
        round(cpu, 2),
        round(peak / MEGABYTE),
        said.splitlines()[-1 if is_good else 0],
    )


def measure(folder: Path, kinds: list[str]) -> dict[str, Run]:
    runs, path = {}, folder / "list"
    for kind, count in product(kinds, (SMALL, LARGE)):
        WRITERS[kind](path, count)
        run = runs[f"{kind}, {count:,} rows"] = run_import(folder, path, is_good=True)
        if not run.said.startswith(f"Added {count:,} puzzles"):
            raise RuntimeError(f"Rows were lost: {run.said}")
    for name, write in REFUSED.items():
        write(path)
        runs[name] = run_import(folder, path, is_good=False)
    return runs


def main() -> None:
    parser = parser_for("import", __doc__)
    parser.add_argument("--formats", nargs="*", choices=WRITERS, default=list(WRITERS))
    given = parser.parse_args()
    with TemporaryDirectory(prefix="wof-bench-") as folder:
        runs = measure(Path(folder), given.formats)
    growth = {
        kind: runs[f"{kind}, {LARGE:,} rows"].seconds / runs[f"{kind}, {SMALL:,} rows"].seconds
        for kind in given.formats
    }
    settings.configure()
    django.setup()
    growth |= {name: shape_growth(template) for name, template in SHAPES.items()}
    play = lists_during_play.measure()
    plays_on = max(each["ratio"] for each in play.values()) <= MOST_SLOWDOWN
    peak = max(run.megabytes for run in runs.values())
    is_met = max(growth.values()) <= MOST_GROWTH and peak <= MOST_MEGABYTES
    if given.json:
        figures = {name: asdict(run) for name, run in runs.items()}
        results = {"runs": figures, "growth": growth, "play": play, "met": is_met and plays_on}
        print(json.dumps(results, indent=2))
    else:
        for name, run in runs.items():
            cost = f"{run.seconds:6.2f} s ({run.cpu_seconds:5.2f} s CPU){run.megabytes:5} MB"
            print(f"{name:33}{cost}   {run.said}")
        for kind, ratio in growth.items():
            print(f"{kind}: ten times the rows take {ratio:.1f} times as long")
        print(f"At most {MOST_GROWTH} times as long, within {MOST_MEGABYTES} MB: {verdict(is_met)}")
        for name, each in play.items():
            print(f"{name}: the slowest 1% of moves take {each['ratio']} times the usual")
        print(f"At most {MOST_SLOWDOWN} times, while four such are read: {verdict(plays_on)}")
    sys.exit(not (is_met and plays_on))


if __name__ == "__main__":
    main()
