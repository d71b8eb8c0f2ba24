"""The game as the room may see it. Secrets stop here."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from games.rules import bonus, letters
from games.rules.legal_moves import why_closed
from games.rules.moves import Action
from games.rules.rulebook import RoundKind, Rulebook
from games.rules.running_order import coming_round
from games.rules.state import (
    BETWEEN_TURNS,
    NO_PUZZLE,
    Deeds,
    Mode,
    Phase,
    Player,
    Puzzle,
    Solo,
    Stake,
    State,
    Token,
)
from games.rules.wedges import ENVELOPE, Wedge, Wheel
from puzzles.board import HIDDEN
from puzzles.languages import Language
from puzzles.pictures.pieces import PIECES, Uncovered


class Clue(NamedTuple):
    """What the room is told of a puzzle, besides its tiles."""

    category: str
    hint: str
    picture: Uncovered | None


class TossUpView(NamedTuple):
    value: int
    tiles: int
    turned: int
    locked_out: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class View:
    rules: Rulebook
    mode: Mode
    language: Language
    casual: bool
    phase: Phase
    over: bool
    players: tuple[Player, ...]
    turn: int

    round: int
    round_kind: RoundKind
    contenders: tuple[int, ...]
    solver: int | None
    coming: RoundKind | None  # once a round is over, the kind that follows, if any does

    category: str
    hint: str
    picture: Uncovered | None
    board: str  # the answer, with "_" for each hidden letter
    called: str
    misses: str
    wrong_answers: tuple[str, ...]
    consonants_left: bool
    vowels_left: bool
    vowel_price: int

    wheel: Wheel
    pointer: int | None
    stake: Stake | None

    picks: str
    consonants_to_pick: int
    vowels_to_pick: int
    deadline: float | None
    award: Wedge | None

    actions: tuple[Action, ...]  # open now
    letters: str  # open now, to call, buy or pick

    prizes: tuple[Token, ...] = ()  # what the solver banked besides the round score
    solo: Solo | None = None
    winners: tuple[int, ...] = ()
    active_seats: tuple[int, ...] = ()  # those that may act now
    toss_up: TossUpView | None = None
    streak: int = 0  # how many closing toss-ups one player has won, with none missed
    paused: bool = False
    deeds: tuple[Deeds, ...] = ()  # by seat, in Little ones

    @property
    def player(self) -> Player:
        return self.players[self.turn]

    @property
    def clue(self) -> Clue:
        return Clue(self.category, self.hint, self.picture)

    @property
    def in_bonus(self) -> bool:
        return self.round_kind is RoundKind.BONUS

    @property
    def shared_stake(self) -> int | None:
        """In Everyone answers, once the wheel has set it."""
        return self.toss_up.value if self.toss_up and self.rules.everyone_answers else None

    @property
    def hidden_tiles(self) -> int:
        return self.board.count(HIDDEN)

    @property
    def computer_to_move(self) -> bool:
        return self.player.computer is not None and self.phase not in BETWEEN_TURNS


def view(state: State) -> View:
    current, language = state.round, state.language
    puzzle = current.puzzle if _puzzle_is_up(state) else NO_PUZZLE
    answer_is_out = current.answer_is_out or state.phase is Phase.WON
    board = puzzle.answer if answer_is_out or not puzzle.answer else letters.masked_answer(state)
    in_puzzle = letters.letters_in(puzzle.answer, language)
    actions = tuple(action for action in Action if why_closed(state, action) is None)
    sealed = state.in_bonus and state.rules.envelopes
    return View(
        rules=state.rules,
        mode=state.mode,
        language=language,
        casual=state.casual,
        phase=state.phase,
        over=state.over,
        players=state.players,
        turn=state.turn,
        round=current.number,
        round_kind=current.kind,
        contenders=current.contenders,
        solver=current.solver,
        coming=coming_round(state)[0] if state.phase is Phase.ROUND_OVER else None,
        category=puzzle.category,
        hint=puzzle.hint,
        picture=_picture(puzzle, board, language),
        board=board,
        called=current.called,
        misses="".join(letter for letter in current.called if letter not in in_puzzle),
        wrong_answers=current.wrong_answers,
        consonants_left=letters.consonants_left(state),
        vowels_left=letters.vowels_left(state),
        vowel_price=letters.vowel_price(state),
        wheel=(ENVELOPE,) * len(current.wheel) if sealed else current.wheel,
        pointer=current.pointer,
        stake=state.stake,
        picks=current.picks,
        consonants_to_pick=current.consonants_to_pick,
        vowels_to_pick=current.vowels_to_pick,
        deadline=state.countdown,
        award=bonus.award(state) if state.phase is Phase.WON else None,
        actions=actions,
        letters=_open_letters(state, actions),
        prizes=current.prizes,
        solo=current.solo,
        winners=state.winners,
        active_seats=state.active_seats,
        toss_up=_toss_up(state),
        streak=state.streak,
        paused=state.paused,
        deeds=state.children.deeds if state.children else (),
    )


def _toss_up(state: State) -> TossUpView | None:
    if not (toss_up := state.round.toss_up) or state.awaits_its_stake:
        return None
    return TossUpView(toss_up.value, len(toss_up.order), toss_up.turned, toss_up.locked_out)


def _picture(puzzle: Puzzle, board: str, language: Language) -> Uncovered | None:
    """A covered one begins with one piece, and is whole when the board is."""
    if not puzzle.picture:
        return None
    hidden = board.count(HIDDEN)
    if not (puzzle.covered and hidden):
        return Uncovered(puzzle.picture)
    turned = sum(1 for char in board if language.key_for(char))
    return Uncovered(puzzle.picture, 1 + math.ceil((PIECES - 2) * turned / (turned + hidden)))


def _puzzle_is_up(state: State) -> bool:
    # A hosted game may be quit while its puzzle is still the desk's own business.
    begun = state.round.called or state.round.toss_up
    unplayed = state.phase is Phase.QUIT and state.mode is Mode.HOSTED and not begun
    return state.phase is not Phase.CHOOSING and not unplayed and not state.awaits_its_stake


def _open_letters(state: State, actions: tuple[Action, ...]) -> str:
    if state.mode is Mode.SPINNER:
        return ""
    current, language, picks = state.round, state.language, Action.PICK in actions
    consonants = current.consonants_to_pick if picks else Action.CALL in actions
    vowels = current.vowels_to_pick if picks else Action.BUY in actions
    vowels = vowels or (consonants and state.rules.for_children)
    return "".join(
        letter
        for letter in language.alphabet
        if letter not in current.called and (vowels if letter in language.vowels else consonants)
    )
