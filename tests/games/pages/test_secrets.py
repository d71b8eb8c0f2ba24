"""Two games that differ only in a secret look the same, byte for byte."""

import re
from dataclasses import replace
from random import Random

import pytest

from games.rules import CLASSIC, SHOW
from games.rules.wedges import Kind
from tests.games.rules.table import Table
from tests.games.saved_table import new_bank

TWINS = ("BLACK CATS", "PRISM DOTS")
ONE_OFF = re.compile(r'(?<=name="csrfmiddlewaretoken" value=")\w+|(?<=data-seconds=")[\d.]+')


def everything_shown(screen, *replies):
    fetch = screen.client.get
    replies += (
        fetch(screen.url),
        fetch(screen.url, headers={"HX-Request": "true"}),
        fetch(f"{screen.url}?open=solve"),
        fetch(f"{screen.url}state.json"),
    )
    return [ONE_OFF.sub("", reply.text).replace(screen.id, "") for reply in replies]


@pytest.mark.parametrize("rules", [CLASSIC, SHOW], ids=["classic", "show"])
def test_two_puzzles_of_one_shape_look_the_same_until_a_letter_tells_them_apart(show, luck, rules):
    screens = [show(Table(answer, rules=rules, scores=[900] * 3)) for answer in TWINS]

    def both(action, lands_on=None, **fields):
        seen = []
        for screen in screens:
            if lands_on:
                luck.land_on(screen.saved.state.round.wheel, lands_on)
            seen.append(everything_shown(screen, screen.move(action, **fields)))
        return seen

    for first, second in (
        both("spin", Kind.DOLLARS),
        both("call", letter="T"),
        both("buy", letter="U"),
        both("call", letter="B"),
        both("solve", answer="green eggs"),
        both("spin", Kind.BANKRUPT),
        both("undo"),
        both("spin", Kind.DOLLARS),
    ):
        assert first == second
    first, second = both("call", letter="B")
    assert all(one != other for one, other in zip(first, second, strict=True))


def test_a_game_that_is_quit_keeps_its_answer(show):
    first, second = (show(Table(answer)) for answer in TWINS)
    assert everything_shown(first, first.move("quit")) == (
        everything_shown(second, second.move("quit"))
    )


def test_the_puzzles_to_come_do_not_show(show):
    first, second = (show(Table("FIRST ONE", answer, bonus=answer).solve()) for answer in TWINS)
    assert everything_shown(first) == everything_shown(second)


def test_the_envelope_shows_only_at_the_end(show):
    def finalist(seed):
        table = Table(rules=SHOW, totals=[900], bonus_seconds=None).to_bonus().spin()
        wheel = table.state.round.wheel
        shuffled = tuple(Random(seed).sample(wheel, len(wheel)))
        table.state = table.state.with_round(replace(table.state.round, wheel=shuffled))
        return show(table)

    screens = [finalist(seed) for seed in range(4)]

    def looks(action, **fields):
        return {str(everything_shown(screen, screen.move(action, **fields))) for screen in screens}

    assert len(looks("pick", letters="CDMA")) == 1
    assert len(looks("solve", answer="not this")) == 1
    assert len(looks("pass")) > 1


def test_the_mysterys_back_shows_only_at_the_flip(show, luck):
    seen, flipped = [], []
    for jackpot in (True, False):
        screen = show(Table(rules=SHOW, wheels=(2,)).spin(Kind.MYSTERY))
        luck.flip_to(jackpot=jackpot)
        seen.append(everything_shown(screen, screen.move("call", letter="T")))
        screen.move("flip")
        flipped.append(screen.state["players"][0]["score"])
    assert seen[0] == seen[1]
    assert flipped == [10_000, 0]


@pytest.mark.parametrize("is_open", [True, False])
def test_skip_shows_the_answer_only_of_a_bank_that_is_open_to_hosts(show, client, is_open):
    game = show(Table("JUKEBOX", "PUMPKIN"), bank=new_bank(3, open_to_hosts=is_open))
    pages = [game.move("skip").text, str(game.page()), game.state["status"]]
    game.move("quit")
    pages.append(client.get(f"{game.url}record/").text)
    assert all("Skipped" in page for page in pages)
    assert ["JUKEBOX" in page for page in pages] == [is_open] * 4
