"""Browsers that Playwright cannot drive, each through its own protocol and in a process of its own.

A driver opens an address, evaluates JavaScript, and sends real clicks and keys.
"""

import json
import os
import shutil
import sys
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import httpx
import websocket

from tests.programs import free_port, running

PATIENCE_SECONDS = 40
# Or Firefox would look for its makers' servers.
FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,",
    "toolkit.telemetry.enabled": False,
}


def until(found, what, errors=()):
    """What `found` returns, once that is true."""
    deadline, problem = time.monotonic() + PATIENCE_SECONDS, None
    while time.monotonic() < deadline:
        try:
            if result := found():
                return result
        except errors as error:
            problem = error
        time.sleep(0.05)
    raise AssertionError(f"Waited in vain for {what}.") from problem


class DriverError(Exception):
    pass


class Socket:
    """Numbered commands on a WebSocket, which WebDriver BiDi and Chromium's DevTools share."""

    def __init__(self, url):
        options = {"timeout": PATIENCE_SECONDS, "suppress_origin": True}
        self.socket = until(lambda: websocket.create_connection(url, **options), url, OSError)
        self.numbers = count()

    def send(self, method, **params):
        number = next(self.numbers)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv())).get("id") != number:
            pass
        if "error" in reply or "exceptionDetails" in reply["result"]:
            raise DriverError(reply)
        return reply["result"]


class WebDriverInput:
    def click(self, x, y):
        moves = [{"type": "pointerMove", "x": x, "y": y}]
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform({"id": "mouse", "type": "pointer", "actions": moves + presses})

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.perform({"id": "keys", "type": "key", "actions": keys})


class Firefox(WebDriverInput):
    @classmethod
    @contextmanager
    def start(cls, home, size):
        port = free_port()
        lines = (f"user_pref({json.dumps(each)[1:-1]});" for each in FIREFOX_PREFERENCES.items())
        (home / "user.js").write_text("\n".join(lines))
        program = shutil.which("firefox-esr") or "firefox"
        options = ["--headless", "--profile", home, "--remote-debugging-port", port]
        with running(program, *options, home=home, MOZ_REMOTE_SETTINGS_DEVTOOLS="1"):
            yield cls(Socket(f"ws://127.0.0.1:{port}/session").send, size)

    def __init__(self, send, size):
        self.send = send
        send("session.new", capabilities={})
        self.tab = send("browsingContext.create", type="tab")["context"]
        send("browsingContext.setViewport", context=self.tab, viewport=size)

    def open(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        options = {"target": {"context": self.tab}, "awaitPromise": False}
        return self.send("script.evaluate", expression=expression, **options)["result"]["value"]

    def perform(self, actions):
        self.send("input.performActions", context=self.tab, actions=[actions])


class WebKit(WebDriverInput):
    """WebKitGTK, on a display of its own. Its window is at least 447 px wide."""

    @classmethod
    @contextmanager
    def start(cls, home, size):
        port = free_port()
        display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24"]
        command = [*display, "WebKitWebDriver", f"--port={port}"]
        address = f"http://127.0.0.1:{port}"
        with (
            running(*command, home=home, WEBKIT_DISABLE_COMPOSITING_MODE="1"),
            httpx.Client(base_url=address, timeout=PATIENCE_SECONDS, trust_env=False) as http,
        ):
            until(lambda: http.get("/status"), address, httpx.TransportError)
            yield cls(http, size)

    def __init__(self, http, size):
        self.http, self.session = http, ""
        self.session = "/" + self.send("", capabilities={})["sessionId"]
        self.send("/window/rect", **size)

    def send(self, command, **params):
        reply = self.http.post(f"/session{self.session}{command}", json=params)
        if reply.is_error:
            raise DriverError(reply.text)
        return reply.json()["value"]

    def open(self, url):
        self.send("/url", url=url)

    def evaluate(self, expression):
        return self.send("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, actions):
        self.send("/actions", actions=[actions])


class Chromium108:
    """The one inside Qt 6.5, which .ci/other-browsers installs."""

    @classmethod
    @contextmanager
    def start(cls, home, size):
        port = free_port()
        window = Path(__file__).with_name("qt_window.py")
        # Without the second, a click that comes before a page's first frame is dropped.
        flags = "--disable-gpu --allow-pre-commit-input" + " --no-sandbox" * (os.geteuid() == 0)
        variables = {
            "PYTHONPATH": str(Path(sys.prefix, "qt")),
            "QT_QPA_PLATFORM": "offscreen",
            "QT_QUICK_BACKEND": "software",
            "QTWEBENGINE_CHROMIUM_FLAGS": flags,
            "QTWEBENGINE_REMOTE_DEBUGGING": str(port),
        }
        with running(sys.executable, window, *size.values(), home=home, **variables):
            address = f"http://127.0.0.1:{port}/json"
            tabs = until(
                lambda: httpx.get(address, trust_env=False).json(), address, httpx.HTTPError
            )
            yield cls(Socket(tabs[0]["webSocketDebuggerUrl"]).send)

    def __init__(self, send):
        self.send = send
        send("Emulation.setFocusEmulationEnabled", enabled=True)

    def open(self, url):
        self.send("Page.navigate", url=url)

    def evaluate(self, expression):
        return self.send("Runtime.evaluate", expression=expression)["result"]["value"]

    def click(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def type(self, text):
        for key in text:
            self.send("Input.dispatchKeyEvent", type="keyDown", key=key, text=key)
            self.send("Input.dispatchKeyEvent", type="keyUp", key=key)
