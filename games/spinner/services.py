"""Load, save and replace a browser's spinner. It is first saved at its first move."""

import time
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Q
from django.utils.translation import get_language

from games import models, rules, service
from games.models import Game, Round
from games.models.linked_browser import same_owner
from games.play import game_setup, notices, storage
from games.play.seat_labels import with_labels
from games.play.storage import SavedGame
from games.rules import SHOW, Action, Correction, Move, Outcome, Phase, Player, Refused, State
from games.rules.host_moves import reseat
from games.rules.names import default_name
from games.rules.refusals import Why
from games.rules.rulebook import STANDARD_PLAYERS
from games.rules.state import NO_PUZZLE, OVER, Mode
from games.visitors.browsers import Visitor
from puzzles import chance
from puzzles.languages import LANGUAGES

# The game id in the URLs of a spinner that has no row yet.
UNSAVED_ID = "new-spinner"


def current_spinner(browser: str) -> SavedGame:
    """A spinner that has been won stays until Play again, so that its end can be undone."""
    in_use = ~Q(phase__in=OVER) | Q(phase=Phase.WON, undoable__gt=0)
    mine = Game.objects.filter(in_use, owner__in=same_owner(browser), mode=Mode.SPINNER)
    game_id = mine.order_by("-created_at").values_list("pk", flat=True).first()
    return _in_active_language(service.load_current(game_id)) if game_id else _unsaved(browser)


def ensure_saved(game: SavedGame) -> SavedGame:
    if game.id != UNSAVED_ID:
        return game
    setup = game_setup.GameSetup(game.state.players, SHOW, None, mode=Mode.SPINNER)
    return service.load_current(game_setup.start(setup, game.owner, ticket=UNSAVED_ID))


def reset(game: SavedGame) -> None:
    """Start again with the same names."""
    players = [Player(each.name, unnamed=each.unnamed) for each in game.state.players]
    _replace(game, _new_spinner(players))


def correct(game: SavedGame, corrections: Sequence[Correction]) -> None:
    """One move, which one Undo takes back."""
    if _corrected(game.state, corrections).events:
        _play(ensure_saved(game), Move(Action.CORRECT, corrections=tuple(corrections)))


def change_seats(
    game: SavedGame,
    players: Sequence[Player],
    old_seats: Sequence[int],
    corrections: Sequence[Correction],
) -> None:
    """A game's seats are fixed, so a copy replaces it. A newcomer's old seat is past the last."""
    outcome = _corrected(reseat(game.state, players, old_seats), corrections)
    with transaction.atomic():
        copy = _replace(game, outcome)
        earlier = Round.objects.filter(game_id=game.id, position__lt=game.state.round.position)
        # The record cannot name a solver who has left, so that round leaves with them.
        kept = earlier.filter(Q(solver=None) | Q(solver__in=old_seats))
        Round.objects.bulk_create(_reseated_round(row, copy, old_seats) for row in kept)


def _in_active_language(game: SavedGame) -> SavedGame:
    """A spinner has no start page, and lasts for months, so it follows its browser's language."""
    if game.interface == get_language():
        return game
    with transaction.atomic():
        Game.objects.filter(pk=game.id).update(interface=get_language())
        for seat, player in enumerate(with_labels(game.state).players):
            unnamed = models.Player.objects.filter(game=game.id, seat=seat, unnamed=True)
            unnamed.update(name=player.name)
        notices.room_changed(game.id)
    return service.load_current(game.id)


def _corrected(state: State, corrections: Sequence[Correction]) -> Outcome:
    move = Move(Action.CORRECT, corrections=tuple(corrections))
    try:
        return rules.apply(state, move, chance.rng, time.time())
    except Refused as error:
        if error.reason and error.reason.code is Why.NO_CHANGE:
            return Outcome(state, [])
        raise


def _reseated_round(row: Round, game: Game, old_seats: Sequence[int]) -> Round:
    row.pk, row.game = None, game
    row.contenders = [old_seats.index(seat) for seat in row.contenders if seat in old_seats]
    row.solver = None if row.solver is None else old_seats.index(row.solver)
    row.scores = [row.scores[seat] if seat < len(row.scores) else 0 for seat in old_seats]
    row.totals = [row.totals[seat] if seat < len(row.totals) else 0 for seat in old_seats]
    row.bankruptcies = [
        [old_seats.index(seat), *lost] for seat, *lost in row.bankruptcies if seat in old_seats
    ]
    return row


@transaction.atomic
def _replace(game: SavedGame, successor: Outcome) -> Game:
    if game.id != UNSAVED_ID and not game.state.over:
        # Quitting checks the version, so a move that came in between is never dropped.
        _play(game, Move(Action.QUIT))
    service.forbid_undo(game.id)
    return storage.create(successor, owner=game.owner, look=game.look, interface=get_language())


def _play(game: SavedGame, move: Move) -> SavedGame:
    return service.play(game.id, game.version, move, Visitor(game.owner))


def _new_spinner(players: Sequence[Player]) -> Outcome:
    english = LANGUAGES["en"]
    return rules.new_game(SHOW, players, english, [], NO_PUZZLE, chance.rng, Mode.SPINNER)


def _unsaved(browser: str) -> SavedGame:
    players = [Player(default_name(seat), unnamed=True) for seat in range(STANDARD_PLAYERS)]
    state, events = _new_spinner(players)
    return SavedGame(
        id=UNSAVED_ID,
        version=1,
        room_changes=0,
        state=with_labels(state),
        events=tuple(events),
        undoable=0,
        bank_id=None,
        bank_name="",
        pasted=False,
        owner=browser,
        desk_key="",
        interface=get_language(),
    )
