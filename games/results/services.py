"""Read a finished game's rows into what anyone with its link may see."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games import models
from games.models import Board
from games.play import storage
from games.play.quoting import bank_is_closed
from games.play.storage.columns import to_round
from games.rules import Phase, Puzzle, State, bonus
from games.rules.rulebook import RoundKind
from games.rules.state import Bankruptcy, Mode, Round
from games.rules.wedges import Wedge
from games.rules.wheel_round import banked
from games.stage.screen import without_hidden_name
from games.stage.wedge_looks import wedge_name
from games.stage.wording import money, name_of_round, rules_name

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
    title: str
    puzzle: Puzzle | None  # none on the spinner, or while it is still a secret
    skipped: bool
    cut_short: bool  # the game was quit during it
    standings: list[Standing]  # by seat, at its end
    contenders: list[Standing]
    solver: Standing | None
    extras: tuple[tuple[str, int], ...]  # what the solver banked besides the round score
    named_prizes: tuple[str, ...]  # won, and worth no money
    corrections: tuple[tuple[str, int], ...]  # by name, of totals that `extras` leaves out
    bankruptcies: tuple[tuple[str, str], ...]  # by name, with what was lost
    toss_up_value: int | None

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
    winners: tuple[Standing, ...]  # more than one if the win is shared
    currency: str
    title: str
    is_cut: bool  # to its last rounds
    for_children: bool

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
    except models.Game.DoesNotExist:
        return None
    state = without_hidden_name(game)
    if not state.over:
        return None
    earlier = max(state.round.position - MOST_ROUNDS, 0)
    rows = models.Round.objects.filter(game_id=game_id, position__gt=earlier).values()
    rounds = _played_rounds([dict(row) for row in rows], state)
    if bank_is_closed(game):
        rounds = [replace(each, puzzle=None) if each.skipped else each for each in rounds]
    winners = tuple(rounds[-1].standings[seat] for seat in state.winners)
    return Record(
        played_as=_played_as(state),
        language=state.language.code,
        bank_name=game.bank_name,
        ended_at=datetime.fromtimestamp(game.moved_at, UTC),
        rounds=rounds,
        winner=winners[0] if winners else None,
        award=bonus.award(state) if winners else None,
        winners=winners,
        currency=state.rules.currency,
        title=game.title,
        is_cut=bool(earlier),
        for_children=state.rules.for_children,
    )


def _played_as(state: State) -> str:
    if state.mode is Mode.SPINNER:
        labels = [_("Spinner")]
    else:
        labels = [_("%(rules)s rules") % {"rules": rules_name(state.rules.name)}]
        labels += [_("Casual")] if state.casual and state.rules.name in Board.values else []
    if state.winners and not state.in_bonus and state.rules.takes_wheel_rules:
        labels.append(_("No bonus round"))
    return " · ".join(labels)


def _played_rounds(rows: list[dict[str, Any]], state: State) -> list[PlayedRound]:
    if state.winners and state.mode is not Mode.SPINNER and not rows[-1]["answer"]:
        # A correction settled the game before its tie-break was put up.
        unplayed = rows.pop()
        rows[-1]["totals"] = unplayed["totals"]
    totals = {0: [0] * len(state.players)} | {row["position"]: row["totals"] for row in rows}
    return [_played(row, totals.get(row["position"] - 1), state) for row in rows]


def _played(row: dict[str, Any], old_totals: list[int] | None, state: State) -> PlayedRound:
    """There are no `old_totals` if the round before is not in the record."""
    played = to_round(row)
    standings = [
        Standing(seat, player.name, bool(player.computer), row["scores"][seat], row["totals"][seat])
        for seat, player in enumerate(state.players)
    ]
    solver = None if played.solver is None else standings[played.solver]
    is_last, unsolved = played.position == state.round.position, not played.answer_is_out
    cut_short = is_last and unsolved and state.phase is Phase.QUIT
    has_puzzle = state.mode is not Mode.SPINNER

    corrections = _corrections(played, standings, old_totals, state) if old_totals else {}
    extras = []
    if solver and played.kind is not RoundKind.BONUS and not played.toss_up:
        extras = [(wedge_name(each.kind, each.prize), each.worth) for each in played.prizes]
        earned = solver.score + sum(prize.worth for prize in played.prizes)
        extras.append((_("Made up to the minimum"), max(state.rules.minimum - earned, 0)))
        extras.append((_("Other changes to the total"), corrections.pop(solver, 0)))
    number = state.rules.after_opening(played.number)
    title = _("Round %(number)d") % {"number": number}
    if played.kind is not RoundKind.REGULAR:
        title = name_of_round(state.rules, played.kind, played.number)
    return PlayedRound(
        number=number,
        kind=played.kind,
        title=title,
        toss_up_value=played.toss_up.value if played.toss_up else None,
        puzzle=played.puzzle if has_puzzle and not cut_short else None,
        skipped=has_puzzle and unsolved and not cut_short and not (is_last and state.in_bonus),
        cut_short=cut_short,
        standings=standings,
        contenders=[standings[seat] for seat in sorted(played.contenders)],
        solver=solver,
        extras=tuple((label, amount) for label, amount in extras if amount),
        named_prizes=tuple(prize.prize for prize in played.prizes if not prize.worth),
        corrections=tuple((each.name, change) for each, change in corrections.items() if change),
        bankruptcies=tuple(
            (standings[lost.seat].name, _losses(lost, state)) for lost in played.bankruptcies
        ),
    )


def _corrections(
    played: Round, standings: list[Standing], old_totals: list[int], state: State
) -> dict[Standing, int]:
    """How each total changed in this round, beyond what was won in it."""
    changes = {each: each.total - old for each, old in zip(standings, old_totals, strict=True)}
    if state.rules.for_children:  # A skipped puzzle's points join the totals in the next round.
        return {}
    if played.kind is RoundKind.EVERYONE:
        return {each: change - each.score for each, change in changes.items()}
    if played.solver is not None:
        solver = standings[played.solver]
        if played.toss_up:
            changes[solver] -= played.toss_up.value
        elif played.kind is not RoundKind.BONUS:
            changes[solver] -= banked(state.with_round(played), solver.score)
        elif state.winners and (award := bonus.award(state)):
            changes[solver] -= award.dollars
    return changes


def _losses(lost: Bankruptcy, state: State) -> str:
    score = [money(lost.score, state.rules.currency)] if lost.score else []
    return ", ".join(score + [wedge_name(token.kind, token.prize) for token in lost.tokens])
