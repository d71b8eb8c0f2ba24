"""Start an attempt at a set of puzzles, or find the one that is under way."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import get_language

from games import models
from games.models import Game, GuestScore, PuzzleSet
from games.models.game import KEY_LENGTH
from games.play import storage
from games.play.seat_labels import player_label
from games.rules import Player, solo
from games.rules.names import folded
from games.rules.state import OVER
from puzzles.languages import LANGUAGES

MOST_PEOPLE = 2_000  # in an assignment or a challenge
MOST_ATTEMPTS = 10 * MOST_PEOPLE


class Attempt(NamedTuple):
    game_id: str
    name: str  # as it was typed: the list's owner may since have changed the one in the results
    is_over: bool


def attempts_of(browser: str, key: str, name: str | None = None) -> list[Attempt]:
    """The oldest first. With a name, only the tries of that person."""
    players = models.Player.objects.filter(game__puzzle_set=key, game__owner=browser)
    rows = players.order_by("game__created_at").values_list("game_id", "name", "game__phase")
    return [
        Attempt(game_id, typed, is_over=phase in OVER)
        for game_id, typed, phase in rows
        if name is None or folded(typed) == folded(name)
    ]


def start(puzzles: PuzzleSet, browser: str, name: str = "", after: str = "") -> str:
    """The new game's id. `after` is this person's last try, so two presses start one game."""
    key = repr((puzzles.key, browser, folded(name), after))
    game_id = salted_hmac("attempt", key, algorithm="sha256").hexdigest()[:KEY_LENGTH]
    deck = puzzles.puzzles
    rules = replace(
        solo.SOLO,
        rounds=len(deck),
        until_right=puzzles.kind == PuzzleSet.Kind.ASSIGNMENT,
        optional_article=puzzles.optional_article,
        accents_count=puzzles.accents_count,
    )
    player = Player(name or player_label(0), unnamed=not name)
    outcome = solo.new_game(rules, player, LANGUAGES[puzzles.language], deck, puzzles.seed)
    # The other press has started it, or the set has just been deleted: the game's page will say.
    with suppress(IntegrityError), transaction.atomic():
        storage.create(
            outcome,
            id=game_id,
            owner=browser,
            puzzle_set_id=puzzles.key,
            title=puzzles.title,
            interface=get_language(),
        )
        GuestScore.objects.create(game_id=game_id, browser=browser, name=name)
    return game_id


def has_room_for(puzzles: PuzzleSet, name: str) -> bool:
    """People who start at the same moment may pass the limit by a few, which does no harm."""
    count = Game.objects.filter(puzzle_set=puzzles).count()
    if count < MOST_PEOPLE:
        return True
    names = GuestScore.objects.filter(game__puzzle_set=puzzles).values_list("name", flat=True)
    people = set(map(folded, names.distinct()))
    return count < MOST_ATTEMPTS and (len(people) < MOST_PEOPLE or folded(name) in people)
