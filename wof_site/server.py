"""Runs the site on uvicorn."""

import asyncio
import multiprocessing
import signal
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

import uvicorn
from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.supervisors import Multiprocess

from wof_site import network

LARGEST_HEADERS = 64 * 1024


class HttpProtocol(HttpToolsProtocol):
    """Limits the size of headers, which uvicorn does not, and ends streams at shutdown."""

    head_size: int | None = 0

    def on_headers_complete(self) -> None:
        self.head_size = None
        super().on_headers_complete()

    def on_message_begin(self) -> None:
        self.head_size = 0
        super().on_message_begin()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self.head_size is not None:
            self.head_size += len(data)
            if self.head_size > LARGEST_HEADERS and not self.transport.is_closing():
                self.send_400_response("The request's headers are too large.")

    def shutdown(self) -> None:
        # Uvicorn lets replies finish before it stops, and streams and held polls would not.
        if self.cycle and self.cycle.scope["path"].endswith(("/events", "/news")):
            self.transport.abort()  # Closing would wait for a screen that has stopped reading.
        else:
            super().shutdown()


def listen(host: str, port: int) -> socket.socket:
    if port:
        network.refuse_if_in_use(port)
    return network.listen_on(host, port)


def configure(workers: int = 1) -> uvicorn.Config:
    return uvicorn.Config(
        "wof_site.asgi:application",
        workers=workers,
        # With several workers, uvicorn takes the selector loop, which needs no mending.
        loop=f"{__name__}:windows_loop" if sys.platform == "win32" and workers == 1 else "auto",
        http=HttpProtocol,
        ws="none",
        lifespan="off",
        proxy_headers=bool(settings.WOF_TRUSTED_PROXIES),
        forwarded_allow_ips=settings.WOF_TRUSTED_PROXIES,
        log_config=None,
        access_log=False,  # It would list private links.
        server_header=False,
        timeout_keep_alive=130,  # Longer than Caddy's two minutes, so the proxy hangs up first.
        timeout_graceful_shutdown=3,
        timeout_worker_healthcheck=30,
        callback_notify=_stop_if_orphaned if workers > 1 else None,
        timeout_notify=0,
    )


def windows_loop() -> Any:
    windows: Any = asyncio  # These classes exist only there.
    return windows.ProactorEventLoop(keep_accepting(windows.IocpProactor()))


def keep_accepting(proactor: Any) -> Any:
    """Windows' loop stops listening if a client hangs up during an accept: python/cpython#93821."""
    accept_once = proactor.accept

    async def accept(listener: socket.socket) -> Any:
        while True:
            try:
                return await accept_once(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(0.01)

    proactor.accept = lambda listener: asyncio.ensure_future(accept(listener))
    return proactor


def run(listener: socket.socket, workers: int) -> None:
    from wof_site import lan  # A new worker imports this module before it loads the apps.

    config = configure(workers)
    with suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            server = uvicorn.Server(config)
            host, port = listener.getsockname()[:2]
            is_private = not (settings.WOF_PHONE_URL or settings.WOF_TRUSTED_PROXIES)
            if is_private and ip_address(host).is_loopback:
                lan.switch = lan.Lan(server, port)
            server.run(sockets=[listener])


async def _stop_if_orphaned() -> None:
    """The workers of a killed parent would hold the port against the next start."""
    parent = multiprocessing.parent_process()
    if parent and not parent.is_alive():
        signal.raise_signal(signal.SIGTERM)


def allow_many_connections() -> int:
    """How many screens a worker has open files for. A shell often allows as few as 256."""
    wanted = settings.WOF_MOST_SCREENS
    if sys.platform == "win32":
        return wanted
    import resource  # Not on Windows.

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS names no hard limit, but refuses a high one.
    for files in (max(65_536, 2 * wanted), hard, 24_576, 10_240):
        if 0 < soft < files:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
                soft = files
    # A quarter is left for pages, moves and the database.
    return wanted if soft == resource.RLIM_INFINITY else min(wanted, soft * 3 // 4)
