"""Who plays the batches on this machine: this process, or several others."""

from __future__ import annotations

import gc
import multiprocessing
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, Protocol

from rulewright.diagnostics import RulesError, Span
from rulewright.lab.batches import Batch, CompiledPlan
from rulewright.lab.plan import Plan

PATIENCE = 0.1
"""The seconds for which a crew waits for a batch, before its caller looks up."""


class Crew(Protocol):
    @property
    def size(self) -> int:
        """How many batches it plays at once."""

    def order(self, numbers: range) -> None: ...

    def collect(self, numbers: range) -> Batch | None:
        """None if it is not ready yet."""

    def close(self) -> None:
        """Drop whatever is still being played."""


class Alone:
    size = 1

    def __init__(self, compiled: CompiledPlan, heed: Callable[[], None]) -> None:
        self.compiled, self.heed = compiled, heed

    def order(self, numbers: range) -> None:
        pass

    def collect(self, numbers: range) -> Batch:
        return self.compiled.play(numbers, self.heed)

    def close(self) -> None:
        pass


class Processes:
    """A pipe to each worker. The standard pools either hang when a worker dies or cannot be stopped in mid-game."""

    def __init__(self, compiled: CompiledPlan, size: int) -> None:
        self.size = size
        self.orders: deque[range] = deque()
        self.ready: dict[range, Batch] = {}
        self.idle: list[Connection] = []
        self.busy: dict[Connection, range] = {}
        self.processes: list[multiprocessing.process.BaseProcess] = []
        # A fork inherits the compiled rules, which cannot be pickled; but it is safe only without other threads.
        forks = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if forks else "spawn")
        try:
            for _ in range(size):
                ours, theirs = context.Pipe()
                process = context.Process(
                    target=_work, args=(theirs, compiled if forks else compiled.plan), daemon=True
                )
                process.start()
                theirs.close()
                self.processes.append(process)
                self.idle.append(ours)
        except BaseException:
            self.close()
            raise

    def order(self, numbers: range) -> None:
        self.orders.append(numbers)

    def collect(self, numbers: range) -> Batch | None:
        try:
            self._hand_out()
            for pipe in wait(list(self.busy), 0 if numbers in self.ready else PATIENCE):
                assert isinstance(pipe, Connection)
                self.ready[self.busy.pop(pipe)] = pipe.recv()
                self.idle.append(pipe)
            self._hand_out()
        except (EOFError, OSError):
            message = "One of the processes that play was stopped from outside, perhaps for lack of memory."
            raise RulesError.at(Span.of_file("--jobs"), "lost-worker", message, "Try fewer jobs.") from None
        if isinstance(batch := self.ready.pop(numbers, None), Exception):
            raise batch
        return batch

    def _hand_out(self) -> None:
        while self.idle and self.orders:
            pipe = self.idle.pop()
            self.busy[pipe] = self.orders.popleft()
            pipe.send(self.busy[pipe])

    def close(self) -> None:
        for process in self.processes:
            process.kill()
        for process in self.processes:
            process.join()
        for pipe in (*self.idle, *self.busy):
            pipe.close()


def _work(pipe: Connection, given: CompiledPlan | Plan) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    compiled, parent = (
        given if isinstance(given, CompiledPlan) else CompiledPlan.of(given),
        multiprocessing.parent_process(),
    )
    assert parent is not None
    gc.freeze()  # or each collection would copy the pages that a fork shares
    with suppress(EOFError, OSError):
        while parent.sentinel not in wait([pipe, parent.sentinel]):
            numbers = pipe.recv()
            answer: Batch | Exception
            try:
                answer = compiled.play(numbers)
            except Exception as error:
                answer = error
            pipe.send(answer)
