"""Everything that there is to know about a game, secrets included."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import NamedTuple, Self

from games.rules.money import Money
from games.rules.rulebook import RULEBOOKS, Pay, RoundKind, Rulebook
from games.rules.wedges import Kind, Wedge, Wheel, random_pointer, wedge_at, without
from puzzles.languages import Language
from puzzles.marking import Mark, mark


class Mode(StrEnum):
    HOT_SEAT = "hot_seat"
    HOSTED = "hosted"
    # The puzzle is on the players' own board, so they tell us what each letter turned.
    SPINNER = "spinner"
    SOLO = "solo"

    @property
    def has_desk(self) -> bool:
        return self is Mode.HOSTED

    @property
    def may_have_a_room(self) -> bool:
        return self not in (Mode.SPINNER, Mode.SOLO)


class Phase(StrEnum):
    CHOOSING = "choosing"  # the host chooses the puzzle
    TURN = "turn"  # spin, buy or solve
    CALL = "call"  # a wedge waits for its consonant
    MYSTERY = "mystery"  # keep or flip
    EXPRESS = "express"  # keep or ride
    RIDING = "riding"
    PICK = "pick"  # in Solo, the letters that a spin has won
    TOSS_UP_READY = "toss_up_ready"  # it waits for a press
    TOSS_UP = "toss_up"  # tiles turn, and anyone may buzz
    TOSS_UP_ANSWER = "toss_up_answer"
    FINAL_SPIN = "final_spin"
    FINAL_CALL = "final_call"  # any one letter
    FINAL_SOLVE = "final_solve"  # after a hit: solve or pass
    EVERYONE_SPIN = "everyone_spin"  # for the stake, with the puzzle not yet up
    EVERYONE = "everyone"  # tiles turn, and every guest may lock in
    ROUND_OVER = "round_over"
    BONUS_SPIN = "bonus_spin"
    BONUS_PICK = "bonus_pick"
    BONUS_READY = "bonus_ready"
    BONUS_SOLVE = "bonus_solve"
    WON = "won"
    QUIT = "quit"


OVER = frozenset({Phase.WON, Phase.QUIT})
TILES_TURN = frozenset({Phase.TOSS_UP, Phase.EVERYONE})
EVERYONES = frozenset({Phase.EVERYONE_SPIN, Phase.EVERYONE})
BETWEEN_TURNS = (
    OVER | EVERYONES | {Phase.CHOOSING, Phase.ROUND_OVER, Phase.TOSS_UP_READY, Phase.TOSS_UP}
)
TIMED = EVERYONES | {Phase.BONUS_SOLVE, Phase.TOSS_UP, Phase.TOSS_UP_ANSWER, Phase.ROUND_OVER}


class Level(StrEnum):
    """How well a computer plays."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Puzzle(NamedTuple):
    category: str
    answer: str
    hint: str = ""
    picture: str = ""  # its key: see puzzles.pictures
    covered: bool = False  # the picture is uncovered piece by piece, as tiles turn

    @property
    def has_a_clue(self) -> bool:
        return bool(self.hint or self.picture)


NO_PUZZLE = Puzzle("", "")
# Supplies one more puzzle when skips and tie-breaks have used up the deck.
Draw = Callable[[], Puzzle]


class Token(NamedTuple):
    kind: Kind
    worth: int = 0
    prize: str = ""
    lasting: bool = False  # it outlives the round, whoever solves


class Bankruptcy(NamedTuple):
    """What a player lost to a Bankrupt."""

    seat: int
    score: int
    tokens: tuple[Token, ...]


class Stake(NamedTuple):
    """The wedge that a consonant is called for, kept after a hit for the Mystery and the Wild."""

    wedge: Wedge
    pay: Pay = Pay.EACH_LETTER
    hits: int = 0

    @property
    def worth(self) -> int:
        """What the hits earn. A wedge that paid on the spin owes nothing more."""
        times = {Pay.EACH_LETTER: self.hits, Pay.ONCE: 1, Pay.ON_SPIN: 0}[self.pay]
        return self.wedge.dollars * times


class Deeds(NamedTuple):
    """What a child has done in a game of Little ones, to be praised for at its end."""

    solved: int = 0
    found: int = 0  # tiles
    top_spins: int = 0
    tries: int = 0


class Children(NamedTuple):
    """What Little ones keeps. All but the deeds begin again with each puzzle."""

    deeds: tuple[Deeds, ...]  # by seat
    played: tuple[int, ...] = ()  # the seats that have had a turn, the latest last
    given: int = 0  # every tile before this place in the answer shows


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    computer: Level | None = None
    score: int = 0
    total: int = 0
    tokens: tuple[Token, ...] = ()
    unnamed: bool = False  # the name is only the seat's number
    face: str = ""  # with none, the seat's usual one

    def holds(self, kind: Kind) -> bool:
        return any(token.kind is kind for token in self.tokens)

    def after_a_round(self) -> Self:
        return replace(self, tokens=tuple(token for token in self.tokens if token.lasting))


@dataclass(frozen=True, slots=True)
class TossUp:
    value: int
    order: tuple[int, ...]  # the places in the answer of all its tiles, the first to turn first
    turned: int = 0
    locked_out: tuple[int, ...] = ()
    shown: bool = False  # nobody won it, and the answer is out
    on_phones: bool = False  # in Everyone answers, guests played it, so the table ticks nobody

    @property
    def hidden(self) -> int:
        return len(self.order) - self.turned


CHANCES = 6


def stars_after(chances_used: int) -> int:
    return 100 - 15 * chances_used


class Solo(NamedTuple):
    """How far one player has got with a puzzle. It holds no secret."""

    used: str = ""  # a character for each chance: see games.rules.solo
    turned: tuple[int, ...] = ()  # places in the answer
    vowels_to_pick: int = 0
    missed: bool = False

    @property
    def chances(self) -> int:
        return CHANCES - len(self.used)

    @property
    def stars(self) -> int:
        return stars_after(len(self.used))


@dataclass(frozen=True, slots=True)
class Round:
    position: int  # counts every puzzle put up, skipped ones too
    number: int
    kind: RoundKind
    puzzle: Puzzle
    wheel: Wheel
    contenders: tuple[int, ...]  # the seats that play it, the first to move first
    pointer: int | None = None
    called: str = ""
    picks: str = ""
    consonants_to_pick: int = 3
    wrong_answers: tuple[str, ...] = ()
    deadline: float | None = None
    solver: int | None = None
    prizes: tuple[Token, ...] = ()  # what the solver banked besides the round score
    bankruptcies: tuple[Bankruptcy, ...] = ()  # those that cost something
    toss_up: TossUp | None = None  # from when it is put up as one
    solo: Solo | None = None

    @property
    def vowels_to_pick(self) -> int:
        return self.solo.vowels_to_pick if self.solo else 1

    @property
    def answer_is_out(self) -> bool:
        was_shown = (self.solo and self.solo.missed) or (self.toss_up and self.toss_up.shown)
        return self.solver is not None or bool(was_shown)


BEFORE_THE_FIRST = Round(0, 0, RoundKind.REGULAR, NO_PUZZLE, wheel=(), contenders=())


@dataclass(frozen=True, slots=True)
class State:
    rules: Rulebook
    mode: Mode
    language: Language
    players: tuple[Player, ...]
    round: Round = BEFORE_THE_FIRST
    phase: Phase = Phase.ROUND_OVER
    turn: int = 0
    deck: tuple[Puzzle, ...] = ()  # dealt at the start, so that a game outlives its bank
    bonus_puzzle: Puzzle = NO_PUZZLE
    stake: Stake | None = None
    seed: str = ""  # of Solo's luck
    claimed: frozenset[Kind] = frozenset()  # special wedges that have left the wheel
    casual: bool = False
    toss_up_answers: frozenset[str] = frozenset()  # of the puzzles that their list made toss-ups
    starter: int | None = None  # who starts the next wheel round, once a toss-up has been won
    streak: int = 0  # how many closing toss-ups the starter has won, with none missed
    children: Children | None = None
    # In seconds since the epoch. See `games.rules.clock`.
    turn_deadline: float | None = None
    ends_at: float | None = None  # the round in play then is the last before the bonus
    paused_at: float | None = None
    missed_turns: int = 0  # that ran out of time, since a person last moved

    @property
    def player(self) -> Player:
        return self.players[self.turn]

    @property
    def over(self) -> bool:
        return self.phase in OVER

    @property
    def paused(self) -> bool:
        return self.paused_at is not None and not self.over

    @property
    def in_bonus(self) -> bool:
        return self.round.kind is RoundKind.BONUS

    @property
    def in_toss_up(self) -> bool:
        return self.round.kind is RoundKind.TOSS_UP or self.rules.only_toss_ups

    @property
    def awaits_its_stake(self) -> bool:
        """In Everyone answers, a puzzle is not up until the wheel has been spun."""
        return self.rules.everyone_answers and self.round.pointer is None

    @property
    def has_toss_ups(self) -> bool:
        """The same all through a game, so that a page loads what it will need."""
        usual = RULEBOOKS.get(self.rules.name, self.rules)
        return usual.has_toss_ups or bool(self.toss_up_answers)

    @property
    def computer_to_move(self) -> bool:
        return self.player.computer is not None and self.phase not in BETWEEN_TURNS

    @property
    def active_seats(self) -> tuple[int, ...]:
        """The seats that may act now."""
        if self.phase is Phase.TOSS_UP and (toss_up := self.round.toss_up):
            return tuple(sorted(set(self.round.contenders) - set(toss_up.locked_out)))
        is_nobodys = self.over or self.phase is Phase.CHOOSING or self.rules.everyone_answers
        return () if is_nobodys else (self.turn,)

    @property
    def countdown(self) -> float | None:
        """The deadline that the room sees. A toss-up's tiles are its clock, until they stop."""
        if self.paused or self.phase is Phase.EVERYONE_SPIN:
            return None
        toss_up = self.round.toss_up
        tiles_to_come = self.phase is Phase.TOSS_UP and toss_up and toss_up.hidden > 1
        return (
            self.round.deadline if self.phase in TIMED and not tiles_to_come else self.turn_deadline
        )

    @property
    def leaders(self) -> tuple[int, ...]:
        best = max(player.total for player in self.players)
        return tuple(seat for seat, player in enumerate(self.players) if player.total == best)

    @property
    def winners(self) -> tuple[int, ...]:
        """The best total wins: the finalist's if it is level, and otherwise all who are level."""
        if self.phase is not Phase.WON:
            return ()
        if self.rules.everyone_answers and not any(player.total for player in self.players):
            return ()  # The guests played for themselves.
        tie_breaker = self.round.solver if self.round.kind is RoundKind.TIE_BREAK else None
        finalist = self.round.contenders[0] if self.in_bonus else tie_breaker
        return tuple(seat for seat in self.leaders if seat == finalist) or self.leaders

    def mark(self, attempt: str) -> Mark:
        """Of an answer to the puzzle that is up."""
        rules, answer = self.rules, self.round.puzzle.answer
        return mark(attempt, answer, self.language, rules.optional_article, rules.accents_count)

    def money(self, amount: int) -> Money:
        return Money(amount, self.rules.currency)

    def clock_time(self, now: float) -> float:
        """The time that deadlines are measured against, which stands still in a break."""
        return now if self.paused_at is None else self.paused_at

    def out_of_time(self, now: float) -> bool:
        deadline = self.round.deadline
        return self.phase in TIMED and deadline is not None and self.clock_time(now) > deadline

    def enter(self, phase: Phase, stake: Stake | None = None) -> Self:
        return replace(self, phase=phase, stake=stake)

    def end_turn(self) -> Self:
        seats = self.round.contenders
        return self.turn_to(seats[(seats.index(self.turn) + 1) % len(seats)])

    def turn_to(self, seat: int) -> Self:
        if self.round.kind is RoundKind.FINAL_SPIN:  # Its one spin holds for every turn.
            phase = Phase.FINAL_CALL if self.stake else Phase.FINAL_SPIN
            return replace(self, phase=phase, turn=seat)
        return replace(self, phase=Phase.TURN, stake=None, turn=seat)

    def spin(self, rng: Random) -> tuple[Self, Wedge]:
        pointer = random_pointer(self.round.wheel, rng)
        landed = self.with_round(replace(self.round, pointer=pointer))
        return landed, wedge_at(self.round.wheel, pointer)

    def earn(self, amount: int) -> Self:
        return self.with_player(replace(self.player, score=self.player.score + amount))

    def bank(self, amount: int) -> Self:
        return self.with_player(replace(self.player, total=self.player.total + amount))

    def solved(self) -> Self:
        return self.with_round(replace(self.round, solver=self.turn))

    def claim(self, kind: Kind, prize: str | None = None) -> Self:
        plain = replace(self.round, wheel=without(self.round.wheel, {kind}, prize))
        return replace(self, round=plain, claimed=self.claimed | {kind})

    def with_deadline(self, deadline: float | None) -> Self:
        return self.with_round(replace(self.round, deadline=deadline))

    def with_round(self, changed: Round) -> Self:
        return replace(self, round=changed)

    def with_player(self, changed: Player, seat: int | None = None) -> Self:
        seat = self.turn if seat is None else seat
        return replace(self, players=(*self.players[:seat], changed, *self.players[seat + 1 :]))
