"""The app that scripts/bundle builds. A double click serves the game; arguments go to `wof`."""

import multiprocessing
import os
import secrets
import subprocess
import sys
import time
import traceback
import webbrowser
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Event, Thread

from django.core.management import CommandError, call_command
from django.utils.html import format_html

from puzzles import workers
from wof_site import cli, environment, network, running

DOUBLE_CLICK = "--double-click"
# Spare ports are tried in order, so that links that were given out work again next time.
PORTS_TO_TRY = 10
BROWSER_WAIT_SECONDS = 60
# In English, and with no template: the settings may be what failed.
FAILURE_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Wheel of !Fortune could not start</title>
<body style="max-width: 40em; margin: 15vh auto; padding: 1em; font: 1.2rem/1.4 system-ui;
  color: #fff8e7; background: #160830">
<h1>Wheel of !Fortune could not start</h1>
<p style="padding: 1em; border-left: 0.3em solid #ff7a7a; background: #5a1740;
  white-space: pre-wrap; overflow-wrap: anywhere">{}</p>
<p>Once that is put right, open the app again.</p>
"""


def main() -> None:
    multiprocessing.freeze_support()
    _restore_environment()
    match sys.argv[1:]:
        case [workers.ARGUMENT, *locale_paths]:
            workers.serve(locale_paths)
        case [] if sys.platform != "linux":
            # macOS ignores a double click while the app's first process lives, and Windows
            # would keep a console window open for it.
            _detach([sys.executable, DOUBLE_CLICK])
        case arguments if arguments in ([], [DOUBLE_CLICK]):
            _double_click()
        case _:
            cli.main()


def _restore_environment() -> None:
    """A browser must not load the app's libraries. The app's own processes find them again."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    os.environ.pop("LD_LIBRARY_PATH", None)
    if before := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = before


def _double_click() -> None:
    try:
        with cli.plain_errors():
            _serve_or_open()
    except SystemExit as stop:
        if isinstance(stop.code, str):
            _show_failure(stop.code)
        raise
    except Exception:
        _show_failure(traceback.format_exc())
        raise


def _serve_or_open() -> None:
    cli.set_up_django()
    from wof_site import owner  # Needs the apps loaded.

    while True:
        with running.claim() as is_first:
            if is_first:
                owner.key = secrets.token_urlsafe()
                call_command("serve", port=_free_port())
                break
        if link := running.link():
            webbrowser.open(link)
            return
        time.sleep(0.2)
    if owner.wants_restart:
        command = [sys.executable, *sys.orig_argv[1:]]
        # Windows' execv splits a path at its spaces.
        _detach(command) if sys.platform == "win32" else os.execv(sys.executable, command)


def _free_port() -> int:
    first = environment.number("PORT", 8000, most=65535)
    for port in range(first, min(first + PORTS_TO_TRY, 65536)):
        with suppress(CommandError):
            network.refuse_if_in_use(port)
            network.listen_on("127.0.0.1", port).close()  # Windows reserves some ports.
            return port
    return 0


def _detach(command: list[str]) -> None:
    subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # Windows only
    )


def _show_failure(reason: str) -> None:
    """Served, not saved: the disk may be full, and a sandboxed browser cannot read /tmp."""
    shown = Event()

    class Page(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response_only(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(format_html(FAILURE_PAGE, reason).encode(errors="replace"))
            shown.set()

    with ThreadingTCPServer(("127.0.0.1", 0), Page) as server:
        server.daemon_threads = True
        Thread(target=server.serve_forever, daemon=True).start()
        if network.open_browser(f"http://127.0.0.1:{server.server_address[1]}/"):
            shown.wait(BROWSER_WAIT_SECONDS)
        server.shutdown()


if __name__ == "__main__":
    main()
