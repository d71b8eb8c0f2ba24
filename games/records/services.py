"""Read a finished game's rows into what anyone with its link may see."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from games import storage
from games.models import Game, Round
from games.rules import Phase, Puzzle, State, bonus
from games.rules.state import Mode, RoundKind
from games.rules.wedges import Wedge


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

    @property
    def title(self) -> str:
        special = {RoundKind.TIE_BREAK: "Tie-break", RoundKind.BONUS: "Bonus round"}
        return special.get(self.kind, f"Round {self.number}")

    @property
    def is_bonus(self) -> bool:
        return self.kind is RoundKind.BONUS


@dataclass(frozen=True)
class Record:
    played_as: str
    language: str
    bank_name: str
    ended_at: datetime
    rounds: list[PlayedRound]
    winner: Standing | None
    award: Wedge | None  # what the bonus wheel stopped on, won or not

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
    state = game.state
    if not state.over:
        return None
    rounds = [_played(row, state) for row in Round.objects.filter(game_id=game_id)]
    won = state.phase is Phase.WON
    return Record(
        played_as=_played_as(state),
        language=state.language.code,
        bank_name=game.bank_name,
        ended_at=Game.objects.values_list("moved_at", flat=True).get(pk=game_id),
        rounds=rounds,
        winner=rounds[-1].standings[state.turn] if won else None,
        award=bonus.award(state) if won else None,
    )


def _played_as(state: State) -> str:
    if state.mode is Mode.SPINNER:
        return "Spinner"
    return f"{state.rules.name.title()} rules{' · Casual' if state.casual else ''}"


def _played(row: Round, state: State) -> PlayedRound:
    standings = [
        Standing(seat, player.name, bool(player.computer), row.scores[seat], row.totals[seat])
        for seat, player in enumerate(state.players)
    ]
    is_last, unsolved = row.position == state.round.position, row.solver is None
    cut_short = is_last and unsolved and state.phase is Phase.QUIT
    has_puzzle = state.mode is not Mode.SPINNER
    return PlayedRound(
        number=row.number,
        kind=RoundKind(row.kind),
        puzzle=Puzzle(row.category, row.answer, row.hint) if has_puzzle and not cut_short else None,
        skipped=has_puzzle and unsolved and not is_last,
        cut_short=cut_short,
        standings=standings,
        contenders=[standings[seat] for seat in sorted(row.contenders)],
        solver=None if row.solver is None else standings[row.solver],
    )
