import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Semaphore

import httpx
import pytest

from games.opponents import vocabulary
from puzzles import workers
from puzzles.builtin import add_builtin_banks
from puzzles.languages import LANGUAGES
from tests.site.visitor import Visitor
from wof_site import asgi

CSRF = "0" * 32


@pytest.mark.django_db(transaction=True)
def test_lists_that_wait_for_a_worker_leave_the_page_threads_free(monkeypatch):
    waiting, done = Semaphore(0), Event()

    def run(*_args, seconds):
        workers.prepare_to_wait()
        waiting.release()
        done.wait(60)
        raise workers.Busy

    async def visit():
        transport, form = httpx.ASGITransport(asgi.application), {"csrfmiddlewaretoken": CSRF}
        async with httpx.AsyncClient(transport=transport, cookies={"csrftoken": CSRF}) as client:
            posts = [
                asyncio.create_task(
                    client.post("http://localhost/lists/new/", data=form | {"text": "owl"})
                )
                for _ in range(workers.MOST_JOBS)
            ]
            for _ in posts:
                assert await asyncio.to_thread(waiting.acquire, timeout=30)
            health = await client.get("http://localhost/healthz")
            were_waiting = not any(post.done() for post in posts)
            done.set()
            return health, were_waiting, await asyncio.gather(*posts)

    monkeypatch.setattr(workers, "run", run)
    health, were_waiting, replies = asyncio.run(visit())
    assert (health.status_code, were_waiting) == (200, True)
    assert {reply.status_code for reply in replies} == {503}


def test_moves_that_wait_for_a_word_list_hold_up_no_other_table(site, monkeypatch):
    add_builtin_banks()
    english = vocabulary.vocabulary_of(LANGUAGES["en"])
    waiting, done, prepare = Semaphore(0), Event(), workers.prepare_to_wait
    monkeypatch.setattr(vocabulary, "_loaded", {})
    monkeypatch.setattr(workers, "prepare_to_wait", lambda: (prepare(), waiting.release()))
    monkeypatch.setattr(workers, "run_alone", lambda *_, seconds: done.wait(60) and english)
    with Visitor(site) as player, ThreadPoolExecutor(8) as tables:
        other, solo = player.start_game(), player.start_game(solo="1")
        player.pass_turn(solo).raise_for_status()
        moves = [tables.submit(player.move, solo, "next", 2) for _ in range(8)]
        assert all(waiting.acquire(timeout=30) for _ in moves)
        assert player.pass_turn(other).status_code == 200
        assert not any(move.done() for move in moves)
        done.set()
        assert sorted(move.result().status_code for move in moves) == [200] + [409] * 7


@pytest.mark.django_db(transaction=True)
def test_visitors_who_do_not_read_their_replies_hold_no_thread():
    async def get(app):
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
            return (await client.get("http://localhost/favicon.ico")).status_code

    async def visit():
        replying, reads = asyncio.Semaphore(0), asyncio.Event()

        async def slow_reader(scope, receive, send):
            async def send_when_read(event):
                replying.release()
                await reads.wait()
                await send(event)

            await asgi.application(scope, receive, send_when_read)

        slow = [asyncio.create_task(get(slow_reader)) for _ in range(asgi.PAGE_THREADS + 1)]
        for _ in slow:
            await replying.acquire()
        quick = await get(asgi.application)
        reads.set()
        return {quick, *await asyncio.gather(*slow)}

    assert asyncio.run(asyncio.wait_for(visit(), 60)) == {204}
