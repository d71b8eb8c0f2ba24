"""Read a finished game's rows into what anyone with its link may see."""

from datetime import UTC, datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from games import models
from games.models import Board
from games.play.quoting import bank_is_closed
from games.play.storage import SavedGame
from games.play.storage.columns import Columns, to_round
from games.rules import Phase, State, bonus
from games.rules.rulebook import RoundKind
from games.rules.state import Bankruptcy, Mode, Round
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


class PlayedRound:
    def __init__(self, row: Columns, old_totals: list[int] | None, state: State) -> None:
        """There are no `old_totals` if the round before is not in the record."""
        played, rules = to_round(row), state.rules
        self.kind, self.number = played.kind, rules.after_opening(played.number)
        self.title = _("Round %(number)d") % {"number": self.number}
        if played.kind is not RoundKind.REGULAR:
            self.title = name_of_round(rules, played.kind, played.number)

        is_last, unsolved = played.position == state.round.position, not played.answer_is_out
        self.cut_short = is_last and unsolved and state.phase is Phase.QUIT
        is_public = state.mode is not Mode.SPINNER and not self.cut_short
        self.puzzle = played.puzzle if is_public else None
        self.skipped = is_public and unsolved and not (is_last and state.in_bonus)
        self.toss_up_value = played.toss_up.value if played.toss_up else None

        self.standings = standings = [  # by seat, at its end
            Standing(seat, each.name, bool(each.computer), row["scores"][seat], row["totals"][seat])
            for seat, each in enumerate(state.players)
        ]
        self.contenders = [standings[seat] for seat in sorted(played.contenders)]
        self.solver = solver = None if played.solver is None else standings[played.solver]
        self.named_prizes = [prize.prize for prize in played.prizes if not prize.worth]
        self.bankruptcies = [
            (standings[lost.seat].name, _losses(lost, state)) for lost in played.bankruptcies
        ]

        changes = _corrections(played, standings, old_totals, state) if old_totals else {}
        extras = []  # what the solver banked besides the round score
        if solver and played.kind is not RoundKind.BONUS and not played.toss_up:
            extras = [(wedge_name(each.kind, each.prize), each.worth) for each in played.prizes]
            earned = solver.score + sum(prize.worth for prize in played.prizes)
            extras.append((_("Made up to the minimum"), max(rules.minimum - earned, 0)))
            extras.append((_("Other changes to the total"), changes.pop(solver, 0)))
        self.extras = [(label, amount) for label, amount in extras if amount]
        self.corrections = [(each.name, change) for each, change in changes.items() if change]

    @property
    def banked(self) -> int:
        score = self.solver.score if self.solver else 0
        return self.toss_up_value or score + sum(amount for _label, amount in self.extras)


class Record:
    def __init__(self, game: SavedGame) -> None:
        state = without_hidden_name(game)
        self.title, self.bank_name = game.title, game.bank_name
        self.rules, self.language = state.rules, state.language.code
        self.played_as = _played_as(state)
        self.ended_at = datetime.fromtimestamp(game.moved_at, UTC)
        self.is_cut = state.round.position > MOST_ROUNDS
        self.rounds = _played_rounds(game, state)
        final = self.rounds[-1].standings
        self.winners = [final[seat] for seat in state.winners]  # several if the win is shared
        self.winner = self.winners[0] if self.winners else None
        # The winner may only have won a tie-break, so totals alone would not put them first.
        self.standings = sorted(final, key=lambda each: (each != self.winner, -each.total))
        # What the bonus wheel stopped on, won or not.
        self.award = award = bonus.award(state) if self.winners else None
        self.award_name = wedge_name(award.kind, award.prize) if award and award.prize else ""


def _played_as(state: State) -> str:
    if state.mode is Mode.SPINNER:
        labels = [_("Spinner")]
    else:
        labels = [_("%(rules)s rules") % {"rules": rules_name(state.rules.name)}]
        labels += [_("Casual")] if state.casual and state.rules.name in Board.values else []
    if state.winners and not state.in_bonus and state.rules.takes_wheel_rules:
        labels.append(_("No bonus round"))
    return " · ".join(labels)


def _played_rounds(game: SavedGame, state: State) -> list[PlayedRound]:
    earlier = state.round.position - MOST_ROUNDS
    last = models.Round.objects.filter(game=game.id, position__gt=earlier)
    rows: list[Columns] = [dict(row) for row in last.values()]
    if state.winners and state.mode is not Mode.SPINNER and not rows[-1]["answer"]:
        # A correction settled the game before its tie-break was put up.
        unplayed = rows.pop()
        rows[-1]["totals"] = unplayed["totals"]
    totals = {0: [0] * len(state.players)} | {row["position"]: row["totals"] for row in rows}
    rounds = [PlayedRound(row, totals.get(row["position"] - 1), state) for row in rows]
    if bank_is_closed(game):
        for each in rounds:
            each.puzzle = None if each.skipped else each.puzzle
    return rounds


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
