"""Shares a list of tasks among processes, which start with all that this one has read and parsed."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from typing import TypeVar

T = TypeVar("T")


def results_of(tasks: Sequence[Callable[[], T]], jobs: int) -> list[T]:
    """This process works from the front of the list and the others from its back, until they meet.

    So tasks that need the same imports and texts should stand together, and the longest at the two ends.
    """
    if jobs < 2 or len(tasks) < 2 or sys.platform != "linux":  # only there is `fork` safe
        return [task() for task in tasks]
    context, untaken = multiprocessing.get_context("fork"), _Untaken(len(tasks))
    with ExitStack() as cleanup:
        pipes = []
        for _ in range(min(jobs, len(tasks)) - 1):
            ours, theirs = context.Pipe(duplex=False)
            with theirs:
                helper = context.Process(target=_help, args=(tasks, untaken, ours, theirs), daemon=True)
                helper.start()
            pipes.append(cleanup.enter_context(ours))
            cleanup.callback(helper.join)
            cleanup.callback(helper.kill)
        done = {number: tasks[number]() for number in untaken.take(from_the_back=False)}
        for pipe in pipes:
            with suppress(EOFError, OSError):
                done |= pipe.recv()
    # What a helper failed at is done again here, where an exception has its traceback.
    return [done[number] if number in done else task() for number, task in enumerate(tasks)]


class _Untaken:
    """The range of tasks that no process has begun."""

    def __init__(self, count: int) -> None:
        self._ends = multiprocessing.get_context("fork").Array("i", [0, count])

    def take(self, from_the_back: bool) -> Iterator[int]:
        while True:
            with self._ends.get_lock():
                first, beyond = self._ends[:]
                if first == beyond:
                    return
                self._ends[:] = [first, beyond - 1] if from_the_back else [first + 1, beyond]
            yield beyond - 1 if from_the_back else first


def _help(tasks: Sequence[Callable[[], object]], untaken: _Untaken, parents: Connection, own: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    parents.close()  # or, were the parent killed, sending would wait for ever
    with suppress(Exception):
        own.send({number: tasks[number]() for number in untaken.take(from_the_back=True)})
