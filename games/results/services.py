"""Read a finished game's rows into what anyone with its link may see."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.models import Game, Round
from games.play import storage
from games.rules import Phase, Puzzle, State, bonus
from games.rules.money import DOLLARS
from games.rules.rulebook import RoundKind
from games.rules.state import Mode
from games.rules.wedges import Wedge
from games.stage.screen import without_hidden_name
from games.stage.wedge_looks import wedge_name
from games.stage.wording import name_of_round, rules_name

MOST_ROUNDS = 400  # Only a spinner can have more.


class Standing(NamedTuple):
    seat: int
    name: str
    computer: bool
    score: int
    total: int


@dataclass(frozen=True)
class PlayedRound:
    number: int
    kind: RoundKind
    puzzle: Puzzle | None  # none on the spinner, or while it is still a secret
    skipped: bool
    cut_short: bool  # the game was quit during it
    standings: list[Standing]  # by seat, at its end
    contenders: list[Standing]
    solver: Standing | None
    extras: tuple[tuple[str, int], ...] = ()  # what the solver banked besides the round score
    named_prizes: tuple[str, ...] = ()  # won, and worth no money
    corrections: tuple[tuple[str, int], ...] = ()  # by name, of totals that `extras` leaves out
    name: str = ""  # of any but a wheel round
    toss_up_value: int | None = None

    @property
    def title(self) -> str:
        return self.name or _("Round %(number)d") % {"number": self.number}

    @property
    def is_bonus(self) -> bool:
        return self.kind is RoundKind.BONUS

    @property
    def banked(self) -> int:
        if not self.solver:
            return 0
        return self.toss_up_value or self.solver.score + sum(extra[1] for extra in self.extras)


@dataclass(frozen=True)
class Record:
    played_as: str
    language: str
    bank_name: str
    ended_at: datetime
    rounds: list[PlayedRound]
    winner: Standing | None
    award: Wedge | None  # what the bonus wheel stopped on, won or not
    winners: tuple[Standing, ...] = ()  # more than one if the win is shared
    currency: str = DOLLARS
    title: str = ""
    is_cut: bool = False  # to its last rounds

    @property
    def award_name(self) -> str:
        return (
            wedge_name(self.award.kind, self.award.prize) if self.award and self.award.prize else ""
        )

    @property
    def standings(self) -> list[Standing]:
        """The final ones: the winner, who may only have won a tie-break, then by total."""
        return sorted(
            self.rounds[-1].standings, key=lambda each: (each != self.winner, -each.total)
        )


def load_record(game_id: str) -> Record | None:
    """None unless there is such a game, and it is over."""
    try:
        game = storage.load(game_id)
    except Game.DoesNotExist:
        return None
    state = without_hidden_name(game)
    if not state.over:
        return None
    earlier = max(state.round.position - MOST_ROUNDS, 0)
    rows = Round.objects.filter(game_id=game_id, position__gt=earlier)
    rounds = _played_rounds(list(rows), state)
    winners = tuple(rounds[-1].standings[seat] for seat in state.winners)
    return Record(
        played_as=_played_as(state),
        language=state.language.code,
        bank_name=game.bank_name,
        ended_at=Game.objects.values_list("moved_at", flat=True).get(pk=game_id),
        rounds=rounds,
        winner=winners[0] if winners else None,
        award=bonus.award(state) if winners else None,
        winners=winners,
        currency=state.rules.currency,
        title=game.title,
        is_cut=bool(earlier),
    )


def _played_as(state: State) -> str:
    if state.mode is Mode.SPINNER:
        labels = [_("Spinner")]
    else:
        labels = [_("%(rules)s rules") % {"rules": rules_name(state.rules.name)}]
        labels += [_("Casual")] if state.casual else []
    if state.winners and not state.in_bonus and not state.rules.only_toss_ups:
        labels.append(_("No bonus round"))
    return " · ".join(labels)


def _played_rounds(rows: list[Round], state: State) -> list[PlayedRound]:
    if state.winners and state.mode is not Mode.SPINNER and not rows[-1].answer:
        # A correction settled the game before its tie-break was put up.
        unplayed = rows.pop()
        rows[-1].totals = unplayed.totals
    return [_played(row, before, state) for before, row in zip([None, *rows], rows, strict=False)]


def _played(row: Round, before: Round | None, state: State) -> PlayedRound:
    standings = [
        Standing(seat, player.name, bool(player.computer), row.scores[seat], row.totals[seat])
        for seat, player in enumerate(state.players)
    ]
    is_last, unsolved = row.position == state.round.position, row.solver is None
    unsolved &= not (row.toss_up and row.toss_up["shown"])
    kind = RoundKind(row.kind)
    is_regular = kind is RoundKind.REGULAR
    cut_short = is_last and unsolved and state.phase is Phase.QUIT
    has_puzzle = state.mode is not Mode.SPINNER
    return PlayedRound(
        number=state.rules.after_opening(row.number) if is_regular else row.number,
        kind=kind,
        name="" if is_regular else name_of_round(state.rules, kind, row.number),
        toss_up_value=row.toss_up["value"] if row.toss_up else None,
        puzzle=Puzzle(row.category, row.answer, row.hint) if has_puzzle and not cut_short else None,
        skipped=has_puzzle and unsolved and not cut_short and not (is_last and state.in_bonus),
        cut_short=cut_short,
        standings=standings,
        contenders=[standings[seat] for seat in sorted(row.contenders)],
        solver=None if row.solver is None else standings[row.solver],
        extras=_extras(row, before, state),
        named_prizes=tuple(prize["prize"] for prize in row.prizes if not prize["worth"]),
        corrections=_corrections(row, before, state),
    )


def _extras(row: Round, before: Round | None, state: State) -> tuple[tuple[str, int], ...]:
    if row.solver is None or row.kind == RoundKind.BONUS or row.toss_up:
        return ()
    extras = [(wedge_name(prize["kind"], prize["prize"]), prize["worth"]) for prize in row.prizes]
    earned = row.scores[row.solver] + sum(prize["worth"] for prize in row.prizes)
    banked = max(earned, state.rules.minimum)
    extras.append((_("Made up to the minimum"), banked - earned))
    # A spinner whose seats have changed may have lost its earlier rounds.
    if before or row.position == 1:
        gained = row.totals[row.solver] - (before.totals[row.solver] if before else 0)
        # Release 1.0.0 did not store a round's prizes. Only a host or a spinner corrects totals.
        label = _("Prizes") if state.mode is Mode.HOT_SEAT else _("Other changes to the total")
        extras.append((label, gained - banked))
    return tuple((label, amount) for label, amount in extras if amount)


def _corrections(row: Round, before: Round | None, state: State) -> tuple[tuple[str, int], ...]:
    # Nobody corrects a hot-seat game, and a reseated spinner may lack its earlier rounds.
    if state.mode is Mode.HOT_SEAT or row.position != (before.position if before else 0) + 1:
        return ()
    old_totals = before.totals if before else [0] * len(row.totals)
    changes = [total - old for total, old in zip(row.totals, old_totals, strict=True)]
    if row.solver is not None and row.toss_up:
        changes[row.solver] -= row.toss_up["value"]
    elif row.solver is not None and row.kind != RoundKind.BONUS:
        changes[row.solver] = 0
    elif row.solver is not None and state.winners and (award := bonus.award(state)):
        changes[row.solver] -= award.dollars
    named = zip(state.players, changes, strict=True)
    return tuple((player.name, change) for player, change in named if change)
