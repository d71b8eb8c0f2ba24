from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from django.db import IntegrityError, transaction
from django.utils import timezone

from games import leaderboard
from games.models import BlockedWord, LeaderboardEntry
from games.play.deck import ListDeck
from games.rules import SHOW, bonus
from games.rules.state import Mode
from puzzles.services import delete_bank
from tests.games.leaderboard.winners import ONE_ROUND, Match, a_bank, entry, listed
from tests.games.saved_table import PEOPLE, new_list

pytestmark = pytest.mark.django_db

the_entry = LeaderboardEntry.objects.get


def won_by_a_computer():
    match = Match().reach_bonus(seat=2).give_to_a_computer(2)
    while not match.state.over:
        match.play("next")
    return match


def test_the_winner_is_listed_though_the_bonus_is_lost():
    Match().win(seat=1, score=700)
    won = the_entry()
    assert (won.name, won.score, won.board, won.bonus_won) == ("Foxes", 2800, "classic", False)
    assert (won.bank_name, won.day, won.against_computers) == (
        "Things",
        timezone.localdate(),
        False,
    )


def test_a_won_bonus_counts_in_the_score():
    match = Match().win(score=1000, bonus=True)
    assert the_entry().bonus_won
    assert the_entry().score == 4000 + bonus.award(match.state).dollars


def test_show_has_a_board_of_its_own():
    Match(SHOW).win(bonus=True)
    assert (the_entry().board, the_entry().rule_set) == ("show", "show")


@pytest.mark.parametrize(
    "match",
    [
        lambda: Match(ONE_ROUND),
        lambda: Match(players=PEOPLE[:2]),
        lambda: Match().play("skip"),
        lambda: Match().play("pass").play("undo"),
        lambda: Match().play("finish"),
    ],
    ids=["house rules", "two players", "a skip", "an undo", "finishing early"],
)
def test_a_bent_rule_makes_the_win_casual(match):
    match().win()
    assert (the_entry().board, the_entry().rule_set) == ("casual", "classic")


def test_a_casual_entry_remembers_that_it_was_show():
    Match(replace(SHOW, rounds=1)).win()
    assert (the_entry().board, the_entry().rule_set) == ("casual", "show")


def test_a_win_against_computers_is_noted():
    Match().reach_bonus(seat=0).give_to_a_computer(2).play("pass")
    assert (the_entry().board, the_entry().against_computers) == ("classic", True)


@pytest.mark.parametrize(
    "ended",
    [
        won_by_a_computer,
        lambda: Match(mode=Mode.HOSTED).win(),
        lambda: Match(bank=ListDeck.of(new_list(9))).win(),
        lambda: Match(SHOW, mode=Mode.SPINNER).win_round(0, 900).play("quit"),
        lambda: Match().win_round(0, 900).play("quit"),
    ],
    ids=["a computer's win", "hosted", "a pasted list", "the spinner", "quit"],
)
def test_some_games_are_never_listed(ended):
    match = ended()
    assert match.state.over
    assert not LeaderboardEntry.objects.exists()
    assert leaderboard.placing(match.id) is None


def test_a_pasted_list_stays_private_though_it_is_deleted_during_the_game():
    saved = new_list(9)
    match = Match(bank=ListDeck.of(saved))
    saved.delete()
    match.win()
    assert not LeaderboardEntry.objects.exists()


def test_an_entry_outlives_its_bank():
    match = Match().win()
    delete_bank(a_bank())
    assert the_entry().bank_name == "Things"
    assert leaderboard.placing(match.id).rank == 1


def test_the_database_takes_one_entry_for_a_game():
    match = Match().win()
    with pytest.raises(IntegrityError), transaction.atomic():
        leaderboard.record(match.game)
    assert LeaderboardEntry.objects.count() == 1


def test_a_word_blocked_during_the_game_hides_its_entry():
    match = Match()
    BlockedWord.objects.create(word="owls")
    match.win()
    assert the_entry().hidden
    assert leaderboard.placing(match.id) is None


def test_the_day_is_that_of_the_sites_time_zone(settings, monkeypatch):
    settings.TIME_ZONE = "Pacific/Auckland"
    monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 3, 31, 20, tzinfo=UTC))
    Match().win()
    assert (the_entry().day, the_entry().month) == (date(2030, 4, 1), date(2030, 4, 1))


def test_a_placing_gives_the_rank_on_the_games_own_board_and_a_link():
    listed(9000, 4001, 4000, 100, entry(50_000, board="show"), entry(50_000, hidden=True))
    match = Match().win(score=1000)
    pk = the_entry(game_id=match.id).pk
    assert leaderboard.placing(match.id) == leaderboard.Placing(
        3, "Classic", f"/leaderboard/?board=classic&entry={pk}#entry-{pk}"
    )
