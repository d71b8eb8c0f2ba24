"""Runs another program, such as a proxy or a browser, for the length of a test."""

import os
import signal
import socket
import subprocess
from contextlib import contextmanager


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(*command, home, **variables):
    with subprocess.Popen(
        [str(word) for word in command],
        cwd=home,
        env=os.environ | {"HOME": str(home), "TMPDIR": str(home)} | variables,
        start_new_session=True,
    ) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)
