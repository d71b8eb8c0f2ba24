"""Time in a saved game: tiles, deadlines, undo and computers."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from games import models, service
from games.play import schedule, vocabularies
from games.rules import QUICKFIRE, Action, Move, Phase, Refused
from games.rules.rulebook import Pace
from games.rules.state import Level, Mode
from tests.games.rules.table import PHRASE, Table
from tests.games.saved_table import SavedTable

pytestmark = pytest.mark.django_db

WELL_KNOWN = "HAPPY BIRTHDAY TO YOU"


def toss_up(computer=None, **options):
    table = Table(WELL_KNOWN if computer else PHRASE, rules=QUICKFIRE, **options)
    table.state = table.state.with_player(replace(table.state.players[2], computer=computer), 2)
    return SavedTable.of(table)


def turned(table):
    return table.view.toss_up.turned


def moves(table):
    logged = models.Move.objects.filter(game=table.game.id).order_by("version")
    return list(logged.values_list("action", "seat", "by_computer"))


def test_a_tile_that_time_turns_writes_nothing():
    table = toss_up().next()
    before = table.rows()
    assert (turned(table.wait(7.5).look()), table.game.version, table.rows()) == (7, 2, before)


def test_deadlines_that_passed_unseen_are_each_applied_once():
    table = toss_up().next().buzz(1).wait(3600).look().look()
    assert (table.phase, table.game.version) == (Phase.ROUND_OVER, 5)
    assert table.view.toss_up.locked_out == (1,)


def test_an_answer_that_comes_late_is_not_played():
    table = toss_up().next().buzz(1).wait(20.5)
    with pytest.raises(service.OldVersion):
        table.solve()
    assert (table.look().totals, table.view.active_seats) == ([0, 0, 0], (0, 2))


def test_a_buzz_on_an_older_version_of_the_same_toss_up_counts():
    table = toss_up().next().next().buzz(0).solve("no idea")
    assert table.make(Move(Action.BUZZ, seat=1), version=2).turn == 1
    assert moves(table)[-1] == ("buzz", 1, False)


@pytest.mark.parametrize("version", [2, 4, 7])
def test_a_buzz_on_a_version_of_no_toss_up_or_another_does_not(version):
    table = toss_up().next().buzz(0).solve().next().next()
    with pytest.raises(service.OldVersion):
        table.make(Move(Action.BUZZ, seat=1), version=version)


def test_a_buzz_that_a_tile_overtakes_while_it_is_worked_out_still_counts():
    table, save = toss_up().next(), service.storage.save

    def turn_a_tile_first(*arguments):
        with patch.object(service.storage, "save", save):
            SavedTable(table.game.id).next()
        patched.side_effect = save
        return save(*arguments)

    # Without the savepoint, whose rollback would take the tile back too.
    with (
        patch.object(service.storage, "save", side_effect=turn_a_tile_first) as patched,
        patch.object(service, "transaction"),
    ):
        table.buzz(1)
    assert (table.phase, turned(table), table.game.version) == (Phase.TOSS_UP_ANSWER, 1, 4)


@pytest.mark.parametrize(
    "play",
    [
        pytest.param(lambda table: table.buzz(1), id="a buzz"),
        pytest.param(lambda table: table.buzz(1).wait(3600).look(), id="a buzz with no answer"),
        pytest.param(lambda table: table.next(), id="a tile"),
        pytest.param(lambda table: table.play("skip"), id="a skip"),
        pytest.param(lambda table: table.play("quit"), id="quitting"),
    ],
)
def test_undo_brings_back_the_tiles_as_they_stood_and_they_go_on(play):
    table = toss_up().next().wait(5.5).look()
    models.Game.objects.update(pasted=True)  # so that its end can be undone
    board = table.board
    play(table).wait(0.3).undo().look()
    assert (table.phase, table.board, table.view.active_seats) == (Phase.TOSS_UP, board, (0, 1, 2))
    assert turned(table.wait(1).look()) == 6


@pytest.mark.parametrize("answer", [PHRASE, "no idea"])
def test_undo_takes_back_an_answer_and_gives_the_time_again(answer):
    table = toss_up().next().wait(5).buzz(1).wait(15).solve(answer).wait(4).undo().wait(19).look()
    assert (table.phase, table.turn, turned(table)) == (Phase.TOSS_UP_ANSWER, 1, 5)
    assert (table.totals, table.state.starter) == ([0, 0, 0], None)


def test_undoing_a_correction_leaves_the_tiles_running():
    table = toss_up(mode=Mode.HOSTED).next().next().wait(2).play("set_total", seat=0, amount=5)
    assert turned(table.wait(3).undo()) == 5


def test_next_plays_a_computers_buzz_before_another_tile_and_then_its_answer():
    table = toss_up(Level.HARD, pace=Pace.OFF).next()
    vocabularies.load("en")
    assert schedule.next_due(table.game, 0) is None
    while table.phase is Phase.TOSS_UP:
        before = turned(table)
        table.next()
    assert (turned(table), moves(table)[-1]) == (before, ("buzz", 2, True))
    assert 1 < table.view.hidden_tiles < table.view.toss_up.tiles
    # It buzzes on a fair guess, which may be wrong.
    assert moves(table.next())[-1] == ("solve", 2, True)


def test_nobody_buzzes_for_a_computer():
    with pytest.raises(Refused, match="makes its own moves"):
        toss_up(Level.EASY).next().buzz(2)


def follow(table):
    """Wake when the clock says to, as a process with a screen does, until a move is due."""
    vocabularies.load("en")
    game, now = replace(table.game, moved_at=0.0), 0.0
    while not (move := schedule.due_move(game.at(now), now)):
        now = schedule.next_due(game.at(now), now) + 0.001
    return move, now


def test_a_computer_buzzes_a_persons_reaction_time_after_the_tile_that_told_it():
    by_hand = toss_up(Level.HARD, pace=Pace.OFF).next()
    while by_hand.phase is Phase.TOSS_UP:
        by_hand.next()
    move, when = follow(toss_up(Level.HARD).next())
    assert move == Move(Action.BUZZ, seat=2)
    assert 0.8 <= when - turned(by_hand) <= 1.41


def test_a_computers_turn_is_due_after_a_pause_but_looking_does_not_play_it():
    table = Table()
    table.state = table.state.with_player(replace(table.state.player, computer=Level.EASY))
    saved = SavedTable.of(table)
    assert follow(saved) == (Move(Action.SPIN), pytest.approx(schedule.AFTER_A_NEW_ROUND, abs=0.01))
    assert saved.wait(10**10).look().game.version == 1
