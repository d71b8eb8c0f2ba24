"""Fuzzes the reader under a cap on time and memory, and prints what breaks it. Needs POSIX.

python -m tests.puzzles.importing.fuzz SECONDS [FIRST_SEED]
"""

import pickle
import sys
import time
import traceback
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from puzzles import limits
from puzzles.answers import check_answer
from puzzles.importing import Ambiguous, Layout, Meaning, Options, Unreadable, read_list
from tests.puzzles.importing.teachers import teachers_list

MOST_SECONDS, MOST_MEGABYTES = 5, 500
SAMPLES = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("[sv]*/[a-z]*.*"))]
SCRAPS = [
    *"\n\n\n\t\t,;|:\"'[]{}()#-*=/\\<>_. \0\xa0—“”éЖ•🎡",
    *("1. ", "2. ", "a) ", "b) ", "**", "```\n", " - ", "Q: ", "A: ", "sep=;\n", "\n\n", "---\n"),
    *("#html:true\n", "#deck column:2\n", "<br>", "</b>", "&amp;", "&#0;", "(n.)", "Ã©", "1e999"),
    *("category", "answer", "hint", "Phrase", "Food", "Row 1", "Row 2", "Week 3", "Spanish"),
    *("easy does it", "OWL", "the way round a star", '"format": 1,', '"game":', "null", "9" * 30),
]


def mutated(data, luck):
    for _ in range(luck.randint(0, 4)):
        start = luck.randint(0, len(data))
        end = start + luck.choice([0, 0, 1, 5, 40])
        scrap = "".join(luck.choices(SCRAPS, k=luck.randint(0, 3))).encode()
        piece = luck.choice([scrap] * 6 + [luck.randbytes(2), data[start:end] * 2])
        data = data[:start] + piece * (5000 if luck.random() < 0.01 else 1) + data[end:]
    return data


def mutated_workbook(data, luck):
    with ZipFile(BytesIO(data)) as real, ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as copy:
        for name in real.namelist():
            parts = real.read(name).replace(b'"', b'"\1').replace(b">", b">\1").split(b"\1")
            for index in luck.sample(range(len(parts)), luck.random() < 0.2):
                parts[index] = (
                    luck.choice([b"9", b"-1", b"d", b"0.0%", b"#/#", b" "]) + parts[index]
                )
            copy.writestr(name, b"".join(parts))
    return out.getvalue()


def case(seed):
    luck = Random(seed)
    scrawl = "".join(luck.choices(SCRAPS, k=luck.randint(1, 40))).encode()
    data = luck.choice([luck.choice(SAMPLES), teachers_list(seed)[0].encode(), scrawl])
    options = Options(
        language=luck.choice([None, "en", "ru"]),
        layout=luck.choice([None, None, None, *Layout]),
        columns=tuple(luck.choices(list(Meaning), k=luck.choice([0, 0, 0, 1, 2, 3]))),
        has_header=luck.choice([None, None, True, False]),
        separator=luck.choice([None, None, luck.choice(SCRAPS)]),
    )
    data = mutated_workbook(data, luck) if data[:2] == b"PK" else mutated(data, luck)
    return data, options if luck.random() < 0.4 else Options()


def check(data, options):
    """Any input gives playable puzzles or a clear error, and one press settles a question."""
    try:
        reading = pickle.loads(pickle.dumps(read_list(data, options, limits.PASTE)))
    except Ambiguous as doubt:
        for each in pickle.loads(pickle.dumps(doubt)).alternatives:
            if each.count and not doubt.sheets[1:] and each.options.encoding is None:
                chosen = read_list(data, each.options).puzzles
                assert not chosen or chosen[0][:3] == each.puzzles[0][:3], each
    except Unreadable:
        pass
    else:
        for puzzle in reading.puzzles:
            check_answer(puzzle.answer, reading.language)
            assert "\0" not in "".join(puzzle[:3]).encode().decode()
        "".join([*reading.notes, *(text for row in reading.rows for text in row[:3])]).encode()


def main(seconds, first=0):
    import resource
    import signal

    import django
    from django.conf import settings

    def too_slow(*_):
        raise KeyboardInterrupt("too slow")  # No `except Exception` may catch it.

    settings.configure()
    django.setup()
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEGABYTES * limits.MEGABYTE,) * 2)
    signal.signal(signal.SIGVTALRM, too_slow)
    end, found = time.monotonic() + seconds, set()
    for seed in count(first):
        signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
        try:
            check(*case(seed))
        except (Exception, KeyboardInterrupt) as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            if (key := (place.filename, place.lineno, str(error)[:12])) not in found:
                found.add(key)
                print(seed, f"{error!r:.200} in {place.name}:{place.lineno}", flush=True)
                print(f"    {case(seed)!r:.500}", flush=True)
        if time.monotonic() > end:
            print(f"{seed - first + 1:,} cases, {len(found)} kinds of fault")
            sys.exit(bool(found))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
