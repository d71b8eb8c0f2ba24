"""Everyone answers: the guests' places, who climbed, and the cards that show them to the room."""

from typing import Any, NamedTuple

from django.db.models import FilteredRelation, Q
from django.utils.safestring import SafeString

from games.lock_ins import played, results
from games.lock_ins.attendance import still_there
from games.lock_ins.guests_strip import Along
from games.models import GuestScore
from games.play.storage import SavedGame
from games.rules import Action, Phase
from games.stage import Screen
from games.stage.cards import clock_of, stake_card
from games.stage.faces import FACES
from games.stage.partials import render
from games.stage.wording import figure, length_of_name
from games.visitors.blocked_words import public_check

MOST_NAMED = 5
ON_THE_PODIUM = 3
COLOURS = (1, 2, 5)  # of the first three places, as those of these seats


class Standing(NamedTuple):
    browser: str | None
    name: str
    score: int
    won: int  # by the puzzle that is up
    right: int
    place: int  # 0 with no score
    climbed: int  # places, by the puzzle that is up


def standings_of(game: SavedGame) -> list[Standing]:
    """The best first. Of those who are level, whoever joined first."""
    puzzle = played.rows_of(game).first()
    own = FilteredRelation("answers", condition=Q(answers__puzzle=puzzle.pk if puzzle else 0))
    scores = GuestScore.objects.filter(still_there(game), game=game.id).annotate(own=own)
    rows = scores.order_by("-score", "pk").values_list(
        "browser", "name", "score", "own__won", "right"
    )
    found = [(browser, name, score, won or 0, right) for browser, name, score, won, right in rows]
    now = results.places(row[2] for row in found)
    earlier = [score - won for _, _, score, won, _ in found]
    before, unplaced = results.places(earlier), sum(map(bool, earlier)) + 1
    return [
        Standing(*row, now.get(row[2], 0), before.get(was, unplaced) - now[row[2]] if row[3] else 0)
        for row, was in zip(found, earlier, strict=True)
    ]


def guest_parts(game: SavedGame, screen: Screen, along: Along | None) -> dict[str, SafeString]:
    """These take the place of the parts that a game on paper has."""
    view = screen.view
    if not (view.rules.everyone_answers and along and (along.guests or along.results_of)):
        return {}
    if view.paused and not game.teams:
        return {"card": render("cards/break", places=_leaders(game, MOST_NAMED)["leaders"])}
    if Action.TICK in view.actions or view.paused:
        return {}
    parts = {} if game.teams else {"scoreboard": render("everyone/no_podiums.html")}
    match view.phase:
        case Phase.EVERYONE:
            parts["card"] = stake_card(view, along.worth)
        case Phase.EVERYONE_SPIN | Phase.ROUND_OVER:
            context = _leaders(game, MOST_NAMED) | clock_of(view)
            parts["card"] = render("everyone/standings.html", along=along, **context)
        case Phase.WON if not game.teams:
            context = _leaders(game, ON_THE_PODIUM)
            parts["card"] = render("everyone/winners.html", screen=screen, **context)
    return parts


def _leaders(game: SavedGame, most: int) -> dict[str, Any]:
    everybody, currency = standings_of(game), game.state.rules.currency
    shown, more = results.never_the_last([each.score for each in everybody], most)
    is_blocked = public_check()
    leaders = [
        each._asdict()
        | {
            "total": figure(each.score, currency),
            "won": each.won and figure(each.won, currency),
            "share": f"{each.score / everybody[0].score:.2f}",
            "rows_up": min(each.climbed, most) if each.won else -1,
            "length": length_of_name(each.name),
            "seat": COLOURS[min(each.place, 3) - 1],
            "face": list(FACES)[sum(each.name.encode()) % len(FACES)],
        }
        for each in everybody[:shown]
        if not is_blocked(each.name)
    ]
    others = (each for each in everybody[shown:] if each.climbed > 1 and not is_blocked(each.name))
    return {
        "leaders": leaders,
        "winners": [each for each in leaders if each["place"] == 1],
        "more": more,
        "climber": max(others, key=lambda each: each.climbed, default=None),
    }
