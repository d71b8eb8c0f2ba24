"""Read graded answers, for a game's results and a list's lessons alike."""

from collections import defaultdict
from typing import Any, NamedTuple

from games.models import Answer, Grade


class Marked(NamedTuple):
    puzzle: int
    word: str
    grade: Grade
    text: str  # empty if the answer was spoken
    stars: int
    showing: int  # tiles, when it was given
    won: int


def answers_by_person(**conditions: Any) -> defaultdict[int, list[Marked]]:
    """By the id of a `GuestScore`, in the order of the puzzles."""
    graded = Answer.objects.filter(**conditions).exclude(grade="").order_by("puzzle")
    grades = {grade.value: grade for grade in Grade}  # Calling `Grade` is slow for a full room.
    answers = defaultdict(list)
    for person, ruled_right, puzzle, word, grade, text, stars, showing, won in graded.values_list(
        "person", "ruled_right_on", "puzzle", "puzzle__answer", *Marked._fields[2:]
    ):
        counted = "" if stars and ruled_right else text
        answers[person].append(Marked(puzzle, word, grades[grade], counted, stars, showing, won))
    return answers
