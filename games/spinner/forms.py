"""The Players page: the spinner's players, and their money."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from games.play.seat_labels import player_label
from games.rules import Correction, Player, State
from games.rules.refusals import Why
from games.rules.rulebook import LONGEST_NAME, PLAYERS, RoundKind
from games.stage.corrections_form import COLUMNS, CorrectionsForm
from games.stage.wedge_looks import wedge_name
from games.stage.wording import money, refusal_text
from games.visitors.blocked_words import refused_names
from puzzles.text import visible_line

SEATS = range(max(PLAYERS))


class PlayersForm(CorrectionsForm):
    """`players` says how many rows are in use, and each `remove` takes one of them out."""

    players = forms.TypedChoiceField(
        choices=[(number, number) for number in PLAYERS],
        coerce=int,
        widget=forms.RadioSelect,
        show_hidden_initial=True,
    )

    def __init__(self, state: State, data: QueryDict | None = None) -> None:
        super().__init__(data, state.round.position)
        self.seated = state.players
        self.seats_may_change = state.round.kind is RoundKind.REGULAR and not state.over
        self.initial["players"] = len(self.seated)
        self.removed = [row for row in SEATS if str(row) in self.sent.getlist("remove")]
        # Once it is valid, by new seat:
        self.kept_rows: list[int] = []
        self.staying: list[Player] = []  # before their corrections
        self.corrections: list[Correction] = []
        self._by_row = list(self.seated)
        while len(self._by_row) < len(SEATS):
            self._by_row.append(_newcomer(self._by_row))
        for row, player in enumerate(self._by_row):
            self._add_row(row, player)

    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"{column}{row}"] for column in COLUMNS] for row in SEATS]

    def is_for_other_players(self) -> bool:
        """Whether a row that it corrects or removes now belongs to someone else."""
        if "position" not in self.sent:  # Only the page sends that, and all the names it showed.
            return False
        shown = [self.sent.get(f"initial-name{row}", "") for row in SEATS]
        return any(
            shown[row] != self.fields[f"name{row}"].initial
            for row in SEATS
            if row in self.removed or any(f"{each}{row}" in self.changed_data for each in COLUMNS)
        )

    def clean(self) -> None:
        in_use = self.cleaned_data["players"] if self.is_edited("players") else len(self.seated)
        self.kept_rows = [row for row in range(in_use) if row not in self.removed]
        if len(self.kept_rows) < min(PLAYERS):
            self.removed = []
            raise forms.ValidationError(_("A game needs two players, so nobody was removed."))
        if not self.seats_may_change and self.changes_seats():
            self.removed = []
            raise forms.ValidationError(refusal_text(Why.SEATS_ARE_FIXED()))
        names = []
        for seat, row in enumerate(self.kept_rows):
            player = self._by_row[row]
            # "Player 3" keeps that name in another seat, so that nobody seems to be someone else.
            player = replace(player, unnamed=player.unnamed and player.name == player_label(seat))
            correction = self.read_row(row, seat, player)
            self.staying.append(player)
            self.corrections.append(correction)
            names.append(_name_after(player, seat, correction.name))
        for seat, reason in refused_names(names).items():
            self.add_error(f"name{self.kept_rows[seat]}", refusal_text(reason))

    def changes_seats(self) -> bool:
        return self.kept_rows != list(range(len(self.seated)))

    def losses(self) -> str:
        """What the players who leave would lose, in words."""
        leaving = (player for row, player in enumerate(self.seated) if row not in self.kept_rows)
        return " ".join(sentence for player in leaving for sentence in _losses_of(player))

    def _add_row(self, row: int, player: Player) -> None:
        label = player_label(row)
        name, hint = ("", player.name) if player.unnamed else (player.name, label)
        box = {"aria-label": label, "placeholder": hint, "maxlength": LONGEST_NAME}
        self.add_field(f"name{row}", label, name, forms.TextInput(box))
        labels = {
            "score": _("Player %(number)d: round money") % {"number": row + 1},
            "total": _("Player %(number)d: total") % {"number": row + 1},
        }
        for column, label in labels.items():
            widget = forms.TextInput({"aria-label": label, "inputmode": "numeric"})
            self.add_field(f"{column}{row}", label, money(getattr(player, column)), widget)


def _newcomer(seated: Sequence[Player]) -> Player:
    taken = {player.name.casefold() for player in seated}
    names = map(player_label, count(len(seated)))
    return Player(next(name for name in names if name.casefold() not in taken), unnamed=True)


def _name_after(player: Player, seat: int, typed: str | None) -> str:
    return player.name if typed is None else visible_line(typed) or player_label(seat)


def _losses_of(player: Player) -> list[str]:
    values = {"name": player.name, "score": money(player.score), "total": money(player.total)}
    sentences = []
    if player.score and player.total:
        both = _("%(name)s would leave with %(score)s from this round and a total of %(total)s.")
        sentences.append(both % values)
    elif player.score:
        sentences.append(_("%(name)s would leave with %(score)s from this round.") % values)
    elif player.total:
        sentences.append(_("%(name)s would leave with a total of %(total)s.") % values)
    with_token = _("%(name)s would leave with the %(token)s.")
    tokens = (wedge_name(token.kind, token.prize) for token in player.tokens)
    return sentences + [with_token % (values | {"token": token}) for token in tokens]
