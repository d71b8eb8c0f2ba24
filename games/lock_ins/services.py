"""A guest locks in an answer. It is no move, and is not judged here."""

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from games import service
from games.lock_ins import rounds
from games.models import Game, Guest, LockIn, LockInRound, Solver
from games.play import notices
from games.play.storage import SavedGame, VersionConflict
from games.rooms import access
from games.rules import Action, Move, Refused, arguments
from games.rules.letters import masked_answer
from games.rules.stars import Tiles, tiles_of
from games.service import NotYours, OldVersion
from games.visitors.browsers import Visitor

NOT_A_GUEST = _("Only a guest of this room can lock in an answer. Join it first.")
EARLIER_PUZZLE = _("That answer was for an earlier puzzle, so it was not locked in.")


def lock_in(game: SavedGame, answer: str, visitor: Visitor, version: int | None = None) -> Tiles:
    """The board that it scores from. `version` is the one that the guest's page shows."""
    version = game.version if version is None else version
    if not (guest := access.guest_of(visitor, game)):
        raise NotYours(NOT_A_GUEST)
    if not game.is_current:
        raise OldVersion(EARLIER_PUZZLE)
    if not (puzzle := rounds.puzzle_up(game)):
        raise Refused(_("No puzzle is up yet."))
    try:
        with transaction.atomic():
            _lock_game(game, guest)
            row = _open_round(game, puzzle, version)
            attempt = arguments.attempt(Move(Action.SOLVE, answer=answer), game.state.language)
            tiles = tiles_of(masked_answer(game.state))
            _save(row, guest, attempt, tiles)
    except VersionConflict:
        return lock_in(service.load_current(game.id), answer, visitor, version)
    return tiles


def _lock_game(game: SavedGame, guest: Guest) -> None:
    """A move takes the same lock, so a lock-in is saved before its round is judged, or never."""
    notices.room_changed(game.id)
    if not Game.objects.filter(pk=game.id, version=game.version, room__guests=guest).exists():
        raise VersionConflict


def _open_round(game: SavedGame, puzzle: rounds.PuzzleUp, version: int) -> LockInRound:
    row, _created = LockInRound.objects.get_or_create(
        game_id=game.id, position=puzzle.position, answer=puzzle.answer
    )
    if not max(game.round_version, row.up_since) <= version <= game.version:
        raise OldVersion(EARLIER_PUZZLE)
    if row.shown or puzzle.ended:
        raise Refused(_("Too late: this puzzle's answer has been shown."))
    if game.state.over:
        raise Refused(_("Too late: the game is over."))
    return row


def _save(row: LockInRound, guest: Guest, answer: str, tiles: Tiles) -> None:
    solver = Solver(game_id=row.game_id, guest=guest, name=guest.name, seat=guest.seat)
    Solver.objects.bulk_create(
        [solver], update_conflicts=True, unique_fields=("game", "guest"), update_fields=("name",)
    )
    LockIn.objects.bulk_create(
        [LockIn(round=row, solver=solver, answer=answer, hidden=tiles.hidden, tiles=tiles.total)],
        update_conflicts=True,
        unique_fields=("round", "solver"),
        update_fields=("answer", "made_at", "hidden", "tiles"),
    )
