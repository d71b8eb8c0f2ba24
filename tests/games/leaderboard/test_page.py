from datetime import UTC, date, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games import leaderboard
from games.leaderboard.pagination import PAGE_SIZE
from games.play.deck import ListDeck
from games.rules.state import Mode
from puzzles.models import Bank
from tests.games.leaderboard.winners import Match, a_bank, entry, listed
from tests.games.saved_table import new_list
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


@pytest.fixture
def visit(client):
    def get(address="/leaderboard/", **query):
        reply = client.get(address, query or None)
        assert reply.status_code == 200
        return soup(reply)

    return get


def column(page, name):
    return [cell.text for cell in page.select(f".entry .{name}")]


def words(element):
    return " ".join(element.text.split())


def link(page, text):
    found = page.find("a", string=text)
    return found and found["href"]


def test_the_best_three_stand_on_the_podium_and_the_rest_below(visit):
    listed(100, 1_234_567, 9000, 9000, 500)
    page = visit()
    assert len(page.select(".top-three .entry")) == 3
    assert column(page, "score") == ["$1,234,567", "$9,000", "$9,000", "$500", "$100"]
    assert column(page, "rank") == ["1", "2", "2", "4", "5"]
    assert "5 wins by Classic rules" in words(page)


def test_an_entry_tells_of_its_win(visit):
    notes = {"bonus_won": True, "against_computers": True, "bank_name": "Food"}
    listed(
        entry(900, "Owls", "casual", rule_set="show", day=date(2020, 3, 4), **notes),
        entry(800, "Foxes", "casual", bank_name="Kids", day=date(2020, 5, 6)),
    )
    assert list(map(words, visit(board="casual").select(".notes"))) == [
        "Bonus won vs. computers Show Food Mar 4, 2020",
        "Classic Kids May 6, 2020",
    ]


@pytest.mark.parametrize("board", ["classic", "show", "casual"])
def test_each_board_ranks_apart(visit, board):
    listed(entry(3, "classic"), entry(2, "show", "show"), entry(1, "casual", "casual"))
    page = visit(link(visit(), board.title()))
    assert (column(page, "name"), column(page, "rank")) == ([board], ["1"])


def test_the_filters_add_up(visit, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 6, 15, 12, tzinfo=UTC))
    food = a_bank("Food")
    listed(
        entry(5, "Last June", day=date(2029, 6, 15), bank=food),
        entry(4, "May 31", day=date(2030, 5, 31)),
        entry(3, "June 1", day=date(2030, 6, 1), bank=food),
        entry(2, "Today"),
        entry(1, "Today on Food", bank=food),
    )
    page = visit(link(visit(), "This month"))
    assert column(page, "name") == ["June 1", "Today", "Today on Food"]
    page = visit(link(page, "Food"))
    assert column(page, "name") == ["June 1", "Today on Food"]
    page = visit(link(page, "Today"))
    assert (column(page, "name"), column(page, "rank")) == (["Today on Food"], ["1"])
    assert [on.text for on in page.select(".filters [aria-current]")] == [
        "Classic",
        "Today",
        "Food",
    ]


def test_the_pager_leads_down_and_up_again(visit):
    listed(*range(1, 51))
    top = visit()
    middle = visit(link(top, "Lower"))
    bottom = visit(link(middle, "Lower"))
    assert [column(page, "rank")[0] for page in (top, middle, bottom)] == ["1", "21", "41"]
    assert (link(top, "Higher"), link(bottom, "Lower")) == (None, None)
    assert not middle.select(".top-three")
    assert column(visit(link(bottom, "Higher")), "rank") == column(middle, "rank")
    assert column(visit(link(top, "Bottom")), "rank")[-1] == "50"
    assert visit(link(bottom, "Top")).main == top.main


@pytest.mark.parametrize("better", [0, 10, 19, 20, 300])
def test_a_winners_link_picks_out_the_entry_however_far_down(visit, better):
    listed(*range(5000, 5000 + better), *range(30))
    placing = leaderboard.placing(Match().win(seat=2).id)
    [picked] = visit(placing.url).select(".entry[aria-current]")
    assert placing.url.endswith(f"#{picked['id']}")
    assert picked.select_one(".name").text == "Otters"
    assert picked.select_one(".rank").text == str(better + 1) == str(placing.rank)


def test_a_hidden_entry_is_neither_shown_nor_ranked(visit):
    hidden, _ = listed(entry(900, "Twit", hidden=True), 500)
    page = visit(entry=hidden.pk)
    assert (column(page, "name"), column(page, "rank")) == (["Owls"], ["1"])


def test_an_empty_list_invites_a_game(visit):
    assert "Nobody has won a Classic game yet." in words(page := visit())
    assert (link(page, "Start a game"), link(page, "See every Classic win")) == ("/", None)
    page = visit(board="show", period="month", bank=a_bank("Food").pk)
    assert "Nobody has won a Show game on Food this month." in words(page)
    assert link(page, "See every Show win") == "/leaderboard/?board=show"


def test_names_are_shown_as_typed(visit):
    names = ["<b>x</b>", "Zoë", "李", "O'Neil", "=1+1", "🎉", '"><i>']
    listed(*(entry(100, name, bank_name=name) for name in names))
    assert column(visit(), "name") == column(visit(), "bank") == names


def test_nothing_private_reaches_the_page(visit):
    pasted = new_list(9, "Our spelling list")
    off = Bank.objects.create(name="Switched off", is_active=False)
    games = [
        Match().win(0),
        Match(bank=ListDeck.of(pasted)).win(1),
        Match(mode=Mode.HOSTED).win(2),
        Match(),
    ]
    secrets = [pasted.name, pasted.copy_key, "Switched off", "Foxes", "Otters", "/games/"]
    secrets += [key for game in games for key in (game.id, game.game.desk_key, game.answer)]
    for page in (visit(), visit(board="casual"), visit(leaderboard.placing(games[0].id).url)):
        assert not [secret for secret in secrets if secret in str(page)]
    assert visit(bank=off.pk).main == visit().main


@pytest.mark.parametrize("name", ["board", "period", "bank", "entry", "start", "before", "page"])
def test_a_senseless_parameter_is_passed_over(visit, name):
    listed(500, 400)
    huge = "9" * 18
    for value in ("", "x", "-1", "0", "\0", "²", "1\n", huge, huge * 9, f"{huge}-{huge}", "0-0"):
        assert column(visit(**{name: value}), "score") == ["$500", "$400"]


def test_no_page_counts_entries_or_skips_over_them(visit):
    entries = listed(*range(5 * PAGE_SIZE))
    mark = f"{entries[50].score}-{entries[50].pk}"
    with CaptureQueriesContext(connection) as queries:
        for query in ({}, {"start": mark}, {"before": mark}, {"entry": entries[50].pk}):
            visit(**query)
    reads = [each["sql"] for each in queries if "games_leaderboardentry" in each["sql"]]
    assert reads
    assert not [sql for sql in reads if "LIMIT" not in sql or "OFFSET" in sql or "COUNT" in sql]
