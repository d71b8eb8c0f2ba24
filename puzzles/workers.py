"""Runs slow work in low-priority processes, so that it cannot hold up a move.

A thread would share the server's interpreter lock, and could not be stopped at a deadline.
Pools built on multiprocessing would run the caller's script again in each worker.
A worker has gettext, but no database.
"""

import atexit
import faulthandler
import os
import pickle
import signal
import subprocess
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from queue import Empty, LifoQueue
from threading import BoundedSemaphore
from typing import Any, TypeVar, cast

import django
from django.conf import settings
from django.db import connection
from django.utils import translation

Result = TypeVar("Result")

PROCESSES = 2
MOST_JOBS = 6  # running or queued
NICENESS = 5
ARGUMENT = "--worker"  # The bundled app has no `-m`: it calls `serve` when it is given this.


class Busy(Exception):
    """Too many jobs are waiting already."""


class TooSlow(Exception):
    """The job was stopped at its deadline."""


def run(function: Callable[..., Result], *args: object, seconds: float = 10) -> Result:
    """What `function(*args)` returns or raises. All of these must be picklable.

    A job waits at most `seconds` for its turn, and then runs for at most `seconds`.
    """
    if not _jobs.acquire(blocking=False):
        raise Busy
    with ExitStack() as afterwards:
        afterwards.callback(_jobs.release)
        prepare_to_wait()
        try:
            worker = _idle.get(timeout=seconds)
        except Empty:
            raise Busy from None
        afterwards.callback(_idle.put, worker)
        return worker.call(function, args, seconds)


def run_alone(function: Callable[..., Result], *args: object, seconds: float) -> Result:
    """As `run`, in a new process that then ends, and so gives back its memory."""
    with closing(_Worker()) as worker:
        return worker.call(function, args, seconds)


def prepare_to_wait() -> None:
    if not connection.in_atomic_block:
        connection.close()  # PostgreSQL's pool is small.


class _Worker:
    """Its process starts with the first job, and again after one that killed it."""

    process: subprocess.Popen[bytes] | None = None

    def call(self, function: Callable[..., Result], args: object, seconds: float) -> Result:
        job = pickle.dumps((function, args, seconds, translation.get_language()))
        if self.process is None or self.process.poll() is not None:
            self.close()
            self.process = _start_process()
        assert self.process.stdin
        assert self.process.stdout
        deadline = time.monotonic() + seconds
        try:
            self.process.stdin.write(job)
            self.process.stdin.flush()
            result, error = pickle.load(self.process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.close()
            if time.monotonic() >= deadline:
                raise TooSlow from None
            raise ChildProcessError("A worker process ended in the middle of a job.") from None
        if error:
            raise error
        return cast(Result, result)

    def close(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(OSError), process:
                process.kill()


def _start_process() -> subprocess.Popen[bytes]:
    entry = [ARGUMENT] if getattr(sys, "frozen", False) else ["-P", "-m", __name__]
    return subprocess.Popen(
        [sys.executable, *entry, *map(str, settings.LOCALE_PATHS)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),  # Windows only
    )


def serve(locale_paths: list[str]) -> None:
    """The worker's loop. It ends when the server closes the pipe, or dies."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        os.nice(NICENESS)
    settings.configure(LOCALE_PATHS=locale_paths)
    django.setup()
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError), open(os.devnull, "w") as nowhere:  # noqa: PTH123
        while True:
            function, args, seconds, language = pickle.load(sys.stdin.buffer)
            # This watchdog needs no interpreter lock, so it ends even a job that is stuck in C.
            faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
            with translation.override(language):
                replies.write(pickle.dumps(_outcome(function, args)))
            faulthandler.cancel_dump_traceback_later()
            replies.flush()


def _outcome(function: Callable[..., Any], args: Any) -> tuple[Any, Exception | None]:
    try:
        return function(*args), None
    except Exception as error:
        error.add_note(traceback.format_exc())  # A traceback is not pickled.
        return None, error


_jobs = BoundedSemaphore(MOST_JOBS)
# Last in, first out: a second process starts only when two jobs come at once.
_idle: LifoQueue[_Worker] = LifoQueue()
for _worker in (_Worker() for _ in range(PROCESSES)):
    _idle.put(_worker)
    atexit.register(_worker.close)

if __name__ == "__main__":
    serve(sys.argv[1:])
