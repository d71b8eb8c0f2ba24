"""Small lists as people keep them. Each folder's expected.json has what they mean."""

import json
from pathlib import Path

import pytest

from puzzles.importing import Options, read_list
from tests.puzzles.importing.test_saving_styles import STYLES

EXPECTED = {
    f"{folder}/{name}": expected
    for folder in ("vocabulary", "more", "alphabets")
    for name, expected in json.loads(
        (Path(__file__).parent / folder / "expected.json").read_text(encoding="utf-8")
    ).items()
}
TEXTS = [name for name in EXPECTED if not name.endswith(".xlsx") and "alphabets" not in name]


def text_of(name):
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def check(data, expected):
    reading = read_list(data, Options(language=expected.get("language")))
    width = 2 if expected.get("any_hint") else 3

    def folded(rows):
        return sorted(
            [(text or "").casefold().replace("’", "'") for text in [*row, ""][:width]]
            for row in rows
        )

    found = [(each.category, each.answer, each.hint) for each in reading.puzzles]
    assert folded(found) == folded(expected["puzzles"])
    assert reading.language.code == expected.get("language", expected.get("guessed"))


@pytest.mark.parametrize("name", EXPECTED)
def test_each_list_gives_its_expected_puzzles_without_a_question(name):
    check((Path(__file__).parent / name).read_bytes(), EXPECTED[name])


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("name", TEXTS)
def test_a_list_reads_the_same_however_it_is_saved(name, style):
    check(STYLES[style](text_of(name)), EXPECTED[name])
