import asyncio
import time
from threading import Event

import httpx

from wof_site import page_threads
from wof_site.page_threads import Pool, SharedQueue


class Site:
    """Notes what it is serving. `/stuck` waits until it is freed."""

    def __init__(self):
        self.now, self.most, self.order, self.freed = set(), 0, [], Event()

    def __call__(self, environ, start_response):
        self.now.add(path := environ["PATH_INFO"])
        self.most = max(self.most, len(self.now))
        self.order.append(path)
        self.freed.wait(30) if path == "/stuck" else time.sleep(0.005)
        self.now.remove(path)
        start_response("200 OK", [])
        return [b"page"]


async def get(app, path):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
        return (await client.get(f"http://localhost{path}")).text


def pools_with_one_queue(site):
    queue = SharedQueue(urgent=Pool(site, 1))
    return Pool(site, 1, queue), Pool(site, 1, queue)


def test_pools_that_share_a_queue_serve_one_at_a_time_and_by_turns(monkeypatch):
    monkeypatch.setattr(page_threads, "WAIT_FOR_AHEAD_SECONDS", 30)
    joins, games = pools_with_one_queue(site := Site())

    async def rush():
        await asyncio.gather(*(get(joins, f"/join{n}") for n in range(10)), get(games, "/game"))

    asyncio.run(rush())
    assert site.most == 1
    assert site.order[:3] == ["/join0", "/game", "/join1"]


def test_a_stuck_request_does_not_hold_up_the_other_pools_of_its_queue():
    joins, games = pools_with_one_queue(site := Site())

    async def visit():
        stuck = asyncio.create_task(get(joins, "/stuck"))
        while not site.now:
            await asyncio.sleep(0.001)
        pages = [await get(games, "/game") for _ in range(3)]
        was_stuck = not stuck.done()
        site.freed.set()
        return pages, was_stuck, await stuck

    assert asyncio.run(visit()) == (["page"] * 3, True, "page")


def test_a_visitor_who_does_not_read_a_reply_holds_no_place():
    pool = Pool(Site(), 1)

    async def visit():
        replying, reads = asyncio.Event(), asyncio.Event()

        async def slow_reader(scope, receive, send):
            async def send_when_read(event):
                replying.set()
                await reads.wait()
                await send(event)

            await pool(scope, receive, send_when_read)

        slow = asyncio.create_task(get(slow_reader, "/first"))
        await replying.wait()
        second = await asyncio.wait_for(get(pool, "/second"), 10)
        reads.set()
        return second, await slow

    assert asyncio.run(visit()) == ("page", "page")
