"""The start form's rounds, order, bonus and minimum."""

from dataclasses import replace

import pytest

from games.models import LeaderboardEntry
from games.rules import CLASSIC
from tests.games.leaderboard.winners import Match
from tests.games.pages.test_start import bank, refusal, start  # noqa: F401
from tests.games.saved_table import new_bank, new_list
from tests.puzzles.pages import soup


def test_each_setting_reaches_the_game_and_the_next_one(client):
    first = start(client, rounds=11, order="listed", bonus="off", minimum=10_000)
    rules = replace(CLASSIC, rounds=11, listed=True, bonus=False, minimum=10_000)
    assert (first.saved.state.rules, first.saved.state.round.puzzle.answer) == (
        rules,
        "QUICK FOX 0",
    )
    first.move("quit")
    again = client.post(f"{first.url}again/").url.split("/")[2]
    assert Match.of_saved(again).state.rules == rules


def test_their_usual_values_may_be_spelled_out(client):
    assert start(client, order="shuffled", bonus="on", minimum=0).saved.state.rules == CLASSIC


@pytest.mark.parametrize(
    ("puzzles", "bonus", "rounds"), [(2, "", 1), (51, "", 50), (1, "off", 1), (50, "off", 50)]
)
def test_all_plays_every_puzzle_with_the_bonus_among_them(client, puzzles, bonus, rounds):
    rules = start(
        client, bank=new_bank(puzzles, "B").pk, rounds="all", bonus=bonus
    ).saved.state.rules
    assert (rules.rounds, rules.every_puzzle) == (rounds, True)


def test_all_leaves_out_the_puzzles_that_are_switched_off(client, bank):  # noqa: F811
    bank.puzzles.filter(answer__endswith="1").update(is_active=False)
    assert start(client, rounds="all").state["rounds"] == 9


@pytest.mark.parametrize(
    ("puzzles", "fields", "at", "says"),
    [
        (52, {"rounds": "all"}, "rounds", "would make 51 rounds, and a game has at most 50"),
        (51, {"rounds": "all", "bonus": "off"}, "rounds", "at most 50"),
        (60, {"rounds": 51}, "rounds", "1 to 50"),
        (1, {"rounds": "all"}, "bonus", "needs a second puzzle"),
        (3, {"bonus": "off"}, "bank", "at most 3 under Rounds"),
        (9, {"minimum": 10_001}, "minimum", "10000"),
        (9, {"minimum": "50-"}, "minimum", "whole number"),
        (9, {"order": "random"}, "order", "valid choice"),
    ],
)
def test_what_cannot_be_played_is_refused_beside_its_field(client, puzzles, fields, at, says):
    page = refusal(client, bank=new_bank(puzzles, "B").pk, **fields)
    assert says in page.select_one(f"#id_{at}_error").text
    assert page.select_one("#more-options").has_attr("open")


@pytest.mark.parametrize(("order", "entries"), [("", 1), ("listed", 0)])
def test_a_game_in_listed_order_is_not_on_the_leaderboard(client, order, entries):
    Match.of_saved(start(client, rounds=1, order=order).id).win()
    assert LeaderboardEntry.objects.count() == entries


def test_the_form_suggests_a_minimum_for_a_list_of_ones_own_only(client):
    new_list(9, copy_key="secret")
    start(client, rounds="all")
    page = soup(client.get("/?list=secret"))
    assert page.select_one("#id_minimum")["value"] == "1000"
    assert "at least $1,000" in page.select_one(".offer").text
    assert start(client, list="secret").saved.state.rules.minimum == 0
    start(client, list="secret", minimum=1000, order="listed", bonus="off")
    assert not soup(client.get("/")).select_one("#more-options").has_attr("open")


def test_an_empty_bank_is_not_offered(client):
    new_bank(0, "Empty", position=0)
    new_bank(9, "All off", position=1).puzzles.update(is_active=False)
    assert [each.text for each in soup(client.get("/")).select("#id_bank option")] == ["Phrases"]
    assert start(client).saved.bank_name == "Phrases"
