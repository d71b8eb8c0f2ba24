"""A seat that has its guest's name is renamed together with them."""

from games.models import Guest, Player
from games.rules.names import folded
from games.storage.saved_game import SavedGame


def rename_guests(before: SavedGame, after: SavedGame) -> None:
    """After a host's correction, or its undo. The caller holds the transaction."""
    if not after.has_the_room:
        return
    for seat, (was, now) in enumerate(zip(before.state.players, after.state.players, strict=True)):
        if was.name != now.name:
            named_by = Player.objects.filter(game_id=after.id, seat=seat).values("named_by")
            guest = Guest.objects.filter(room_id=after.room_id or "", browser__in=named_by)
            guest.update(name=now.name, folded_name=folded(now.name))
