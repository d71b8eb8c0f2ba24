"""Takes the server's port."""

import errno
import os
import socket
from contextlib import suppress

from django.core.management import CommandError

from wof_site import network


def listen(host: str, port: int) -> socket.socket:
    listener = _new_socket(host)
    try:
        listener.bind((host, port))
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise _in_use(port) from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    return listener


def refuse_if_in_use(port: int) -> None:
    """On any address. macOS and Windows refuse only a second listener on the very same one."""
    for host in ("0.0.0.0", "127.0.0.1", "::", "::1", *network.lan_addresses()):
        with suppress(OSError), _new_socket(host) as trial:
            try:
                trial.bind((host, port))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise _in_use(port) from None


def _new_socket(host: str) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # `socket.create_server` names no protocol, and asyncio then leaves Nagle's delay on.
    made = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name != "nt":  # On Windows this option would share a port that is in use.
        made.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    return made


def _in_use(port: int) -> CommandError:
    return CommandError(
        f"Port {port} is in use, perhaps by a game that is already running. "
        f"Stop that, or add --port {port % 65535 + 1}."
    )
