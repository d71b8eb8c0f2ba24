"""A browser has one spinner. It is stored at its first move, and replaced when its seats change."""

from collections.abc import Iterator, Sequence

from django.db import transaction

from games import rules, service, starting, storage
from games.access import Visitor
from games.models import Game
from games.rules import SHOW, Action, Move, Outcome, Player
from games.rules.hosting import reseat
from games.rules.names import default_name
from games.rules.rulebook import STANDARD_PLAYERS
from games.rules.state import NO_PUZZLE, OVER, Mode
from games.storage import SavedGame
from puzzles import chance
from puzzles.languages import LANGUAGES

# Stands for an id in the addresses of a spinner that nobody has touched yet.
UNSTORED = "new-spinner"
FIRST_PLAYERS = tuple(Player(default_name(seat)) for seat in range(STANDARD_PLAYERS))


def spinner_of(browser: str) -> SavedGame:
    mine = Game.objects.filter(table=browser, mode=Mode.SPINNER).exclude(phase__in=OVER)
    game_id = mine.order_by("-created_at").values_list("pk", flat=True).first()
    return service.look(game_id) if game_id else _unstored(browser)


def stored(game: SavedGame) -> SavedGame:
    if game.id != UNSTORED:
        return game
    table = starting.Table(FIRST_PLAYERS, SHOW, bank=None, mode=Mode.SPINNER)
    return service.look(starting.start(table, game.table, ticket=UNSTORED))


def reset(game: SavedGame) -> None:
    _replace(game, _fresh([Player(player.name) for player in game.state.players]))


def seat(game: SavedGame, players: Sequence[Player]) -> None:
    """Corrections are moves, and can be undone. New seats need a copy: a game's own are fixed."""
    if changes_seats(game, players):
        _replace(game, Outcome(reseat(game.state, players), []))
        return
    with transaction.atomic():
        for move in _corrections(game.state.players, players):
            game = _play(stored(game), move)


def changes_seats(game: SavedGame, players: Sequence[Player]) -> bool:
    """Whether anyone comes or goes, or takes a name that another seat has now."""
    seats = {player.name.casefold(): seat for seat, player in enumerate(game.state.players)}
    moved = (seats.get(player.name.casefold(), seat) != seat for seat, player in enumerate(players))
    return len(players) != len(seats) or any(moved)


def _corrections(seated: Sequence[Player], wanted: Sequence[Player]) -> Iterator[Move]:
    for seat, (old, new) in enumerate(zip(seated, wanted, strict=True)):
        if new.name != old.name:
            yield Move(Action.RENAME, seat=seat, name=new.name)
        if new.score != old.score:
            yield Move(Action.SET_SCORE, seat=seat, amount=new.score)
        if new.total != old.total:
            yield Move(Action.SET_TOTAL, seat=seat, amount=new.total)


def _replace(game: SavedGame, successor: Outcome) -> None:
    # Quitting checks the version, so a move that came in between is never dropped.
    with transaction.atomic():
        if game.id != UNSTORED:
            _play(game, Move(Action.QUIT))
        storage.create(successor, table=game.table)


def _play(game: SavedGame, move: Move) -> SavedGame:
    return service.play(game.id, game.version, move, Visitor(game.table))


def _fresh(players: Sequence[Player]) -> Outcome:
    english = LANGUAGES["en"]
    return rules.new_game(SHOW, players, english, [], NO_PUZZLE, chance.rng, Mode.SPINNER)


def _unstored(browser: str) -> SavedGame:
    state, events = _fresh(FIRST_PLAYERS)
    return SavedGame(
        id=UNSTORED,
        version=1,
        room_changes=0,
        state=state,
        events=tuple(events),
        undoable=0,
        bank_id=None,
        bank_name="",
        pasted=False,
        table=browser,
        desk_key="",
        holders=("",) * len(FIRST_PLAYERS),
    )
