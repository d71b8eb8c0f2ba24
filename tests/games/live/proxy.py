"""A proxy like a quick tunnel: it passes a reply on only once all of it has come."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import httpx

OF_ONE_CONNECTION = {"connection", "content-encoding", "content-length", "transfer-encoding"}


@contextmanager
def buffering_proxy(site):
    """It has a `url`, and `asked` lists the paths that it was asked for."""
    asked, stopped = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            with suppress(OSError, httpx.TransportError):
                self.pass_on()

        def pass_on(self):
            body = b""
            with client.stream("GET", self.path, headers=self.headers.items()) as reply:
                for chunk in reply.iter_bytes():
                    body += chunk
                    if stopped.is_set():
                        return
            self.send_response_only(reply.status_code)
            for name, value in reply.headers.multi_items():
                if name not in OF_ONE_CONNECTION:
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with (
        httpx.Client(base_url=site.url, trust_env=False, timeout=60) as client,
        ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server,
    ):
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield SimpleNamespace(url=f"http://127.0.0.1:{server.server_port}", asked=asked)
        finally:
            stopped.set()
            server.shutdown()
