"""A table to tell a game's story at, with luck that does as it is told."""

from dataclasses import replace
from random import Random

import pytest

from games.rules import (
    CLASSIC,
    Action,
    Move,
    Player,
    Puzzle,
    Refused,
    apply,
    clock,
    new_game,
    toss_up,
    view,
)
from games.rules.special_wedges import MYSTERY_JACKPOT
from games.rules.state import Mode
from games.rules.wedges import NOTCHES, Kind, Wedge, dollars
from puzzles.languages import LANGUAGES

PHRASE = "BETTER LATE THAN NEVER"
BONUS_PHRASE = "QUICK BROWN FOX"
MIDDLE = NOTCHES // 2


class Rigged(Random):
    """Seeded luck, except for a spin or a flip that has been settled beforehand."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.pointer = None
        self.back = None

    def land_on(self, wheel, target, notch=MIDDLE):
        """Settle the next spin. The target is an amount, a Kind or a Wedge."""
        index = find(wheel, target)
        assert index is not None, f"{target} is not on the wheel"
        self.pointer = index * NOTCHES + notch

    def flip_to(self, *, jackpot):
        self.back = MYSTERY_JACKPOT if jackpot else 0

    def randrange(self, *bounds):
        pointer, self.pointer = self.pointer, None
        if pointer is None:
            return super().randrange(*bounds)
        assert pointer in range(*bounds)
        return pointer

    def choice(self, options):
        back, self.back = self.back, None
        if back is None:
            return super().choice(options)
        assert back in options
        return back


def find(wheel, target):
    wanted = dollars(target) if isinstance(target, int) else target
    shown = wheel if isinstance(wanted, Wedge) else [wedge.kind for wedge in wheel]
    return shown.index(wanted) if wanted in shown else None


class Table:
    """Each move returns the table, so that moves chain. The last answer given repeats."""

    def __init__(
        self,
        *answers,
        rules=CLASSIC,
        players=3,
        bonus=BONUS_PHRASE,
        language="en",
        mode=Mode.HOT_SEAT,
        scores=(),
        totals=(),
        seed=0,
        **house_rules,
    ):
        deck = [Puzzle("Phrase", answer) for answer in answers or [PHRASE]]
        self.draw = lambda: deck[-1]
        self.rng = Rigged(seed)
        self.now = 0.0
        self.state, self.events = new_game(
            replace(rules, **house_rules),
            [Player(f"Player {seat + 1}") for seat in range(players)],
            LANGUAGES[language],
            [] if mode is Mode.SPINNER else deck,
            Puzzle("Thing", bonus),
            self.rng,
            mode,
        )
        self.state = clock.start(self.state, self.now)
        self.deal("score", scores).deal("total", totals)

    @property
    def view(self):
        return view(self.state)

    @property
    def scores(self):
        return [player.score for player in self.state.players]

    @property
    def totals(self):
        return [player.total for player in self.state.players]

    @property
    def tokens(self):
        return [[token.kind for token in player.tokens] for player in self.state.players]

    @property
    def turn(self):
        return self.state.turn

    @property
    def phase(self):
        return self.state.phase

    @property
    def board(self):
        return self.view.board

    def deal(self, money, amounts):
        for seat, amount in enumerate(amounts):
            richer = replace(self.state.players[seat], **{money: amount})
            self.state = self.state.with_player(richer, seat)
        return self

    def play(self, action, **carried):
        return self.make(Move(Action(action), **carried))

    def make(self, move):
        self.state, self.events = apply(self.state, move, self.rng, self.now, self.draw)
        return self

    def refusal(self, action, **carried):
        """The reason why this move is refused. The test fails if it is played."""
        with pytest.raises(Refused) as refused:
            self.play(action, **carried)
        return str(refused.value)

    def spin(self, target=None, notch=MIDDLE):
        """Land on an amount, a Kind or a Wedge. An amount that the wheel lacks is put on it."""
        wheel = self.state.round.wheel
        if isinstance(target, int) and find(wheel, target) is None:
            index = find(wheel, Kind.DOLLARS)
            wheel = (*wheel[:index], dollars(target), *wheel[index + 1 :])
            self.state = self.state.with_round(replace(self.state.round, wheel=wheel))
        if target is not None:
            self.rng.land_on(wheel, target, notch)
        return self.play("spin")

    def call(self, letter):
        return self.play("call", letter=letter)

    def buy(self, letter):
        return self.play("buy", letter=letter)

    def pick(self, letters):
        return self.play("pick", letters=letters)

    def solve(self, answer=None):
        """Give this answer, or else the right one."""
        return self.play("solve", answer=answer or self.state.round.puzzle.answer)

    def flip(self, *, jackpot):
        self.rng.flip_to(jackpot=jackpot)
        return self.play("flip")

    def pass_turn(self):
        return self.play("pass")

    def next(self):
        return self.play("next")

    def buzz(self, seat):
        return self.play("buzz", seat=seat)

    def look(self):
        """Let time do what is due."""
        while clock.overdue(self.state, self.now) or self.state.out_of_time(self.now):
            self.next()
        self.state = toss_up.at(self.state, self.now)
        return self

    def wait(self, seconds):
        self.now += seconds
        return self

    def to_bonus(self):
        """Solve each round at once until the bonus round is up."""
        while not self.state.in_bonus:
            self.next() if Action.NEXT in self.view.actions else self.solve()
        return self
