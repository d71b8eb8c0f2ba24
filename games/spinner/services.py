"""Load, save and replace a browser's spinner. It is first saved at its first move."""

from collections.abc import Iterator, Sequence

from django.db import transaction

from games import game_setup, rules, service, storage
from games.access import Visitor
from games.models import Game
from games.rules import SHOW, Action, Move, Outcome, Player
from games.rules.host_moves import reseat
from games.rules.names import default_name
from games.rules.rulebook import STANDARD_PLAYERS
from games.rules.state import NO_PUZZLE, OVER, Mode
from games.storage import SavedGame
from puzzles import chance
from puzzles.languages import LANGUAGES

# The game id in the URLs of a spinner that has no row yet.
UNSAVED_ID = "new-spinner"
DEFAULT_PLAYERS = tuple(Player(default_name(seat)) for seat in range(STANDARD_PLAYERS))


def current_spinner(browser: str) -> SavedGame:
    mine = Game.objects.filter(table=browser, mode=Mode.SPINNER).exclude(phase__in=OVER)
    game_id = mine.order_by("-created_at").values_list("pk", flat=True).first()
    return service.load_current(game_id) if game_id else _unsaved(browser)


def ensure_saved(game: SavedGame) -> SavedGame:
    if game.id != UNSAVED_ID:
        return game
    table = game_setup.GameSetup(DEFAULT_PLAYERS, SHOW, bank=None, mode=Mode.SPINNER)
    return service.load_current(game_setup.start(table, game.table, ticket=UNSAVED_ID))


def reset(game: SavedGame) -> None:
    _replace(game, _new_spinner([Player(player.name) for player in game.state.players]))


def save_players(game: SavedGame, players: Sequence[Player]) -> None:
    """Corrections are moves, and can be undone. New seats need a copy: a game's own are fixed."""
    if changes_seats(game, players):
        _replace(game, Outcome(reseat(game.state, players), []))
        return
    with transaction.atomic():
        for move in _corrections(game.state.players, players):
            game = _play(ensure_saved(game), move)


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
        if game.id != UNSAVED_ID:
            _play(game, Move(Action.QUIT))
        storage.create(successor, table=game.table)


def _play(game: SavedGame, move: Move) -> SavedGame:
    return service.play(game.id, game.version, move, Visitor(game.table))


def _new_spinner(players: Sequence[Player]) -> Outcome:
    english = LANGUAGES["en"]
    return rules.new_game(SHOW, players, english, [], NO_PUZZLE, chance.rng, Mode.SPINNER)


def _unsaved(browser: str) -> SavedGame:
    state, events = _new_spinner(DEFAULT_PLAYERS)
    return SavedGame(
        id=UNSAVED_ID,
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
        holders=("",) * len(DEFAULT_PLAYERS),
    )
