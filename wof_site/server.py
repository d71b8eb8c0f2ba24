"""Runs the site on uvicorn."""

import errno
import multiprocessing
import os
import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from django.conf import settings
from django.core.management import CommandError
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.supervisors import Multiprocess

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
        # Uvicorn lets replies finish before it stops, and a stream of events never does.
        if self.cycle and self.cycle.scope["path"].endswith("/events"):
            self.transport.abort()  # Closing would wait for a screen that has stopped reading.
        else:
            super().shutdown()


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # `socket.create_server` names no protocol, and asyncio then leaves Nagle's delay on.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name != "nt":  # On Windows this option would share a port that is in use.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is in use, perhaps by a game that is already running. "
                f"Stop that, or add --port {port % 65535 + 1}."
            ) from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    return listener


def configure(workers: int = 1) -> uvicorn.Config:
    return uvicorn.Config(
        "wof_site.asgi:application",
        workers=workers,
        http=HttpProtocol,
        ws="none",
        lifespan="off",
        proxy_headers=bool(settings.WOF_TRUSTED_PROXIES),
        forwarded_allow_ips=settings.WOF_TRUSTED_PROXIES,
        log_config=None,
        access_log=False,  # It would list private links.
        server_header=False,
        timeout_keep_alive=75,  # Longer than a proxy's usual minute, so the proxy hangs up first.
        timeout_graceful_shutdown=3,
        timeout_worker_healthcheck=30,
        callback_notify=_stop_if_orphaned if workers > 1 else None,
        timeout_notify=0,
    )


def run(listener: socket.socket, workers: int) -> None:
    config = configure(workers)
    with suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run(sockets=[listener])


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
