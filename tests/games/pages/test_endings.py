"""A round's end and the game's, as a page without JavaScript has them."""

from games.rules import SHOW
from games.rules.rulebook import RULEBOOKS
from games.rules.wedges import Kind
from games.stage.cards import takings
from games.stage.podiums import place_of
from tests.games.rules.table import Table


def said(page, selector):
    return [" ".join(each.text.split()) for each in page.select(selector)]


def test_a_rounds_end_adds_up_what_was_banked_and_drains_what_was_lost(show):
    table = Table(rules=SHOW, minimum=5000, scores=[0, 600, 0]).spin(Kind.GIFT).call("B").solve()
    page = show(table).page()
    assert table.totals == [5000, 0, 0]
    assert said(page, ".takings h2") == ["Player 1 +$5,000"]
    assert said(page, ".parts li") == [
        "Round money $500",
        "Gift $1,000",
        "Up to the minimum $3,500",
    ]
    assert said(page, ".losses li") == ["Player 2 −$600"]
    assert said(page, ".draining bdi") == ["Player 2"]
    assert said(page, ".score") == ["$500", "$0", "$0"]


def test_the_minimum_is_not_named_when_it_added_nothing():
    assert takings(Table(minimum=700, scores=[700]).solve().view, 0) == [("Round money", 700)]


def test_a_toss_up_banks_its_value():
    table = Table(rules=RULEBOOKS["quickfire"]).next().play("buzz", seat=1).solve()
    assert takings(table.view, 1) == [("Toss-up", table.totals[1])]


def test_a_toss_up_that_nobody_won_names_no_winner(show):
    table = Table(rules=RULEBOOKS["quickfire"], players=2).next()
    table.play("buzz", seat=0).pass_turn().play("buzz", seat=1).pass_turn()
    assert said(show(table).page(), ".card") == ["No winner this time."]


def test_level_totals_share_a_place_and_the_next_is_left_out(show):
    table = Table(players=4, totals=[100, 900, 300, 300], rounds=1)
    page = show(table.to_bonus().pick("JZQU").pass_turn()).page()
    assert said(page, ".podium .place") == ["4", "1", "2", "2"]
    assert [step["data-place"] for step in page.find(id="places")("li")] == list("1224")


def test_whoever_lost_the_tie_break_is_second_with_the_same_total():
    table = Table(totals=[500, 500, 0], rounds=1).solve().next().pass_turn().solve().next()
    view = table.pick("JZQU").pass_turn().view
    assert [place_of(seat, view) for seat in range(3)] == [2, 1, 3]
