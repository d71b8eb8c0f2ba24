from datetime import timedelta
from random import Random
from unittest.mock import Mock

import pytest
from django.utils import timezone

from games.models import Game, RateLimitCounter, Room
from games.rooms import code_throttle, codes
from tests.games.rooms.party import Party, browser
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db

WRONG = "BBBBB"  # a code repeats no letter
SCHOOL = "203.0.113.7"


def status(client, code, **more):
    return client.get("/join/", {"code": code, **more}).status_code


def use_up_the_guesses_of(address):
    for _ in range(code_throttle.ADDRESS_LIMIT.times):
        code_throttle.ADDRESS_LIMIT.take(address)


def test_a_code_has_no_vowel_no_digit_and_nothing_rude():
    rng = Random(0)
    made = {codes.new_code(rng) for _ in range(20_000)}
    assert len(made) > 19_500
    assert set("".join(made)) == set("BCDFGHJKLMNPQRSTVWXZ")
    assert not [code for code in made for rude in ("FCK", "SHT", "CNT", "WTF") if rude in code]


@pytest.mark.parametrize("typed", ["bcdhm", " BCD HM ", "b-c-d-h-m", "ＢＣＤＨＭ"])
def test_a_code_may_be_typed_in_any_case_and_spacing(typed):
    assert codes.read_code(typed) == "BCDHM"


@pytest.mark.parametrize("typed", ["BCDH", "BCDHMP", "BCDH0", "HELLO", "<b>"])
def test_what_cannot_be_a_code_is_explained_kept_and_not_counted(typed):
    reply = browser("guest").get("/join/", {"code": typed})
    assert (reply.status_code, soup(reply).select_one("#code")["value"]) == (422, typed)
    assert "5 letters" in reply.text
    assert not RateLimitCounter.objects.exists()


def test_a_game_keeps_its_code():
    party = Party()
    assert party.code == party.code != Party().code


def test_a_code_lasts_between_games_and_ends_when_the_game_is_removed():
    party = Party()
    code = party.code
    party.play().play("quit")
    assert status(browser("guest"), code) == 200
    party.table.post(f"{party.url}remove/")
    assert status(browser("guest"), code) == 404


def test_a_code_lapses_after_an_idle_day_until_the_stage_shows_it_again():
    party = Party()
    code, long_ago = party.code, timezone.now() - timedelta(hours=25)
    Room.objects.update(code_shown_at=long_ago)
    assert status(browser("guest"), code) == 200
    Game.objects.update(moved_at=long_ago)
    assert status(browser("guest"), code) == 404
    party.table.get(f"{party.url}phones/")
    assert status(browser("guest"), code) == 200


def test_a_new_game_takes_over_a_lapsed_code_but_never_a_living_ones(monkeypatch):
    living, ended = Party(), Party()
    drawn = [living.code, ended.code]
    long_ago = timezone.now() - timedelta(hours=25)
    Room.objects.filter(game=ended.id).update(code_shown_at=long_ago)
    Game.objects.filter(pk=ended.id).update(moved_at=long_ago)
    monkeypatch.setattr(codes, "new_code", Mock(side_effect=drawn))
    assert [living.code, Party().code] == drawn


def test_a_browser_that_keeps_guessing_has_to_wait_even_with_a_right_code():
    party, guesser = Party(), browser("guesser")
    assert [status(guesser, WRONG) for _ in range(11)] == [404] * 10 + [429]
    assert status(guesser, party.code) == 429
    assert status(browser("neighbour"), party.code) == 200
    RateLimitCounter.objects.update(expires_at=timezone.now())
    assert status(guesser, party.code) == 200


def test_right_codes_are_never_counted():
    code, phone = Party().code, browser("phone")
    assert {status(phone, code) for _ in range(15)} == {200}


def test_dropping_the_cookie_buys_a_guesser_nothing():
    code = Party().code
    tries = [status(browser(f"guess {n}", SCHOOL), WRONG) for n in range(201)]
    assert tries == [404] * 200 + [429]
    assert status(browser("one more", SCHOOL), code) == 429
    assert status(browser("elsewhere", "203.0.113.8"), code) == 200


def test_a_class_gets_into_the_game_on_its_own_stage_whatever_a_joker_has_guessed():
    party = Party()
    use_up_the_guesses_of(SCHOOL)
    browser("table", SCHOOL).get(f"{party.url}phones/")
    assert party.ask_for_seat(browser("pupil", SCHOOL), 0).status_code == 303


def test_one_scan_of_the_qr_code_lets_the_rest_of_the_class_type_the_code():
    code = Party().code
    use_up_the_guesses_of(SCHOOL)
    assert status(browser("forger", SCHOOL), code, seal=code_throttle.signature_of(WRONG)) == 429
    assert status(browser("scanner", SCHOOL), code, seal=code_throttle.signature_of(code)) == 200
    assert status(browser("typist", SCHOOL), code) == 200
