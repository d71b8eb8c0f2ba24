"""Seeded lists as teachers type them, and the reader's two rules."""

import re
from collections import Counter
from random import Random

import pytest

from puzzles.importing import Ambiguous, read_list
from tests.puzzles.importing.teachers import GLOSSARY, teachers_list
from tests.puzzles.importing.test_samples import TEXTS, text_of

SHAPES = [
    "{word} - {clue}",
    "{word}: {clue}",
    "{word}\t{clue}",
    "{word} = {clue}",
    "{word}#{clue}",
    "{word} ({clue})",
    '"{word}","{quoted}"',
    'Science;{word};"{quoted}"',
    "* {word}\n  * {clue}",
    "{word}\n{clue}\n",
    "- {word} - {clue}\n  Example: we met the {word} today.",
    "Q: {clue}\nA: {word}",
    "{word}",
]
ODD_ENTRIES = [
    ("solution", "solute plus solvent - like salt water"),
    ("answer", "hint"),
    ("category", "word"),
    ("Spanish", "English"),
    ("spelling list", "week 3"),
    ("example", "one of its kind"),
    ("Food", "Place"),
    ("1984", "a year"),
    ("weir", "a low dam " * 40),
    ("lava", ""),
    ("tab", "one\ttwo, three; four | five: six"),
]


def seeds(config, usual, wide):
    return range(wide if config.getoption("all") else usual)


def outcome(seed):
    text, meant = teachers_list(seed)
    try:
        puzzles = read_list(text).puzzles
    except Ambiguous:
        return "asked"
    is_right = [puzzle[:3] for puzzle in puzzles] == [(answer, "", hint) for answer, hint in meant]
    return "right" if is_right else f"misread {seed}"


def test_no_list_is_misread_and_at_most_one_in_twenty_asks(pytestconfig):
    outcomes = Counter(map(outcome, seeds(pytestconfig, 1000, 10_000)))
    assert set(outcomes) == {"right", "asked"}
    assert outcomes["asked"] <= outcomes.total() / 20


def typed(shape, entries):
    lines = (
        (
            shape
            if clue or '"' in shape or "Q:" in shape
            else re.sub(r"(?s)(?<=word\}).*[^\n]", "", shape)
        ).format(word=word, clue=clue, quoted=clue.replace('"', '""'))
        for word, clue in entries
    )
    return "\n".join(lines)


def first_reading(text):
    try:
        return read_list(text)
    except Ambiguous as doubt:
        return read_list(text, doubt.alternatives[0].options)


@pytest.mark.parametrize("shape", SHAPES)
def test_among_a_dozen_one_more_entry_changes_no_other(shape, pytestconfig):
    for seed in seeds(pytestconfig, 22, 400):
        luck = Random(f"{shape}{seed}")
        entries = luck.sample([each for each in GLOSSARY.items() if each[0] != "answer"], 12)
        before = [puzzle[:3] for puzzle in first_reading(typed(shape, entries)).puzzles]
        odd = ODD_ENTRIES[seed % len(ODD_ENTRIES)]
        entries.insert(luck.randint(1, 12), odd)
        after = [puzzle[:3] for puzzle in first_reading(typed(shape, entries)).puzzles]
        may_be_a_header = shape == "{word}" and entries[0][0] in ("term", "word")
        assert len(before) == 12 - may_be_a_header, seed
        assert [puzzle for puzzle in after if puzzle in before] == before, (seed, odd)


@pytest.mark.parametrize("first", ["term", "word"])
def test_a_first_word_that_may_be_a_header_is_asked_about(first):
    text = f"{first}\nfeeble\ncomet\nplant\ncity\ntornado"
    with pytest.raises(Ambiguous) as doubt:
        read_list(text)
    assert len(read_list(text, doubt.value.alternatives[1].options).puzzles) == 6


def jumbled(seed):
    """A list with a few lines of other lists among its own."""
    luck = Random(seed)
    texts = [teachers_list(seed)[0], text_of(luck.choice(TEXTS))]
    luck.shuffle(texts)
    lines, strays = (text.splitlines() for text in texts)
    for line in luck.choices(strays, k=luck.randint(0, 3)):
        lines.insert(luck.randint(0, len(lines)), line)
    return lines


def test_every_line_is_a_puzzle_or_part_of_one_or_has_a_reason(pytestconfig):
    for seed in seeds(pytestconfig, 400, 5000):
        lines = jumbled(seed)
        if any("{" in line and "{{" not in line for line in lines):
            continue  # A script is read by its items, not by its lines.
        reading = first_reading("\n".join(lines))
        categories = {row.category for row in reading.rows + reading.unused}
        covered = {
            number
            for entry in reading.rows + reading.unused
            for number in range(entry.line, max(entry.line, entry.last) + 1)
        }
        for number, line in enumerate(lines, 1):
            is_heading = any(name and name in " ".join(line.split()) for name in categories)
            is_empty = not re.search(r"[^\W\d]", re.sub("May 2020|<hr.*>", "", line))
            assert number in covered or is_heading or is_empty, (seed, line)
        assert all(entry.fault and entry.source for entry in reading.unused)
