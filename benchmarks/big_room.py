"""Build a finished game with many guests, for `scripts/bench pages`. Django must be set up."""

from dataclasses import replace
from random import Random
from string import ascii_lowercase, ascii_uppercase

from django.db import transaction

from games import service
from games.models import Answer, Grade, GuestScore, PlayedPuzzle, Round
from games.play import game_setup, storage
from games.play.deck import ListDeck
from games.rules import Action, Move, Player, Puzzle
from games.rules.rulebook import EVERYONE
from games.rules.stars import Tiles
from games.visitors import browsers

TABLE = "table"  # the value of the cookie that may see the results
TILES = 12  # of each answer
ODDS = {Grade.KNEW: 25, Grade.HELPED: 40, Grade.ALMOST: 10, Grade.WRONG: 15, Grade.NONE: 10}


@transaction.atomic
def big_room(guests: int, rounds: int) -> str:
    """The game's id. Its rounds are really played; the guests' rows are written in bulk."""
    luck, owner = Random(0), browsers.hashed(TABLE)
    words = ["".join(luck.choices(ascii_uppercase, k=TILES)) for _ in range(rounds)]
    deck = ListDeck("Words", "en", tuple(Puzzle("Word", word, "A clue") for word in words))
    rules = replace(EVERYONE, rounds=rounds, bonus=False, listed=True)
    setup = game_setup.GameSetup([Player("Owls"), Player("Foxes")], rules, deck)
    game = storage.load(game_setup.start(setup, owner))
    for action in (Action.SPIN, Action.REVEAL, Action.NEXT) * rounds:
        game = service.play(game.id, game.version, Move(action), browsers.Visitor(owner))

    people = [GuestScore(game_id=game.id, name=f"Guest {n}", browser=str(n)) for n in range(guests)]
    for person in people:
        person.score = person.right = 0
    answers = []
    for played in Round.objects.filter(game=game.id):
        puzzle = PlayedPuzzle.objects.create(
            game_id=game.id, position=played.position, answer=played.answer, shown=True
        )
        grades = luck.choices(list(ODDS), list(ODDS.values()), k=guests)
        for person, grade in zip(people, grades, strict=True):
            showing = luck.randrange(1, TILES) if grade is Grade.HELPED else 0
            is_right = grade in (Grade.KNEW, Grade.HELPED)
            stars = Tiles(TILES - showing, TILES).stars if is_right else 0
            won = played.toss_up["value"] * stars // 100
            person.stars += stars
            person.score += won
            person.right += is_right
            text = _typed(played.answer, grade, luck)
            marks = {"grade": grade, "stars": stars, "showing": showing, "won": won}
            answers.append(Answer(puzzle=puzzle, person=person, text=text, **marks))
    GuestScore.objects.bulk_create(people)
    Answer.objects.bulk_create(answers)
    return game.id


def _typed(word: str, grade: Grade, luck: Random) -> str:
    """Nearly every wrong answer is unlike the others, which is the costly case."""
    if grade is Grade.ALMOST:
        return word.lower()[:-1] + luck.choice(ascii_lowercase)
    if grade is Grade.WRONG:
        return "".join(luck.choices(ascii_lowercase, k=TILES))
    return "" if grade is Grade.NONE else word.lower()
