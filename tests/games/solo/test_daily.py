from datetime import UTC, date, datetime
from random import Random

import pytest
from django.test import Client
from django.utils import timezone

from games.models import PuzzleList, PuzzleSet
from games.solo import daily
from puzzles import chance
from puzzles.models import BuiltinBankVersion
from tests.games.saved_table import new_bank, new_list
from tests.games.solo.player import WORDS, Solo, go_forward, text_of
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db

ANSWERS = ["QUICK BROWN FOX", "BETTER LATE THAN NEVER", "SILVER LINING", "PIECE OF CAKE"]


@pytest.fixture(autouse=True)
def bank():
    bank = new_bank(ANSWERS)
    BuiltinBankVersion.objects.update_or_create(slug="general", defaults={"bank": bank})
    return bank


def test_everyone_gets_one_puzzle_and_the_same_spins_with_no_name_or_password(settings):
    settings.WOF_SITE_PASSWORD = "sesame"
    one, other = Solo("/daily/").spin().spin(), Solo("/daily/").spin().spin()
    assert one.url != other.url
    assert (one.state, one.state["rounds"]) == (other.state, 1)


def test_a_browser_has_one_try():
    game = Solo("/daily/").play("pass")
    assert game.client.post(f"{game.url}remove/").status_code == 403
    assert Solo("/daily/", game.client).url == game.url


def test_the_page_shows_the_answer_only_to_whoever_has_finished():
    game = Solo("/daily/").solve()
    assert game.answer.replace(" ", "") in text_of(game.client.get("/daily/"))
    assert game.answer.split()[0] not in Client().get("/daily/").text
    assert Client().get(f"/practice/{PuzzleSet.objects.get().key}/").status_code == 404


def test_none_repeats_until_the_bank_is_used_up(monkeypatch):
    days = []
    for _ in range(8):
        days.append(Solo("/daily/").answer)
        go_forward(monkeypatch, days=1)
    assert sorted(days[:4]) == sorted(days[4:]) == sorted(ANSWERS)


def test_a_days_puzzle_and_spins_do_not_follow_from_its_date(monkeypatch):
    drawn = []
    for seed in range(6):
        monkeypatch.setattr(chance, "rng", Random(seed))
        drawn.append(daily.of_the_site("en"))
        PuzzleSet.objects.all().delete()
    assert len({day.puzzles for day in drawn}) > 1
    assert len({day.seed for day in drawn}) == 6


def test_the_day_is_the_sites(monkeypatch, settings):
    settings.TIME_ZONE = "Pacific/Auckland"
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 3, 1, 12, tzinfo=UTC))
    assert daily.of_the_site("en").last_day == date(2027, 3, 2)


def test_each_language_has_its_own_or_else_the_english_one():
    spanish = new_bank(["BUENOS DÍAS"], name="Frases", language="es")
    BuiltinBankVersion.objects.update_or_create(slug="spanish", defaults={"bank": spanish})
    BuiltinBankVersion.objects.filter(slug="french").delete()
    games = [Solo("/daily/", Client(headers={"Accept-Language": code})) for code in ("es", "fr")]
    assert [game.state["language"] for game in games] == ["es", "en"]


def test_with_its_bank_switched_off_the_page_says_that_there_is_none(bank):
    bank.is_active = False
    bank.save()
    assert "There is no daily puzzle here" in text_of(Client().post("/daily/"))


def test_a_streak_counts_solved_days_and_ends_at_a_miss_or_a_gap(monkeypatch):
    client, streaks = Client(), []
    for days, action in [(0, "solve"), (1, "solve"), (1, "pass"), (1, "solve"), (2, "solve")]:
        go_forward(monkeypatch, days)
        before = client.get("/daily/").context["streak"]
        game = Solo("/daily/", client)
        streaks.append((before, game.play(action, answer=game.answer).page.context["streak"]))
    assert streaks == [(0, 1), (1, 2), (2, 0), (0, 1), (0, 1)]


def test_a_puzzle_begun_before_midnight_can_be_finished(monkeypatch):
    game = Solo("/daily/")
    go_forward(monkeypatch, days=1)
    assert "100 ★" in text_of(game.solve().page)


def test_it_tells_how_todays_players_did():
    Solo("/daily/").solve(), Solo("/daily/").solve(), Solo("/daily/").spin().solve()
    Solo("/daily/").play("pass"), Solo("/daily/").spin()
    figures = " ".join(soup(Client().get("/daily/")).select_one("#figures").get_text().split())
    assert figures.startswith("4 players have finished it 100 ★ 50% 85 ★ 25% 70 ★ 0%")
    assert figures.endswith("Missed 25%")


def test_the_result_to_paste_gives_away_no_letter():
    page = Solo("/daily/").spin().solve("not this").solve().page
    assert soup(page).select_one("#to-send").get_text().splitlines() == [
        f"Wheel of !Fortune · {timezone.localdate()}",
        "🎡❌✅ 70 ★",
        "http://testserver/daily/",
    ]


def test_a_list_runs_as_a_private_daily_puzzle_in_its_order_until_it_is_switched_off(monkeypatch):
    private = f"/lists/edit/{new_list(WORDS).edit_key}/"
    Client().post(f"{private}daily/", {"daily": "on"})
    link, days = f"/daily/{PuzzleList.objects.get().daily_key}/", []
    for gap in (1, 3, 1, 1):
        days.append((game := Solo(link).solve()).answer)
        go_forward(monkeypatch, gap)
    assert days == [*WORDS, WORDS[0]]
    assert link in game.page.text
    assert game.client.post(f"{game.url}challenge/").status_code == 403
    Client().post(f"{private}daily/", {"daily": "off"})
    assert Client().get(link).status_code == 404


def test_a_challenge_from_the_daily_puzzle_is_not_among_its_figures():
    game = Solo("/daily/").solve()
    link = game.client.post(f"{game.url}challenge/")["Location"]
    assert Solo(link, name="Ben").solve().answer == game.answer
    assert "1 player has finished it" in text_of(game.page)
