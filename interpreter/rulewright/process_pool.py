"""The process pool behind every `--jobs` option.

Workers are spawned, never forked, so they behave the same on every platform and beside any thread. They inherit
nothing: each builds what it needs, such as compiled rules, from data that can be pickled.
"""

import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import closing
from functools import cache
from itertools import islice
from typing import Any, Generic, TypeVar

from rulewright.diagnostics import RulesError, Span
from rulewright.gc_tuning import collect_rarely

Task = TypeVar("Task")
Result = TypeVar("Result")

POLL_SECONDS = 0.1
"""The longest wait for a result. Between waits the caller can report progress, and notice a cancel or Ctrl-C."""
_TASKS_AHEAD = 16
"""How many tasks `results_in_order` queues for each worker, so that one long task does not leave the others idle."""


class ProcessPool(Generic[Task, Result]):
    """Runs tasks in `size` processes, and gives their results in the order of submission.

    Each worker calls `make_handler` once, and the function that it returns for each task. A task may run twice: the
    first time that a worker dies, the pool starts afresh on the tasks whose results have not been taken.
    """

    def __init__(self, size: int, make_handler: Callable[[], Callable[[Task], Result]]) -> None:
        self.size = size
        self._pickled_maker = pickle.dumps(make_handler)
        self._pending: deque[tuple[Task, Future[Result]]] = deque()
        self._has_restarted = False
        self._executor = self._new_executor()

    def submit(self, task: Task) -> None:
        try:
            future = self._executor.submit(_handle, task)
        except BrokenExecutor as error:
            future = Future()
            future.set_exception(error)
        self._pending.append((task, future))

    def is_ready(self) -> bool:
        """Whether the oldest task has finished, after waiting for at most `POLL_SECONDS`."""
        _, future = self._pending[0]
        if not wait([future], POLL_SECONDS).done:
            return False
        if isinstance(future.exception(), BrokenExecutor):
            self._restart()
            return False
        return True

    def take(self) -> Result:
        """Wait for the oldest task, and return its result or raise its exception."""
        while not self.is_ready():
            pass
        return self._pending.popleft()[1].result()

    def close(self) -> None:
        """Kill the workers, even in the middle of a task."""
        self._executor.shutdown(kill_workers=True)

    def _new_executor(self) -> Any:
        from loky import ProcessPoolExecutor  # slow to import, and most commands need no pool

        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self.size, context=context, initializer=_start, initargs=(self._pickled_maker,))

    def _restart(self) -> None:
        if self._has_restarted:
            message = "The worker processes were stopped from outside twice, perhaps for lack of memory."
            raise RulesError.at(Span.of_file("--jobs"), "lost-worker", message, "Try fewer jobs.")
        self.close()
        unfinished, self._pending = self._pending, deque()
        self._executor, self._has_restarted = self._new_executor(), True
        for task, _ in unfinished:
            self.submit(task)


def results_in_order(
    jobs: int, make_handler: Callable[[], Callable[[Task], Result]], tasks: Iterable[Task]
) -> Generator[Result, None, None]:
    """Like `map`, in a pool of `jobs` processes. Closing the generator kills them."""
    waiting, queued = iter(tasks), 0
    with closing(ProcessPool(jobs, make_handler)) as pool:
        while True:
            for task in islice(waiting, _TASKS_AHEAD * jobs - queued):
                pool.submit(task)
                queued += 1
            if not queued:
                return
            queued -= 1
            yield pool.take()


# ---- In a worker

_pickled_maker = b""


def _start(pickled_maker: bytes) -> None:
    global _pickled_maker
    _pickled_maker = pickled_maker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and the parent decides what to do
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    collect_rarely()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


@cache
def _handler() -> Any:
    """Built for the first task and not in `_start`, so that an exception reaches the caller as that task's."""
    return pickle.loads(_pickled_maker)()


def _handle(task: object) -> object:
    return _handler()(task)
