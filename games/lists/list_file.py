"""The file that carries a list and its game to another site.

It is a bank's JSON export with one more key, "game", so every importer reads its puzzles.
"""

import json
from collections.abc import Mapping
from typing import Any

from games.models import PuzzleList
from games.start import own_wheel
from games.start.list_form import ListGameForm
from puzzles.answers import tidy
from puzzles.editing.edits import COLUMNS, COVERED, PICTURE, TOSS_UP, Row, clean_cell
from puzzles.pictures import archive

_WEDGES_READ = 100


def game_fields() -> tuple[str, ...]:
    """The names of the Game tab's settings. Every list has the same, and an empty one is quick."""
    return tuple(ListGameForm(PuzzleList()).fields)


def file_of(saved: PuzzleList) -> tuple[bytes, str]:
    """Its contents and its name's ending. With pictures it is a zip."""
    rows = (row for row in saved.rows if row.get(PICTURE))
    if pictures := [(row["answer"], row[PICTURE], bool(row.get(COVERED))) for row in rows]:
        return archive.pack(as_json(saved), pictures), "zip"
    return as_json(saved), "json"


def as_json(saved: PuzzleList) -> bytes:
    names = (*game_fields(), "own_wheel")
    settings = {name: text for name, text in saved.settings.items() if name in names}
    game: dict[str, Any] = {
        "settings": settings,
        "wheel": [{name: row[name] for name in own_wheel.COLUMNS} for row in saved.wedges],
    }
    for line in saved.playable_rows:
        if line.row["id"] == settings.get("bonus"):
            game["bonus_answer"] = line.entry.answer
            del settings["bonus"]
    if toss_ups := [row["answer"] for row in saved.rows if row.get(TOSS_UP)]:
        game["toss_ups"] = toss_ups
    puzzles = [
        {name: row[name] for name in COLUMNS} | ({"switched_on": False} if row.get("held") else {})
        for row in saved.rows
    ]
    contents = {"format": 1, "name": saved.title, "language": saved.language.code}
    contents |= {"puzzles": puzzles, "game": game}
    return json.dumps(contents, ensure_ascii=False, indent=1).encode()


def restore_game(saved: PuzzleList, game: Mapping[str, Any]) -> None:
    """Take the settings and wheel of a file. Like typed ones, they are checked when used."""
    if not isinstance(game.get("settings"), dict):
        return
    if isinstance(toss_ups := game.get("toss_ups"), list):
        marked = {tidy(each, saved.language) for each in toss_ups if isinstance(each, str)}
        for row in saved.rows:
            row |= {TOSS_UP: "on"} if tidy(row["answer"], saved.language) in marked else {}
    saved.settings = saved.settings | _cells(game["settings"], (*game_fields(), "own_wheel"))
    for line in saved.playable_rows:
        if line.entry.answer == game.get("bonus_answer"):
            saved.settings["bonus"] = line.row["id"]
    if isinstance(wheel := game.get("wheel"), list):
        wedges = [wedge for wedge in wheel[:_WEDGES_READ] if isinstance(wedge, dict)]
        saved.wedges = [
            {"id": str(index)} | _cells(wedge, own_wheel.COLUMNS)
            for index, wedge in enumerate(wedges)
        ]


def _cells(values: Mapping[str, Any], names: tuple[str, ...]) -> Row:
    return {name: clean_cell(str(values.get(name) or "")) for name in names}
