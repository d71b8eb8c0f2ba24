from random import Random
from unittest.mock import patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given, settings

from games import leaderboard, models, service
from games.play import storage
from games.rules import SHOW, Action, Move, Phase, Refused, events
from games.rules.state import Level, Mode
from games.rules.wedges import BANKRUPT, Kind
from games.service import NotYours, OldVersion
from games.visitors.browsers import Visitor
from tests.games.rules.chance import eventful_move, seeds, tables, wild_move
from tests.games.rules.table import Table
from tests.games.saved_table import BROWSER, SavedTable, at_once

pytestmark = pytest.mark.django_db
committing = pytest.mark.django_db(transaction=True)
MOST_QUERIES = 8


def on_the_clock():
    table = SavedTable.of(Table(rules=SHOW, totals=[900])).to_bonus()
    return table.spin().pick("CDMA").next()


def against_a_computer():
    return SavedTable.of(Table().deal("computer", [None, Level.EASY]))


def test_each_move_raises_the_version_by_one():
    table = SavedTable.of(Table(rules=SHOW))
    assert table.game.version == 1
    assert table.spin(600).call("T").game.version == 3
    assert service.load_current(table.game.id) == table.game


@settings(max_examples=15)
@given(tables(), seeds)
def test_a_refused_move_changes_no_row(unsaved, seed):
    table, rng = SavedTable.of(unsaved), Random(seed)
    for wild in (False, True) * 10:
        rows = table.rows()
        try:
            table.make(wild_move(table.view, rng) if wild else eventful_move(table, rng))
        except (Refused, NotYours):
            assert table.rows() == rows
        else:
            assert table.rows() != rows


@pytest.mark.parametrize("version", [-1, 0, 2, 5, 10**30])
def test_a_move_on_another_version_changes_nothing(version):
    table = SavedTable.of(Table(rules=SHOW)).spin(600).call("N").spin(600)
    rows = table.rows()
    with pytest.raises(OldVersion):
        table.make(Move(Action.CALL, letter="t"), version)
    assert table.rows() == rows


@pytest.mark.parametrize("visitor", [Visitor(), Visitor("another browser"), Visitor("", "guess")])
def test_someone_elses_game_is_not_theirs_to_move_in(visitor):
    table = SavedTable.of(Table())
    rows = table.rows()
    with pytest.raises(NotYours):
        table.make(Move(Action.QUIT), visitor=visitor)
    assert table.rows() == rows


def test_the_stage_of_a_hosted_game_cannot_make_the_hosts_moves():
    table = SavedTable.of(Table(mode=Mode.HOSTED)).next()
    with pytest.raises(NotYours):
        table.make(Move(Action.RIGHT), visitor=Visitor(BROWSER))
    assert table.play("right").phase is Phase.ROUND_OVER


@pytest.mark.parametrize("ending", ["quit", "pass"])
def test_no_move_changes_a_game_that_has_ended(ending):
    table = SavedTable.of(Table(mode=Mode.HOSTED)).to_bonus().next().play(ending)
    service.forbid_undo(table.game.id)
    rows = table.rows()
    assert {table.refusal(action) for action in Action} == {"This game is over."}
    assert table.rows() == rows


@committing
@pytest.mark.parametrize("action", [Action.SPIN, Action.PASS, Action.SKIP, Action.UNDO])
def test_a_move_sent_many_times_at_once_is_played_once(action):
    table = SavedTable.of(Table()).pass_turn().pass_turn()
    results = at_once(6, lambda: service.play(table.game.id, 3, Move(action), table.visitor))
    [played] = [result for result in results if not isinstance(result, OldVersion)]
    assert played == table.look().game
    assert (played.version, models.Move.objects.count()) == (4, 3)


def test_a_move_that_is_overtaken_while_it_is_worked_out_is_an_old_version():
    table = SavedTable.of(Table())
    stale = table.game
    rows = table.pass_turn().rows()
    with patch.object(storage, "load", return_value=stale), pytest.raises(OldVersion):
        table.make(Move(Action.SPIN), stale.version)
    assert table.rows() == rows


@committing
def test_a_move_that_fails_half_way_leaves_the_game_as_it_was():
    table = SavedTable.of(Table()).to_bonus()
    rows = table.rows()
    with patch.object(leaderboard, "record", side_effect=MemoryError), pytest.raises(MemoryError):
        table.pass_turn()
    assert table.rows() == rows
    assert table.pass_turn().phase is Phase.WON


@pytest.mark.parametrize(("answer", "score"), [(None, 40_900), ("WRONG", 900)])
def test_the_winner_is_listed_whether_the_bonus_is_won_or_lost(answer, score):
    table = SavedTable.of(Table(rules=SHOW, totals=[900])).to_bonus()
    table.spin(40_000).pick("CDMA").next().wait(30).solve(answer).wait(1).look()
    entry = models.LeaderboardEntry.objects.get()
    assert (entry.name, entry.score, entry.board) == ("Player 1", score, "show")
    assert entry.bonus_won is (answer is None)


def test_a_quit_game_has_no_winner():
    on_the_clock().play("quit").wait(60).look()
    assert not models.LeaderboardEntry.objects.exists()


def test_looking_changes_nothing_while_the_clock_runs():
    table = on_the_clock()
    rows = table.rows()
    assert table.wait(30).look().phase is Phase.BONUS_SOLVE
    assert table.rows() == rows


@pytest.mark.parametrize("seconds", [30.001, 365 * 86_400])
def test_time_up_is_a_loss_whenever_the_game_is_next_seen(seconds):
    table = on_the_clock().wait(seconds).look()
    assert (table.phase, table.totals[0]) == (Phase.WON, 900)
    assert table.events[0] == events.TimeRanOut(0)
    rows = table.rows()
    assert table.look().rows() == rows


@pytest.mark.parametrize("action", [Action.SOLVE, Action.UNDO, Action.QUIT])
def test_a_move_sent_after_the_clock_finds_the_bonus_lost(action):
    table = on_the_clock().wait(31)
    with pytest.raises(OldVersion):
        table.play(action, answer=table.answer)
    assert storage.load(table.game.id).state.phase is Phase.WON
    assert models.LeaderboardEntry.objects.get().score == 900


@committing
def test_many_screens_that_find_the_clock_out_end_the_game_once():
    table = on_the_clock()  # whose clock began in 1970
    seen = at_once(6, lambda: service.load_current(table.game.id))
    assert {(game.version, game.state.phase) for game in seen} == {
        (table.game.version + 1, Phase.WON)
    }
    assert models.LeaderboardEntry.objects.count() == 1


def test_a_computer_moves_when_the_table_goes_on():
    table = against_a_computer().pass_turn().next()
    assert isinstance(table.events[0], events.Spun)
    moves = models.Move.objects.order_by("version").values_list("seat", "action", "by_computer")
    assert list(moves) == [(0, "pass", False), (1, "spin", True)]


def test_nobody_plays_for_a_computer_but_the_table_keeps_its_own_moves():
    table = against_a_computer().pass_turn()
    assert "is a computer" in table.refusal("solve", answer=table.answer)
    assert table.play("quit").phase is Phase.QUIT


@committing
def test_a_move_within_a_round_takes_the_same_few_queries_however_long_the_game():
    table = SavedTable.of(Table(rules=SHOW, players=6, rounds=8, wheels=(5,)))

    def queries_of_a_turn():
        counts = []
        for move in (
            lambda: table.spin(Kind.MYSTERY),
            lambda: table.call("T"),
            lambda: table.flip(jackpot=True),
            lambda: table.buy("E"),
            lambda: table.spin(BANKRUPT),
            lambda: table.solve("WRONG"),
            table.pass_turn,
        ):
            with CaptureQueriesContext(connection) as queries:
                move()
            counts.append(len(queries))
        return counts

    at_first = queries_of_a_turn()
    for _ in range(6):
        for _ in range(20):
            table.pass_turn()
        table.solve().next()
    assert queries_of_a_turn() == at_first
    assert max(at_first) <= MOST_QUERIES
