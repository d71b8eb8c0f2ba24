"""Put a game's winners on the leaderboard."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from games.leaderboard import ranks
from games.models import Board, LeaderboardEntry
from games.play.storage import SavedGame
from games.visitors.blocked_words import admins_blocklist, stock_blocklist


def record(game: SavedGame) -> None:
    """List each person who won the game, unless it cannot be listed."""
    state = game.state
    people = {
        seat: state.players[seat] for seat in state.winners if not state.players[seat].computer
    }
    if not (game.may_be_listed and people):
        return
    # The admin's word may have been blocked since the start, and the admin may unhide the entry.
    # A stock word gets no entry, as a hidden one would also take the name off the game's own stage.
    admins, stock = admins_blocklist(), stock_blocklist()
    entries = [
        LeaderboardEntry(
            game_id=game.id,
            seat=seat,
            name=winner.name,
            score=winner.total,
            board=Board.CASUAL if state.casual else Board(state.rules.name),
            rule_set=state.rules.name,
            bonus_won=state.in_bonus and state.round.solver == seat,
            against_computers=any(player.computer for player in state.players),
            hidden=admins.blocks(winner.name),
            bank_id=game.bank_id,
            bank_name=game.bank_name,
            day=timezone.localdate(),
        )
        for seat, winner in people.items()
        if admins.blocks(winner.name) or not stock.blocks(winner.name, admins.allowed)
    ]
    ranks.drop_expired()
    add(entries)


@transaction.atomic(savepoint=False)
def add(entries: Sequence[LeaderboardEntry]) -> None:
    """Save new entries and count them. Of equal scores, the one added first is listed first."""
    for entry in entries:
        entry.month = entry.day.replace(day=1)
    LeaderboardEntry.objects.bulk_create(entries, batch_size=1000)
    ranks.update_counts((entry for entry in entries if not entry.hidden), +1)
