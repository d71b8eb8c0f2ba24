"""Loads computers' vocabularies in worker processes, so that only who needs one waits for it."""

from collections import defaultdict
from threading import Lock, Semaphore, Thread

from games.opponents import vocabulary
from puzzles import workers
from puzzles.languages import LANGUAGES

LONGEST_LOAD_SECONDS = 120

_loading: dict[str, Lock] = defaultdict(Lock)
_processes = Semaphore(workers.PROCESSES)


def load(language_code: str) -> None:
    if vocabulary.is_loaded(language_code):
        return
    workers.prepare_to_wait()
    with _loading[language_code], _processes:
        if not vocabulary.is_loaded(language_code):
            language = LANGUAGES[language_code]
            built = workers.run_alone(vocabulary.Vocabulary, language, seconds=LONGEST_LOAD_SECONDS)
            vocabulary.keep(built)


def is_ready(language_code: str) -> bool:
    """Starts loading it if it is not, and never waits."""
    is_loaded = vocabulary.is_loaded(language_code)
    if not (is_loaded or _loading[language_code].locked()):
        Thread(target=load, args=[language_code], daemon=True).start()
    return is_loaded
