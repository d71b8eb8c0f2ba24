"""What a seat is called until somebody names it."""

from dataclasses import replace

from django.utils.translation import gettext as _

from games.rules import State


def player_label(seat: int) -> str:
    return _("Player %(number)d") % {"number": seat + 1}


def seat_label(seat: int, teams: bool) -> str:
    return _("Team %(number)d") % {"number": seat + 1} if teams else player_label(seat)


def with_labels(state: State, teams: bool = False) -> State:
    """Call players with no name by their seats, in the active language."""
    taken = {player.name.casefold() for player in state.players}
    players = (
        replace(player, name=seat_label(seat, teams))
        if player.unnamed and seat_label(seat, teams).casefold() not in taken
        else player
        for seat, player in enumerate(state.players)
    )
    return replace(state, players=tuple(players))
