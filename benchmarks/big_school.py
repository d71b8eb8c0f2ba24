"""Give a list many lessons, for `scripts/bench lessons`. Django must be set up."""

from random import Random
from string import ascii_uppercase

from django.db import transaction

from games.models import Answer, Game, Grade, GuestScore, PlayedPuzzle, PuzzleList, Room
from games.solo.assignments import set_assignment

PEOPLE = 30
WORDS = [f"WORD {letter * 3}" for letter in ascii_uppercase[:20]]
STARS = {Grade.KNEW: 100, Grade.HELPED: 70, Grade.ALMOST: 0, Grade.WRONG: 0, Grade.NONE: 0}
ENDED = {"rules": {}, "bonus_puzzle": [], "phase": "won", "turn": 0, "position": 0}


@transaction.atomic
def fill(lessons: int) -> None:
    """Two lessons in five are assignments. The list's edit key is "lessons-" and their number."""
    rows = [{"id": word, "answer": word, "category": "", "hint": ""} for word in WORDS]
    saved = PuzzleList.objects.create(edit_key=f"lessons-{lessons}", owner="teacher", rows=rows)
    names, luck = [f"Pupil {number}" for number in range(PEOPLE)], Random(0)
    for number in range(lessons):
        if number % 5 < 2:
            assignment = set_assignment(saved, f"Homework {number}")
            for name in names:
                _answer(
                    Game.objects.create(owner=name, puzzle_set=assignment, **ENDED), [name], luck
                )
        else:
            room = Room.objects.create(owner="teacher")
            game = Game.objects.create(
                owner="teacher", room=room, puzzle_list=saved, by_list_owner=True, **ENDED
            )
            _answer(game, names, luck)


def _answer(game: Game, names: list[str], luck: Random) -> None:
    puzzles = PlayedPuzzle.objects.bulk_create(
        PlayedPuzzle(game=game, position=position, answer=word)
        for position, word in enumerate(WORDS)
    )
    people = GuestScore.objects.bulk_create(
        GuestScore(game=game, name=name, browser=name) for name in names
    )
    answers = []
    for puzzle in puzzles:
        for person, grade in zip(people, luck.choices(list(STARS), k=len(people)), strict=True):
            text = "" if STARS[grade] else puzzle.answer + luck.choice(ascii_uppercase)
            answers.append(
                Answer(puzzle=puzzle, person=person, grade=grade, stars=STARS[grade], text=text)
            )
    Answer.objects.bulk_create(answers)
