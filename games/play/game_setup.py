"""Start a game."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db import IntegrityError, transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import get_language

from games import rules
from games.models import Game, PuzzleList
from games.models.game import KEY_LENGTH, new_key
from games.play import deck, storage
from games.rules import Player, Rulebook, clock, solo
from games.rules.state import NO_PUZZLE, Mode
from puzzles import chance
from puzzles.languages import LANGUAGES
from puzzles.models import Bank


@dataclass(frozen=True)
class GameSetup:
    """Who plays what."""

    players: Sequence[Player]
    rules: Rulebook
    source: deck.Source | None  # the spinner has none
    mode: Mode = Mode.HOT_SEAT
    setup: dict[str, str] = field(default_factory=dict)  # the form's fields, for Play again
    title: str = ""
    bonus_answer: str = ""  # of the puzzle chosen for the bonus round
    toss_up_answers: tuple[str, ...] = ()  # of the puzzles that their list makes toss-ups
    interface: str = field(default_factory=get_language)  # the language of its pages
    teams: bool = False  # whether a seat takes any number of guests
    look: str = ""
    by_list_owner: bool = False


def start(setup: GameSetup, browser: str, ticket: str = "") -> str:
    """The new game's id. A form sent twice carries one ticket, and so starts one game."""
    game_id = _id_for(setup, browser, ticket)
    source = setup.source
    dealt, bonus_puzzle = (
        deck.deal(source, setup.rules, browser, setup.bonus_answer, setup.toss_up_answers)
        if source
        else ([], NO_PUZZLE)
    )
    language = LANGUAGES[source.language if source else "en"]
    book = source.with_marking(setup.rules) if isinstance(source, deck.ListDeck) else setup.rules
    if setup.mode is Mode.SOLO:
        outcome = solo.new_game(book, setup.players[0], language, dealt, seed=new_key())
    else:
        outcome = rules.new_game(
            book,
            setup.players,
            language,
            dealt,
            bonus_puzzle,
            chance.rng,
            setup.mode,
            setup.toss_up_answers,
        )
    try:
        with transaction.atomic():
            storage.create(
                outcome._replace(state=clock.start(outcome.state, time.time())),
                id=game_id,
                owner=browser,
                bank=source if isinstance(source, Bank) else None,
                puzzle_list_id=source.list_id if isinstance(source, deck.ListDeck) else None,
                bank_name=source.name if source else "",
                pasted=isinstance(source, deck.ListDeck),
                by_list_owner=setup.by_list_owner,
                setup=setup.setup,
                title=setup.title,
                teams=setup.teams,
                interface=setup.interface,
                look=setup.look,
                dealt_whole=bool(source and deck.is_dealt_whole(source, setup.rules)),
            )
    except IntegrityError:
        if Game.objects.filter(pk=game_id).exists():
            return game_id
        if source and _is_deleted(source):
            raise deck.TooFewPuzzles(0, setup.rules.puzzles_needed) from None
        raise
    return game_id


def _is_deleted(source: deck.Source) -> bool:
    if isinstance(source, Bank):
        return not Bank.objects.filter(pk=source.pk).exists()
    return bool(source.list_id and not PuzzleList.objects.filter(pk=source.list_id).exists())


def _id_for(setup: GameSetup, browser: str, ticket: str) -> str:
    if not ticket:
        return new_key()
    game_id = _derived(repr((browser, ticket, setup)))
    # A page kept open sends its ticket again long after; that is a wish for another game.
    while Game.objects.filter(pk=game_id, version__gt=1).exists():
        game_id = _derived(game_id)
    return game_id


def _derived(text: str) -> str:
    return salted_hmac("game id", text, algorithm="sha256").hexdigest()[:KEY_LENGTH]
