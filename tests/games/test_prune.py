from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games import leaderboard, rules, service
from games.management.commands import prune as command
from games.models import Game, LeaderboardEntry, Move, Player, Round
from games.rules import Action
from games.spinner import services
from games.visitors.browsers import Visitor
from tests.games.leaderboard.winners import Match

pytestmark = pytest.mark.django_db


def prune(*options):
    call_command("prune", *options, stdout=(said := StringIO()))
    return said.getvalue().strip()


def left_for(days, match):
    Game.objects.filter(pk=match.id).update(moved_at=timezone.now() - timedelta(days))
    return match


def games_kept():
    return set(Game.objects.values_list("pk", flat=True))


def test_an_abandoned_game_goes_with_all_its_rows():
    left_for(91, Match().win_round(0, 500))
    assert prune() == "Removed 1 unfinished game with no move for 90 days."
    assert [rows.objects.count() for rows in (Game, Round, Player, Move)] == [0, 0, 0, 0]


def test_recent_games_finished_games_and_the_leaderboard_stay():
    won = left_for(999, Match().win())
    kept = [won, left_for(999, Match().play("quit")), left_for(89, Match())]
    assert prune() == "Removed 0 unfinished games with no move for 90 days."
    assert games_kept() == {match.id for match in kept}
    assert leaderboard.placing(won.id).rank == 1


def test_spinners_go_too_with_those_that_a_reset_put_away():
    services.reset(services.ensure_saved(services.current_spinner("a browser")))
    Game.objects.update(moved_at=timezone.now() - timedelta(91))
    assert prune().startswith("Removed 2 ")
    assert not games_kept()


def test_a_spinner_that_was_won_stays_as_any_finished_game_does():
    spinner = services.ensure_saved(services.current_spinner("a browser"))
    for move in (
        rules.Move(Action.SET_TOTAL, seat=1, amount=5),
        rules.Move(Action.FINISH, bonus=False),
    ):
        spinner = service.play(spinner.id, spinner.version, move, Visitor("a browser"))
    Game.objects.update(moved_at=timezone.now() - timedelta(91))
    prune()
    assert games_kept() == {spinner.id}


def test_a_move_starts_the_wait_over():
    match = left_for(200, Match()).play("pass")
    prune()
    assert games_kept() == {match.id}


def test_the_days_can_be_chosen_and_games_go_in_batches(monkeypatch):
    monkeypatch.setattr(command, "BATCH", 2)
    recent, *_ = [left_for(days, Match()) for days in (0, 2, 3, 4)]
    assert prune("--days", "1") == "Removed 3 unfinished games with no move for 1 day."
    assert games_kept() == {recent.id}


def test_a_dry_run_counts_and_removes_nothing():
    match = left_for(91, Match())
    assert prune("--dry-run") == "Would remove 1 unfinished game with no move for 90 days."
    assert games_kept() == {match.id}


def test_a_game_taken_up_again_while_pruning_stays(monkeypatch):
    match = left_for(91, Match())

    def after_a_move(ids, size):
        match.play("pass")
        return [ids]

    monkeypatch.setattr(command, "in_batches", after_a_move)
    assert prune().startswith("Removed 0 ")
    assert games_kept() == {match.id}


@pytest.mark.parametrize("days", ["0", "-5", "9" * 30])
def test_a_senseless_number_of_days_is_refused(days):
    with pytest.raises(CommandError, match="--days must be from 1 to"):
        prune(f"--days={days}")


def test_finished_games_go_only_when_that_is_asked_for():
    left_for(999, Match().win())
    recent = Match().play("quit")
    assert prune("--finished") == "Removed 1 game with no move for 90 days."
    assert games_kept() == {recent.id}
    assert LeaderboardEntry.objects.count() == 1
