"""The process pool, with real spawned processes. Tasks are functions that the workers call."""

import multiprocessing
import operator
import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from rulewright import RulesError
from rulewright.process_pool import ProcessPool, results_in_order


def caller():
    return operator.call


def kind_of_process():
    return type(multiprocessing.current_process()).__name__


def pid_then_sleep(file):
    file.with_suffix(".draft").write_text(str(os.getpid()))
    file.with_suffix(".draft").replace(file)
    time.sleep(600)


def sleep_only_the_first_time(file):
    return "done again" if file.exists() else pid_then_sleep(file)


def worker_named_in(file):
    deadline = time.monotonic() + 60
    while not file.exists():
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return psutil.Process(int(file.read_text()))


@pytest.fixture(autouse=True)
def no_worker_is_left():
    before = set(multiprocessing.active_children())
    yield
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.parametrize("jobs", [1, 3])
def test_results_come_in_the_order_of_the_tasks(jobs):
    tasks = [partial(pow, number, 2) for number in range(100)]
    assert list(results_in_order(jobs, caller, tasks)) == [number**2 for number in range(100)]


def test_workers_are_spawned_as_on_windows():
    assert list(results_in_order(1, caller, [kind_of_process])) == ["SpawnProcess"]


@pytest.mark.parametrize(
    ("make_handler", "task"), [(caller, partial(divmod, 1, 0)), (partial(divmod, 1, 0), int)], ids=["task", "handler"]
)
def test_an_exception_reaches_the_caller(make_handler, task):
    with pytest.raises(ZeroDivisionError):
        list(results_in_order(2, make_handler, [task, int]))


def test_the_task_of_a_killed_worker_is_done_again(tmp_path):
    with closing(ProcessPool(2, caller)) as pool:
        for task in (int, partial(sleep_only_the_first_time, tmp_path / "pid"), str):
            pool.submit(task)
        worker_named_in(tmp_path / "pid").kill()
        time.sleep(0.5)
        pool.submit(list)
        assert [pool.take() for _ in range(4)] == [0, "done again", "", []]


def test_workers_that_keep_dying_end_in_a_message():
    with pytest.raises(RulesError, match="perhaps for lack of memory"):
        list(results_in_order(2, caller, [partial(os._exit, 1), int]))


def test_closing_stops_a_worker_in_the_middle_of_a_task(tmp_path):
    with closing(ProcessPool(1, caller)) as pool:
        pool.submit(partial(pid_then_sleep, tmp_path / "pid"))
        for _ in range(5):
            pool.submit(partial(len, bytes(1_000_000)))  # more than a pipe holds
        worker = worker_named_in(tmp_path / "pid")
        assert not pool.is_ready()
    assert not worker.is_running()


def test_workers_end_when_their_parent_is_killed(tmp_path):
    code = (
        "import functools, pathlib, sys, test_process_pool as t;"
        "list(t.results_in_order(1, t.caller, [functools.partial(t.pid_then_sleep, pathlib.Path(sys.argv[1]))]))"
    )
    command = [sys.executable, "-c", code, tmp_path / "pid"]
    with subprocess.Popen(command, cwd=os.path.dirname(__file__), stdout=subprocess.PIPE) as parent:
        try:
            worker_named_in(tmp_path / "pid")
        finally:
            parent.kill()
        parent.communicate(timeout=60)  # the worker shares this pipe, so it closes only once the worker has ended
