import asyncio
from threading import Event, Semaphore

import httpx
import pytest

from puzzles import workers
from wof_site import asgi

CSRF = "0" * 32


@pytest.mark.django_db(transaction=True)
def test_lists_that_wait_for_a_worker_leave_the_page_threads_free(monkeypatch):
    waiting, done = Semaphore(0), Event()

    def run(*_args, seconds):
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
