"""The buttons that open a running server to the local network, and close it again."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from socket import socket
from threading import Lock
from typing import Any

import uvicorn
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.core.management import CommandError
from django.http import HttpRequest, HttpResponse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.stage.responses import redirect_303
from games.visitors.this_machine import is_own_browser
from wof_site import network
from wof_site.views import error_response


@dataclass
class Lan:
    """Adds a listener for each network address to a server that listens on loopback."""

    server: uvicorn.Server
    port: int
    _listeners: dict[str, asyncio.Server] = field(default_factory=dict)
    _hosts_before: list[str] = field(default_factory=list)
    _lock: Lock = field(default_factory=Lock)

    @property
    def is_open(self) -> bool:
        return bool(self._listeners)

    def open(self) -> None:
        with self._lock:
            if self.is_open:
                return
            for address in network.lan_addresses():
                with suppress(CommandError):  # An adapter that is down has an address too.
                    self._run(self._listen(address, network.listen_on(address, self.port)))
            if not self.is_open:
                return
            self._hosts_before = settings.ALLOWED_HOSTS
            hosts = network.site_addresses("0.0.0.0", "0.0.0.0", self.port).hosts
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *hosts]
            settings.WOF_PHONE_URL = f"http://{next(iter(self._listeners))}:{self.port}"

    def close(self) -> None:
        with self._lock:
            if self.is_open:
                self._run(self._hang_up())
                settings.ALLOWED_HOSTS, settings.WOF_PHONE_URL = self._hosts_before, ""

    def _run(self, on_the_loop: Any) -> None:
        loop = self.server.servers[0].get_loop()
        asyncio.run_coroutine_threadsafe(on_the_loop, loop).result()

    async def _listen(self, address: str, listener: socket) -> None:
        config, state = self.server.config, self.server.server_state
        protocol: Any = config.http_protocol_class
        self._listeners[address] = await asyncio.get_running_loop().create_server(
            lambda: protocol(config, state, {}), sock=listener, backlog=config.backlog
        )
        self.server.servers.append(self._listeners[address])

    async def _hang_up(self) -> None:
        for listener in self._listeners.values():
            listener.close()
            self.server.servers.remove(listener)
        connections: list[Any] = list(self.server.server_state.connections)
        for connection in connections:
            if connection.server and connection.server[0] in self._listeners:
                connection.transport.abort()
        self._listeners.clear()


# Set by `wof serve`, if it is one process that only this machine can reach.
switch: Lan | None = None


def switch_for(request: HttpRequest) -> Lan | None:
    return switch if is_own_browser(request) else None


@require_POST
def change(request: HttpRequest, opens: bool) -> HttpResponse:
    if not (lan := switch_for(request)):
        raise PermissionDenied(_("Only a browser on the computer that runs the game can do that."))
    lan.open() if opens else lan.close()
    if opens and not lan.is_open:
        message = _("This computer is on no network. Join the phones' Wi-Fi, then try again.")
        return error_response(
            request, _("Phones cannot join yet"), message, status=503, retry_after=5
        )
    back = request.POST.get("next", "")
    is_ours = back.isprintable() and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect_303(back if is_ours else "/")
