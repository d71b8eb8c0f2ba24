"""Let a winner who typed no name give one, once the game is on the leaderboard."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.models import Game, LeaderboardEntry, Player
from games.play.storage import SavedGame
from games.rooms import roles
from games.rooms.seats import rename_namesake
from games.rooms.services import room_transaction
from games.rules.names import why_not_a_name
from games.rules.rulebook import LONGEST_NAME
from games.stage.wording import refusal_text
from games.visitors.blocked_words import blocked_name_message, holds_blocked_word
from games.visitors.browsers import Visitor
from puzzles.text import visible_line


class WinnerNameForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("The winner's name, for the leaderboard"),
        required=False,
        widget=forms.TextInput({"class": "field", "maxlength": LONGEST_NAME}),
    )

    def __init__(self, game: SavedGame, seat: int | None, *args: Any) -> None:
        super().__init__(*args)
        self.others = [player.name for player in game.state.players]
        label = self.others.pop(game.state.turn if seat is None else seat)
        if len(game.state.winners) > 1:
            text = _("The name of %(player)s, for the leaderboard")
            self.fields["name"].label = text % {"player": label}

    def clean_name(self) -> str:
        name = visible_line(self.cleaned_data["name"])
        if not name:
            raise forms.ValidationError(_("Type a name."))
        if reason := why_not_a_name(name, self.others):
            raise forms.ValidationError(refusal_text(reason))
        if holds_blocked_word(name):
            raise forms.ValidationError(blocked_name_message())
        return name


def seat_to_name(game: SavedGame, visitor: Visitor) -> int | None:
    """A listed winner with no name: a guest's own seat, or for the table the first of any."""
    for seat in game.state.winners:
        is_theirs = visitor.owns(game.owner) or seat == roles.seat_of(visitor, game)
        listed = LeaderboardEntry.objects.filter(game_id=game.id, seat=seat, hidden=False)
        if game.state.players[seat].unnamed and is_theirs and listed.exists():
            return seat
    return None


def save(game_id: str, name: str, visitor: Visitor) -> bool:
    """Whether a winner now has this name. It is false if they already had another."""
    browser = visitor.browser
    with room_transaction(game_id) as game:
        if (seat := seat_to_name(game, visitor)) is None:
            return game.state.player.name == name
        named_by = browser if roles.seat_of(visitor, game) == seat and not game.teams else ""
        winner = Player.objects.filter(game_id=game_id, seat=seat)
        winner.update(name=name, unnamed=False, named_by=named_by)
        rename_namesake(game, seat, name)
        LeaderboardEntry.objects.filter(game_id=game_id, seat=seat).update(name=name)
        # Play again keeps a name that the table gave, and a guest's only while they stay.
        for row in Game.objects.filter(pk=game_id, owner=browser):
            row.setup[f"player{seat + 1}"] = name
            row.save(update_fields=["setup"])
    return True
