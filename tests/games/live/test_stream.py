"""What a screen is sent, and when."""

import time
from dataclasses import replace
from unittest.mock import Mock

import pytest
from django.db import transaction

from games import models, service
from games.live import channel
from games.live.hub import hub
from games.play import notices
from games.rules import SHOW, Action, Move
from games.rules.wedges import Kind
from games.screens import parts
from puzzles.builtin import add_builtin_banks
from tests.games.live.screens import ask, eventually, id_of, screen
from tests.games.rooms.party import seat_guest
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable
from tests.site.visitor import Visitor


def test_every_screen_is_sent_the_movers_own_frame_rendered_once(site, monkeypatch):
    add_builtin_banks()
    with Visitor(site) as player:
        game = player.start_game()
        with screen(site, id_of(game)) as one, screen(site, id_of(game)) as other:
            monkeypatch.setattr(parts, "screen_of", rendered := Mock(wraps=parts.screen_of))
            # The watcher may catch a commit a moment before the mover has shown it.
            monkeypatch.setattr(channel.Channel, "refresh", Mock())
            reply = player.move(game, "spin", 1)
            assert (sent := one.next_frame()) == other.next_frame()
            assert sent.is_part_of(reply.text)
            assert rendered.call_count == 1


def test_moves_and_an_undo_come_in_order(site, table):
    with screen(site, table.game.id) as watcher:
        marks = []
        for move in (lambda: table.spin(600), lambda: table.call("T"), table.undo):
            move()
            marks.append(watcher.next_frame().mark)
    assert marks == ["2.0", "3.0", "4.0"]


def test_a_screen_hears_nothing_of_another_game(site, table):
    other = SavedTable.of(Table())
    with screen(site, table.game.id) as ours, screen(site, other.game.id) as theirs:
        other.spin(600)
        theirs.next_frame()
        table.pass_turn()
        assert ours.next_frame().cue("turn") == "1"


def test_a_move_that_is_rolled_back_is_never_shown(site, table):
    with screen(site, table.game.id) as watcher:
        with transaction.atomic():
            SavedTable(table.game.id).spin(600)
            transaction.set_rollback(True)
        table.pass_turn()
        frame = watcher.next_frame()
    assert (frame.mark, frame.cue("phase"), frame.cue("turn")) == ("2.0", "turn", "1")


@pytest.mark.parametrize("seen", ["1.0", "", "soon", "9" * 5000, "-1.0", "\0", "２.０"], ids=len)
def test_a_screen_that_is_behind_or_says_nonsense_gets_the_whole_stage(site, table, seen):
    with screen(site, table.game.id) as first:
        for _ in range(channel.SNAPSHOTS_KEPT):
            table.pass_turn()
            assert "wheel" not in first.next_frame().parts
        with screen(site, table.game.id, seen) as late:
            frame = late.next_frame()
    assert frame.mark == f"{table.game.version}.0"
    assert {"wheel", "board", "scoreboard"} <= frame.parts


def test_a_reconnecting_event_source_goes_on_from_its_last_event(site, table):
    table.pass_turn()
    with screen(site, table.game.id, headers={"Last-Event-ID": "2.0"}) as watcher:
        assert next(watcher.events).html == ""


def test_a_late_screen_is_told_the_bonus_clock_as_it_is_now(site, monkeypatch):
    monkeypatch.setattr(channel, "FRESH_SECONDS", 0.2)
    table = SavedTable.of(Table(rules=SHOW).to_bonus().spin().pick("CDMA"))
    table.now = time.time()
    with screen(site, table.game.id, str(parts.cursor_of(table.game))) as first:
        table.next()
        at_first = float(first.next_frame().cue("seconds"))
        time.sleep(channel.FRESH_SECONDS)
        with screen(site, table.game.id, f"{table.game.version - 1}.0") as late:
            assert float(late.next_frame().cue("seconds")) < at_first


def test_a_change_to_the_room_is_shown_and_spoils_no_move_in_flight(site, table):
    with screen(site, table.game.id) as watcher:
        with transaction.atomic():
            seat_guest(table.game.id, 1, "a phone")  # This opens the room.
        frame = watcher.next_frame()
        assert (frame.mark, "on a phone" in frame.html) == ("1.1", True)
        table.make(Move(Action.PASS), version=1)
        assert watcher.next_frame().mark == "2.1"


def test_a_change_that_alters_no_part_still_sends_an_event_that_is_not_empty(site, table):
    with screen(site, table.game.id) as watcher:
        for _ in range(2):
            notices.room_changed(table.game.id, rearranged=False)
            event = watcher.next_frame()
    assert (event.mark, event.parts) == ("1.2", {"cue"})


def test_changes_to_a_room_come_in_batches_and_a_move_waits_for_none(site, table, monkeypatch):
    monkeypatch.setattr(channel, "BATCH_SECONDS", 3600)
    with screen(site, table.game.id) as watcher:
        notices.room_changed(table.game.id)
        first = watcher.next_frame()
        assert (first.mark, "wheel" in first.parts) == ("1.1", False)
        for _ in range(20):
            notices.room_changed(table.game.id)
            time.sleep(0.01)  # time enough for a frame that should not come
        table.pass_turn()
        assert watcher.next_frame().mark == "2.21"


def test_the_last_change_of_a_batch_is_never_left_unsent(site, table):
    with screen(site, table.game.id) as watcher:
        for _ in range(5):
            notices.room_changed(table.game.id)
        marks = list(iter(lambda: watcher.next_frame().mark, "1.5"))
    assert len(marks) < 5


def test_a_move_that_crosses_a_change_to_the_room_shows_both(site, table):
    loaded_before = table.game
    with screen(site, table.game.id) as watcher:
        notices.room_changed(table.game.id)
        watcher.next_frame()
        service.play_loaded(loaded_before, 1, Move(Action.PASS), table.visitor)
        assert watcher.next_frame().mark == "2.1"


def test_a_line_break_in_a_hint_cannot_end_the_event(site):
    start = Table()
    puzzle = start.state.round.puzzle._replace(hint="one\r\rid: 9.9\rdata: two")
    start.state = start.state.with_round(replace(start.state.round, puzzle=puzzle))
    with screen(site, SavedTable.of(start).game.id, seen="") as watcher:
        frame = watcher.next_frame()
    assert (frame.mark, "data: two" in frame.html) == ("1.0", True)


def test_a_quiet_game_has_a_heartbeat_and_asks_proxies_not_to_buffer(site, table, monkeypatch):
    monkeypatch.setattr(channel, "HEARTBEAT_SECONDS", 0.01)
    with screen(site, table.game.id, headers={"Accept-Encoding": "gzip"}) as watcher:
        assert [next(watcher.events).html for _ in range(3)] == ["", "", ""]
        headers = watcher.reply.headers
    assert headers["Content-Type"] == "text/event-stream"
    assert headers["X-Accel-Buffering"] == "no"
    assert "no-store" in headers["Cache-Control"]
    assert "Content-Encoding" not in headers


def test_a_finished_game_ends_its_streams(site, table):
    with screen(site, table.game.id) as watcher:
        table.play("quit")
        assert [frame.cue("phase") for frame in watcher.frames_to_the_end()] == ["quit"]
        eventually(lambda: not hub.screens)
    assert ask(site, table.game.id, params={"seen": "2.0"}).status_code == 204
    assert 'data-phase="quit"' in ask(site, table.game.id, params={"seen": "1.0"}).text


def test_a_deleted_game_ends_its_streams(site, table):
    with screen(site, table.game.id) as watcher:
        models.Game.objects.all().delete()
        assert watcher.frames_to_the_end() == []
    assert ask(site, table.game.id).status_code == 404


def test_no_stream_or_poll_can_tell_two_hidden_answers_apart(site):
    def everything_sent(answer, bonus):
        table = SavedTable.of(Table(answer, bonus=bonus, rules=SHOW, rounds=2, wheels=(2,)))
        sent = []
        with screen(site, table.game.id, seen="") as watcher:
            for move in (
                lambda: None,
                lambda: table.spin(Kind.MYSTERY),
                lambda: table.call("T"),
                lambda: table.play("keep"),
                lambda: table.buy("E"),
                lambda: table.solve("A WRONG GUESS"),
                table.undo,
                lambda: notices.room_changed(table.game.id),
            ):
                move()
                sent += [watcher.next_frame().html, ask(site, table.game.id, "news").text]
        assert not any(table.game.desk_key in html or table.game.owner in html for html in sent)
        return [html.replace(table.game.id, "") for html in sent]

    one = everything_sent("BETTER LATE", bonus="QUICK BROWN FOX")
    assert one == everything_sent("KETTEN MOTE", bonus="LAZY DOG")
    assert one != everything_sent("BITTER LATE", bonus="QUICK BROWN FOX")


def test_no_stream_can_tell_two_bonus_answers_or_envelopes_apart(site):
    def everything_sent(bonus, seed):
        table = SavedTable.of(Table(bonus=bonus, rules=SHOW, seed=seed).to_bonus())
        envelope, sent = table.state.round.wheel[0], []
        with screen(site, table.game.id, seen="") as watcher:
            for move in (lambda: None, lambda: table.spin(envelope), lambda: table.pick("CDMA")):
                move()
                sent.append(watcher.next_frame().html.replace(table.game.id, ""))
        return sent, envelope

    (one, prize), (other, other_prize) = (
        everything_sent("BIG FOX", seed=1),
        everything_sent("WHY JOB", seed=2),
    )
    assert prize != other_prize
    assert one == other
