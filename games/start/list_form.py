"""The game that a visitor's list is played as: its teams, running order, rules and wheel."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.models import Game, PuzzleList
from games.play.deck import ListDeck
from games.play.game_setup import GameSetup
from games.play.seat_labels import player_label
from games.rules import CLASSIC
from games.rules.rulebook import ROUNDS
from games.rules.state import Player
from games.stage.faces import FACES
from games.stage.wording import refusal_text
from games.start import quick_game, seats
from games.start.house_rules import (
    ALL,
    LISTED,
    OFF,
    choice,
    rule_set_in,
    too_short,
    with_default_rules,
)
from games.start.launch import NotStarted
from games.start.occasions import SetupForm, unused_fields
from games.start.own_wheel import OwnWheel
from games.start.seats import SEAT_FIELDS, SEATS
from games.visitors.blocked_words import refused_names
from puzzles.answers import is_letter
from puzzles.editing.edits import TOSS_UP
from puzzles.text import visible_line

WHO_PLAYS = (*SEAT_FIELDS, "hosted", "teams")
CURRENCY_NAMES = {
    "dollars": gettext_lazy("Dollars ($)"),
    "points": gettext_lazy("Points"),
    "euros": gettext_lazy("Euros (€)"),
    "pounds": gettext_lazy("Pounds (£)"),
    "yen": gettext_lazy("Yen (¥)"),
    "rupees": gettext_lazy("Rupees (₹)"),
}


class ListGameForm(SetupForm):
    """Always bound to the list's settings. What is `sent` says who plays, and which game."""

    optional_article = forms.BooleanField(
        label=gettext_lazy("An article may be left out"), required=False
    )
    accents_count = forms.BooleanField(label=gettext_lazy("Accents count"), required=False)
    currency = choice(gettext_lazy("Play for"), CURRENCY_NAMES)

    def __init__(self, saved: PuzzleList, sent: Mapping[str, str] | None = None) -> None:
        self.overrides = {} if sent is None else _overrides(saved, sent)
        fields = with_default_rules(saved.settings | self.overrides, saved)
        usual = rule_set_in(fields)
        self.toss_ups = [
            line for line in saved.playable_rows if line.row.get(TOSS_UP) and not usual.for_children
        ]
        # These stay stored, but are not shown, while another setting leaves them no effect.
        self.unused = unused_fields(fields) - {*SEAT_FIELDS, "pace" if self.toss_ups else ""}
        self.unused |= {"wheel", "wedges"} if fields.get("own_wheel") else set()
        super().__init__(fields | dict.fromkeys(self.unused, ""))
        self.saved = saved
        self.puzzles = {line.row["id"]: line for line in saved.playable_rows}
        has_own = fields.get("own_wheel") and not (usual.everyone_answers or usual.for_children)
        self.own_wheel = OwnWheel(saved.wedges) if has_own else None
        self.outline = replace(usual, bonus=usual.bonus and self.data.get("bonus") != OFF)
        # The bonus, and Prime Time's toss-ups and final spin.
        self.besides_rounds = self.outline.puzzles_needed - usual.rounds
        self.most_rounds = min(len(self.puzzles) - self.besides_rounds, max(ROUNDS))
        self.fields["rounds"] = choice(_("Rounds"), self._round_choices())
        self.fields["bonus"] = choice(_("Bonus round"), self._bonus_choices())
        self.fields["vowel_price"].label = _("Price of a vowel")
        self.fields["pay"].label = _("An amount on the wheel pays")

    def option_names(self) -> list[str]:
        return [name for name in (*super().option_names(), "currency") if name not in self.unused]

    def games_without(self, name: str) -> list[str]:
        return [] if name == "pace" and self.toss_ups else super().games_without(name)

    def has_options(self) -> bool:
        return any(name in self.errors for name in self.option_names())

    def names_without_a_seat(self) -> list[str]:
        unused = unused_fields(self.data)
        return [name for n in SEATS if f"player{n}" in unused and (name := self[f"player{n}"].data)]

    def shown_values(self) -> dict[str, str]:
        """What the page's fields hold. A select with no value shows its first choice."""
        shown = {name: self.data.get(name, "") for name in self.fields if name not in self.unused}
        for name, text in shown.items():
            choices = dict(getattr(self.fields[name], "choices", ()))
            if choices and not text and "" not in choices:
                shown[name] = str(next(iter(choices)))
        return shown

    def clean_rounds(self) -> int:
        chosen = self.cleaned_data["rounds"] or ALL
        if chosen != ALL and int(chosen) > self.most_rounds > 0:
            message = ngettext(
                "The list has puzzles for only %(count)d round.",
                "The list has puzzles for only %(count)d rounds.",
                self.most_rounds,
            )
            raise forms.ValidationError(message % {"count": self.most_rounds})
        return self.most_rounds if chosen == ALL else int(chosen)

    def clean_bonus(self) -> str:
        chosen: str = self.cleaned_data["bonus"]
        if chosen not in ("", OFF, *self.puzzles):
            raise forms.ValidationError(_("That puzzle can no longer be played. Choose another."))
        return chosen

    def clean(self) -> None:
        super().clean()
        if not self.puzzles:
            self.add_error(None, _("The list has no puzzle that can be played yet."))
        elif self.most_rounds < 1:
            self.add_error(*too_short(self.outline))
        if self.own_wheel and self.own_wheel.fault:
            self.add_error(None, self.own_wheel.fault)
        if reason := seats.why_no_computers(self.saved.language.code):
            self.refuse_computers(reason)

    def plan(self) -> list[str]:
        """What the game will be, in sentences."""
        if not (rounds := self.cleaned_data.get("rounds", 0)) > 0:
            return []
        rounds += self.besides_rounds - self.outline.bonus
        if self.outline.bonus:
            first = ngettext(
                "%(count)d round and a bonus round.", "%(count)d rounds and a bonus round.", rounds
            )
        else:
            first = ngettext("%(count)d round.", "%(count)d rounds.", rounds)
        counts = {"played": rounds + self.outline.bonus, "all": len(self.saved.rows)}
        if counts["played"] == counts["all"]:
            second = _("Every puzzle is played.")
        else:
            second = _("%(played)d of the %(all)d puzzles are played.") % counts
        sentences = [first % {"count": rounds}, second]
        if left_out := len(self.saved.rows) - len(self.puzzles):
            third = ngettext(
                "%(count)d row cannot be played and is left out.",
                "%(count)d rows cannot be played and are left out.",
                left_out,
            )
            sentences.append(third % {"count": left_out})
        return sentences + list(self._toss_up_plan(rounds))

    def _toss_up_plan(self, rounds: int) -> Iterator[str]:
        if self.outline.only_toss_ups or not self.toss_ups:
            return
        bonus = self.puzzles.get(self.data.get("bonus", ""))
        if self.outline.bonus and not bonus and self.data.get("order") == LISTED:
            bonus = self.saved.playable_rows[rounds]
        if count := sum(line != bonus for line in self.toss_ups):
            text = ngettext(
                "%(count)d puzzle is a toss-up.", "%(count)d puzzles are toss-ups.", count
            )
            yield text % {"count": count}
        if bonus in self.toss_ups and bonus:
            yield _("Row %(row)d is the bonus puzzle, so it is no toss-up.") % {"row": bonus.number}

    def game_setup(self, *, by_owner: bool) -> GameSetup:
        chosen, bonus = self.cleaned_data, self.puzzles.get(self.cleaned_data["bonus"])
        rules = replace(
            self.rulebook(self.unused),
            rounds=chosen["rounds"],
            every_puzzle=chosen["rounds"] + self.besides_rounds == len(self.puzzles),
            currency=self.outline.currency if self.outline.for_children else self.saved.currency,
            own_wheel=self.own_wheel.wheel if self.own_wheel else (),
        )
        # The holder of a play link can reach `Game.setup`, so it has no other key.
        setup = {name: self.data.get(name, "") for name in WHO_PLAYS} | self.overrides
        setup["play"] = self.saved.play_key
        return self.setup_for(
            rules,
            ListDeck.of(self.saved),
            setup={name: text for name, text in setup.items() if text},
            title=self.saved.title,
            bonus_answer=bonus.entry.answer if bonus else "",
            toss_up_answers=tuple(line.entry.answer for line in self.toss_ups),
            by_list_owner=by_owner,
        )

    def _round_choices(self) -> Iterator[tuple[Any, str]]:
        if len(self.puzzles) - self.besides_rounds > max(ROUNDS):
            yield ALL, _("The most allowed: %(count)d") % {"count": max(ROUNDS)}
        else:
            yield ALL, _("Every puzzle")
        for count in ROUNDS:
            if count <= self.most_rounds or str(count) == self.data.get("rounds"):
                yield count, str(count)

    def _bonus_choices(self) -> Iterator[tuple[str, str]]:
        if self.data.get("order") != LISTED:
            yield "", _("Any puzzle")
        elif (
            self.data.get("rounds") == ALL
            and len(self.puzzles) <= max(ROUNDS) + self.besides_rounds
        ):
            yield "", _("The last puzzle")
        else:
            yield "", _("The next puzzle")
        yield OFF, _("No bonus round")
        # This page is often on the projector, so it shows no answer and no hint.
        for row_id, line in self.puzzles.items():
            count = sum(map(is_letter, line.entry.answer))
            label = ngettext(
                "Row %(row)d (%(count)d letter)", "Row %(row)d (%(count)d letters)", count
            )
            yield row_id, label % {"row": line.number, "count": count}
        if (chosen := self.data.get("bonus", "")) not in ("", OFF, *self.puzzles):
            yield chosen, _("A puzzle that is gone")


def _overrides(saved: PuzzleList, sent: Mapping[str, str]) -> dict[str, str]:
    """A rule counts only if it differs, so that Play again follows later changes to the list."""
    own = {} if "phones" in sent else {"rules": CLASSIC.name} | saved.settings
    rules = (name for name in ("rules", "turn_clock", "phones") if sent.get(name))
    changed = {name: sent[name] for name in rules if sent[name] != own.get(name)}
    return {name: sent.get(name, "") for name in WHO_PLAYS} | changed


def form_for(saved: PuzzleList, fields: dict[str, str]) -> ListGameForm:
    return ListGameForm(saved, seats.solo(fields) if "solo" in fields else fields)


def setup_of(saved: PuzzleList, fields: dict[str, str], *, by_owner: bool) -> GameSetup:
    """The list's game for the players in a start's `fields`. Raises `ValidationError`."""
    if quick_game.is_asked_for(fields):
        name = visible_line(fields.get("player1", ""))
        if reason := refused_names([name]).get(0) if name else None:
            raise forms.ValidationError(refusal_text(reason))
        face = fields["face1"] if fields.get("face1") in FACES else ""
        player = Player(name or player_label(0), unnamed=not name, face=face)
        setup = {"play": saved.play_key, "player1": name, "face1": face}
        alone = GameSetup([player], CLASSIC, ListDeck.of(saved), setup=setup, title=saved.title)
        return quick_game.made_from(alone)
    form = form_for(saved, fields)
    if not form.is_valid():
        raise next(iter(form.errors.as_data().values()))[0]
    return form.game_setup(by_owner=by_owner)


def setup_again(game: Game) -> GameSetup:
    """The next game for the same players, on their list as it is now."""
    setup, saved = game.setup, PuzzleList.objects.filter(games=game).first()
    if saved is None:
        raise NotStarted(_("This list has been deleted, so it cannot be played again."), 410)
    try:
        again = setup_of(saved, setup, by_owner=game.by_list_owner)
    except forms.ValidationError:
        message = _("This list has been changed, and cannot be played until its owner finishes it.")
        raise NotStarted(message, 410) from None
    if "look" not in setup:
        return again
    # A look from the stage's menu outlasts the game, but is not saved in the list.
    return replace(again, look=setup["look"], setup=again.setup | {"look": setup["look"]})
