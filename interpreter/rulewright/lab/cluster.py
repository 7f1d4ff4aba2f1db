"""Plays the batches on a Dask cluster.

Each task carries the whole plan, which is small. So a worker needs no files and may join at any time. If it leaves,
the scheduler gives its tasks to another.
"""

import logging
import pickle
import threading
import time
import zlib
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import lru_cache
from importlib.metadata import version
from typing import Any

from rulewright.bots import factory_of
from rulewright.diagnostics import RulesError, Span
from rulewright.lab.batches import Batch, play_batch
from rulewright.lab.plan import Plan
from rulewright.process_pool import POLL_SECONDS

_SECONDS_TO_CONNECT = 10
_SECONDS_BETWEEN_COUNTS = 2
_FETCHERS = 8
_COMPILING = threading.Lock()


def _cluster_error(message: str, hint: str | None = None) -> RulesError:
    return RulesError.at(Span.of_file("--cluster"), "cluster", message, hint)


class DaskCluster:
    def __init__(self, plan: Plan, address: str) -> None:
        try:
            import distributed
            from distributed.comm.addressing import get_address_host_port
        except ImportError:
            hint = 'In a clone of Rulewright, run `pip install ".[cluster]"`.'
            raise _cluster_error("This needs Dask, which is not installed.", hint) from None
        # Its log repeats, with tracebacks, what is raised here.
        for log in map(logging.getLogger, ("distributed", "distributed.client")):
            log.handlers, log.propagate = [logging.NullHandler()], False
        connect: Any = distributed.Client
        try:
            get_address_host_port(address)  # a client with a malformed one hangs as it closes
            self.client = connect(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError, RuntimeError, TypeError):
            hint = "Start one with `dask scheduler`, and give the address that it prints, as in tcp://HOST:8786."
            raise _cluster_error(f"No Dask scheduler answers at `{address}`.", hint) from None
        self.pickled_plan = zlib.compress(pickle.dumps(plan))
        self.version = version("rulewright")
        self.futures: deque[Future[Batch]] = deque()
        # A timeout on one of Dask's own futures would cancel the download of a result that is slow to come.
        self.fetchers = ThreadPoolExecutor(_FETCHERS)
        self.threads, self.counted_at = 0, -float("inf")

    @property
    def size(self) -> int:
        if time.monotonic() - self.counted_at > _SECONDS_BETWEEN_COUNTS:
            self.threads, self.counted_at = sum(self._ask(self.client.nthreads).values()), time.monotonic()
        return self.threads

    def submit(self, numbers: range) -> None:
        task = self._ask(self.client.submit, _play, self.version, self.pickled_plan, numbers, pure=False)
        self.futures.append(self.fetchers.submit(task.result))

    def is_ready(self) -> bool:
        return bool(wait([self.futures[0]], POLL_SECONDS).done)

    def take(self) -> Batch:
        try:
            return self.futures.popleft().result()
        except RulesError:
            raise
        except Exception as error:
            hint = "The scheduler must stay up, and each worker needs the same version of Rulewright."
            raise _cluster_error(f"The cluster could not go on: {type(error).__name__}: {error}", hint) from None

    def _ask(self, method: Any, *arguments: Any, **keywords: Any) -> Any:
        try:
            return method(*arguments, **keywords)
        except Exception as error:  # Dask has no common class for a lost connection
            raise _cluster_error(f"The scheduler no longer answers: {error}") from None

    def close(self) -> None:
        self.fetchers.shutdown(wait=False, cancel_futures=True)
        self.client.close()


def _play(wanted_version: str, pickled_plan: bytes, numbers: range) -> Batch:
    with _COMPILING:
        plan = _compiled_plan(wanted_version, pickled_plan)
    return play_batch(plan, numbers)


@lru_cache(maxsize=2)
def _compiled_plan(wanted_version: str, pickled_plan: bytes) -> Plan:
    if (own := version("rulewright")) != wanted_version:
        message = f"A worker has Rulewright {own}, and this is {wanted_version}."
        raise _cluster_error(message, "Install the same on all.")
    plan: Plan = pickle.loads(zlib.decompress(pickled_plan))
    for name in plan.bots:
        factory_of(name)  # a user's bot is not sent along: if it is missing, fail the run and not every game
    return plan
