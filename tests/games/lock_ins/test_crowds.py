"""What keeps a full room's lock-ins from holding up moves."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event, Semaphore

from games.live import channel
from games.lock_ins import services
from puzzles.builtin import add_builtin_banks
from tests.games.live.screens import screen
from tests.games.lock_ins.hall import Hall
from tests.site.visitor import Visitor
from wof_site.asgi import PAGE_THREADS


def test_every_screen_hears_of_a_lock_in_though_only_a_few_at_a_time(site, monkeypatch):
    monkeypatch.setattr(channel, "SCREENS_AT_A_TIME", 2)
    hall = Hall()
    with ExitStack() as stack:
        seen = f"1.{hall.game.room_changes}"
        screens = [stack.enter_context(screen(site, hall.id, seen)) for _ in range(5)]
        hall.lock_in("Ann", "a guess")
        frames = [each.next_frame() for each in screens]
    assert {frame.page.select_one("#along").text.strip() for frame in frames} == {"1 locked in"}
    assert {frame.mark.partition(".")[0] for frame in frames} == {"1"}


def test_a_move_waits_for_no_lock_in(site, monkeypatch):
    begun, done = Semaphore(0), Event()

    def slow_lock_in(*_args):
        begun.release()
        done.wait(60)
        return 100

    monkeypatch.setattr(services, "lock_in", slow_lock_in)
    add_builtin_banks()
    with Visitor(site) as player, ThreadPoolExecutor(20) as phones:
        game = player.start_game()
        form = {"csrfmiddlewaretoken": player.cookies["csrftoken"]}
        sent = [phones.submit(player.post, f"{game}lock-in/", data=form) for _ in range(20)]
        assert all(begun.acquire(timeout=30) for _ in range(PAGE_THREADS))
        assert player.move(game, "pass", 1).status_code == 200
        assert not any(each.done() for each in sent)
        done.set()
        assert {each.result().status_code for each in sent} == {200}
