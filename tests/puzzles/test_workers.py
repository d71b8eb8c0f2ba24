import os
import re
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import pytest
from django.utils import translation

from puzzles import workers


def wait_for(path):
    while not Path(path).exists():
        time.sleep(0.01)
    return "done"


def test_a_job_runs_in_another_process_and_in_the_callers_language():
    assert workers.run(os.getpid) != os.getpid()
    assert workers.run(os.nice, 0) == min(19, os.nice(0) + workers.NICENESS)
    with translation.override("de"):
        assert workers.run(translation.get_language) == "de"


def test_what_a_job_prints_or_raises_does_not_spoil_the_next():
    workers.run(print, "noise")
    with pytest.raises(ValueError, match="invalid literal"):
        workers.run(int, "many")
    assert workers.run(int, "7") == 7


def test_a_job_stuck_in_c_is_killed_at_its_deadline_and_the_next_one_runs():
    with pytest.raises(workers.TooSlow):
        workers.run(re.match, "(a+)+b", "a" * 100, seconds=0.2)
    assert workers.run(int, "7") == 7


def test_a_process_that_dies_is_not_called_slow_and_is_replaced():
    with pytest.raises(ChildProcessError):
        workers.run(os._exit, 1, seconds=60)
    assert workers.run(int, "7") == 7


def test_one_job_too_many_is_refused_while_the_others_wait(tmp_path):
    with ThreadPoolExecutor(workers.MOST_JOBS + 1) as threads:
        jobs = [
            threads.submit(workers.run, wait_for, tmp_path / "go", seconds=60)
            for _ in range(workers.MOST_JOBS + 1)
        ]
        refused = next(as_completed(jobs))
        (tmp_path / "go").touch()
    assert isinstance(refused.exception(), workers.Busy)
    assert [job.result() for job in jobs if job is not refused] == ["done"] * workers.MOST_JOBS
