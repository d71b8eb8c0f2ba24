"""A game stopped in each phase: an everyday one, and the most crowded that the rules allow."""

import time
from dataclasses import replace
from itertools import cycle, islice

from games.rules import CLASSIC, SHOW
from games.rules.rulebook import PRIME_TIME
from games.rules.state import Mode, Puzzle, Token
from games.rules.wedges import BANKRUPT, LOSE_A_TURN, Kind, dollars, named_prize
from tests.games.rules.table import Table, find

# Six rows of 26.
LARGEST = (
    "UNCHARACTERISTICALLY SWEET COUNTERREVOLUTIONARY WORMS MISUNDERSTANDINGS ABOUNDED "
    "INTERCONTINENTAL WHISPERED INCOMPREHENSIBLE MOONBEAMS DISPROPORTIONATELY WOBBLED"
)
WIDEST_NAMES = [f"MMMMMMMMMMWWWWWWWWW{seat}" for seat in range(6)]
TOKENS = (
    Token(Kind.MILLION, lasting=True),
    Token(Kind.WILD, lasting=True),
    Token(Kind.GIFT, 1000),
    Token(Kind.PRIZE, 7500, "Night Train Tour"),
)


def everyday(rules=SHOW, players=3, **more):
    wheels = () if rules is CLASSIC else (5,)
    table = Table(rules=rules, players=players, wheels=wheels, **more)
    return _named(table, ["Owls", "Foxes", "Otters", "The Mighty Penguins", "Bees", "Herons"])


def crowded(rules=SHOW, players=6, **more):
    table = Table(
        LARGEST,
        bonus=LARGEST,
        rules=rules,
        players=players,
        wheels=(5,),
        scores=[8_888_880] * players,
        totals=[1_000_000 - seat for seat in range(players)],
        **more,
    )
    clue = Puzzle("Things That Nobody Has Ever Said", LARGEST, "A hint that runs on for a while")
    state = table.state.with_round(replace(table.state.round, puzzle=clue))
    table.state = state.with_player(replace(state.player, tokens=TOKENS))
    return _named(table, WIDEST_NAMES)


def crowded_spinner(players=6, score=8_888_880):
    money = {"scores": [score] * players, "totals": [1_000_000] * players}
    table = Table(rules=SHOW, mode=Mode.SPINNER, wheels=(5,), players=players, **money)
    held = tuple(token for token in TOKENS if token.kind is not Kind.PRIZE)  # a scene wins that
    table.state = table.state.with_player(replace(table.state.player, tokens=held))
    return _named(table, WIDEST_NAMES)


def own_wheel(count, prize="Five minutes of extra break"):
    kinds = [
        dollars(500),
        named_prize(prize, 0),
        dollars(99_999),
        BANKRUPT,
        dollars(10),
        LOSE_A_TURN,
    ]
    kinds += [named_prize("Sticker", 100), dollars(2500)]
    return tuple(islice(cycle(kinds), count))


def own_game(players=6, currency="euros", **wheel):
    """A list's game, in which the first player has picked up three prizes."""
    wheel = own_wheel(**{"count": 16, **wheel})
    table = Table(players=players, own_wheel=wheel, currency=currency, minimum=10_000)
    table.deal("score", [0] + [300] * (players - 1))
    for letter in "TRN":
        table.spin(Kind.NAMED_PRIZE if find(table.state.round.wheel, Kind.NAMED_PRIZE) else 500)
        table.call(letter)
    return _named(table, [f"The Mighty Penguins{seat}" for seat in range(players)])


def shared_win(players=6):
    table = Table(players=players, totals=[123_450] * players, rounds=1, listed=True)
    table.state = replace(table.state, rules=replace(table.state.rules, bonus=False), deck=())
    return _named(table, WIDEST_NAMES).solve().next()


def _named(table, names):
    players = zip(table.state.players, names, strict=False)
    table.state = replace(table.state, players=tuple(replace(p, name=n) for p, n in players))
    return table


def _ahead(table):
    """So that no clock runs out while the scene is looked at."""
    table.now = time.time() + 60
    return table


def _toss_up(make):
    return _ahead(make(PRIME_TIME)).next().next().next().next()


def _final_spin(make):
    rules = replace(PRIME_TIME, opening_toss_ups=(), closing_toss_ups=(), rounds=1)
    return make(rules).solve().next()


def _finalist(table):
    return _ahead(table).spin(600).call("T").to_bonus()


def _tie_break(make):
    table = make(rounds=1).solve()
    best = max(table.totals)
    return table.deal("total", [best, best]).next()


def _classic_bonus(make):
    return _finalist(make(CLASSIC)).pick("JZQU").solve()


# Each takes `everyday` or `crowded`, and gives a Table.
SCENES = {
    "choosing": lambda make: make(mode=Mode.HOSTED),
    "start": lambda make: make(),
    "call": lambda make: make().spin(600).call("T").buy("E").buy("O").spin(Kind.PRIZE),
    "turn": lambda make: make().spin(600).call("Z").spin(900).call("T").buy("E"),
    "wrong": lambda make: make().spin(600).call("T").solve("a wrong answer " * 15),
    "skipped": lambda make: make().play("skip"),
    "mystery": lambda make: make().spin(Kind.MYSTERY).call("T"),
    "express": lambda make: make().spin(Kind.EXPRESS).call("T"),
    "riding": lambda make: make().spin(Kind.EXPRESS).call("T").play("ride"),
    "round_over": lambda make: make().spin(600).call("T").solve(),
    "tie_break": _tie_break,
    "toss_up_ready": lambda make: make(PRIME_TIME),
    "toss_up": lambda make: _toss_up(make).play("buzz", seat=1).solve("a wrong answer"),
    "toss_up_answer": lambda make: _toss_up(make).play("buzz", seat=1),
    "toss_up_won": lambda make: _toss_up(make).play("buzz", seat=1).solve(),
    "final_spin": _final_spin,
    "final_call": lambda make: _final_spin(make).spin(600),
    "final_solve": lambda make: _final_spin(make).spin(600).call("T"),
    "bonus_spin": lambda make: _finalist(make()),
    "bonus_pick": lambda make: _finalist(make()).spin(),
    "bonus_ready": lambda make: _finalist(make()).spin().pick("CDMO"),
    "bonus_solve": lambda make: _finalist(make()).spin().pick("CDMO").next(),
    "prize_spin": _classic_bonus,
    "won": lambda make: _classic_bonus(make).spin(Kind.PRIZE),
    "lost": lambda make: _finalist(make()).spin().pass_turn(),
    "turn_clock": lambda make: _ahead(make(turn_seconds=60)).spin(600).call("T"),
    "break": lambda make: make().spin(600).call("T").solve().next().play("pause"),
    "quit": lambda make: make().play("quit"),
}

# Each takes a spinner's Table.
SPINNER_SCENES = {
    "start": lambda table: table,
    "call": lambda table: table.spin(Kind.PRIZE),
    "turn": lambda table: table.spin(Kind.PRIZE).play("call", hits=3),
    "mystery": lambda table: table.spin(Kind.MYSTERY).play("call", hits=2),
    "express": lambda table: table.spin(Kind.EXPRESS).play("call", hits=2),
    "riding": lambda table: table.spin(Kind.EXPRESS).play("call", hits=2).play("ride"),
    "round_over": lambda table: table.spin(600).play("call", hits=2).play("right"),
    "bonus_spin": lambda table: table.play("right").play("finish"),
    "bonus_solve": lambda table: table.play("right").play("finish").play("spin"),
    "won": lambda table: table.play("right").play("finish").play("spin").play("right"),
    "put_away": lambda table: table.play("quit"),
}
