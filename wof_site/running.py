"""Records where this data folder is being served, for an app that is opened a second time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from filelock import FileLock, Timeout

from wof_site import key_files


@contextmanager
def claim() -> Iterator[bool]:
    """Whether this process is the folder's first server. One that is killed loses its claim."""
    lock = _lock()
    try:
        lock.acquire(blocking=False)
    except Timeout:
        yield False
        return
    try:
        _link_file().unlink(missing_ok=True)
        yield True
    finally:
        _link_file().unlink(missing_ok=True)
        lock.release()


def publish(link: str) -> None:
    if _lock().is_locked:
        key_files.write(_link_file(), link)  # The app's link holds its owner's key.


def link() -> str:
    """Empty while the server is starting."""
    try:
        return _link_file().read_text("utf-8")
    except FileNotFoundError:
        return ""


def _lock() -> FileLock:
    return FileLock(_link_file().with_suffix(".lock"), is_singleton=True)


def _link_file() -> Path:
    return Path(settings.WOF_DATA_DIR, "running-at")
