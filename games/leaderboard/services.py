"""Put a game's winner on the leaderboard."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from games.leaderboard import ranks
from games.models import Board, LeaderboardEntry
from games.play.storage import SavedGame
from games.visitors.blocked_words import why_blocked


def record(game: SavedGame) -> None:
    """List the game's winner, unless the game cannot be listed or no one person won it."""
    state, winner = game.state, game.state.player
    if not game.may_be_listed or len(state.winners) != 1 or winner.computer:
        return
    entry = LeaderboardEntry(
        game_id=game.id,
        name=winner.name,
        score=winner.total,
        board=Board.CASUAL if state.casual else Board(state.rules.name),
        rule_set=state.rules.name,
        bonus_won=state.in_bonus and state.round.solver is not None,
        against_computers=any(player.computer for player in state.players),
        hidden=bool(why_blocked([winner.name])),  # a word may have been blocked since the start
        bank_id=game.bank_id,
        bank_name=game.bank_name,
        day=timezone.localdate(),
    )
    ranks.drop_expired()
    add([entry])


@transaction.atomic(savepoint=False)
def add(entries: Sequence[LeaderboardEntry]) -> None:
    """Save new entries and count them. Of equal scores, the one added first is listed first."""
    for entry in entries:
        entry.month = entry.day.replace(day=1)
    LeaderboardEntry.objects.bulk_create(entries, batch_size=1000)
    ranks.update_counts((entry for entry in entries if not entry.hidden), +1)


def is_hidden(game_id: str) -> bool:
    return LeaderboardEntry.objects.filter(game_id=game_id, hidden=True).exists()
