"""A seat that has its guest's name is renamed together with them."""

from games.models import Guest, Player
from games.play.storage.saved_game import SavedGame
from games.rules.names import folded


def rename_guests(before: SavedGame, after: SavedGame) -> None:
    """After a host's correction, or its undo. The caller holds the transaction."""
    if not after.is_current:
        return
    for seat, (was, now) in enumerate(zip(before.state.players, after.state.players, strict=True)):
        if was.name != now.name:
            named_by = Player.objects.filter(game_id=after.id, seat=seat).values("named_by")
            guest = Guest.objects.filter(room_id=after.room_id or "", browser__in=named_by)
            guest.update(name=now.name, folded_name=folded(now.name))
