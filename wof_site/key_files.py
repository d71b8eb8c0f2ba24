"""Random keys that are made once and kept in a file that only their owner can read."""

import os
import secrets
from pathlib import Path

from filelock import FileLock


def read_or_create(path: Path) -> str:
    if not path.exists():
        with lock_for(path):
            if not path.exists():
                write(path, secrets.token_urlsafe(42))
    return path.read_text(encoding="ascii").strip()


def lock_for(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"))


def write(path: Path, key: str) -> None:
    """Whole, or not at all."""
    draft = path.with_suffix(".draft")
    draft.touch(mode=0o600)
    with draft.open("w", encoding="utf-8") as file:
        file.write(key)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
