"""What the stage's page has beyond its frame: the title, the dialogs and the way to the help."""

from dataclasses import replace

import pytest

from games.rules.state import Mode
from tests.games.rules.table import Table
from tests.puzzles.pages import soup


def dialogs(screen):
    return " ".join(
        " ".join(each.text.split()) for each in screen.page().select("[role=alertdialog]")
    )


def test_a_game_for_the_leaderboard_says_what_makes_it_casual(show):
    said = dialogs(show(Table()))
    assert said.count("off the main leaderboards") == 3
    assert "Casual" not in said
    assert "The bonus round then follows it." in said
    assert "the round starts over" in said


@pytest.mark.parametrize(
    ("table", "columns"),
    [({"mode": Mode.HOSTED}, {}), ({}, {"pasted": True}), ({"listed": True, "rounds": 1}, {})],
    ids=["hosted", "a pasted list", "in listed order"],
)
def test_a_game_that_is_never_listed_hears_nothing_of_leaderboards(show, table, columns):
    said = dialogs(show(Table(**table), **columns))
    assert "Undo the last move?" in said
    assert "Casual" not in said
    assert "leaderboard" not in said


def test_finishing_early_promises_no_bonus_round_when_there_is_none(show):
    table = Table()
    table.state = replace(table.state, rules=replace(table.state.rules, bonus=False))
    said = dialogs(show(table))
    assert "The best total then wins." in said
    assert "bonus round" not in said


def test_a_skip_in_listed_order_warns_that_the_game_may_get_shorter(show):
    assert "a round shorter" in dialogs(show(Table(listed=True, rounds=1)))


def test_a_lists_title_is_text_on_the_stage_and_in_the_tab(show):
    page = show(Table(), title="<b>Ann</b> & Bob").page()
    assert page.select_one("#game-title").text == "<b>Ann</b> & Bob"
    assert page.title.text == "<b>Ann</b> & Bob · Wheel of !Fortune"
    assert show(Table()).page().title.text == "Classic game · Wheel of !Fortune"


def test_how_to_play_is_told_the_way_back_but_never_the_desks_key(show):
    screen = show(Table(mode=Mode.HOSTED), desk_key="5ec2e7")
    for path in (screen.url, f"{screen.url}desk/5ec2e7/"):
        link = soup(screen.client.get(path)).find("a", string="How to play")
        assert link["href"] == f"/how-to-play/?back={screen.url}"
