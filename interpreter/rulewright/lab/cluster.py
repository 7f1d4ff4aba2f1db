"""A Dask cluster, with the interface of `ProcessPool`.

Each task carries the maker of its handler, with all its data. So a worker needs no files and may join at any time.
If it leaves, the scheduler gives its tasks to another.
"""

import logging
import pickle
import threading
import time
import zlib
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import lru_cache
from importlib.metadata import version
from typing import Any, Generic

from rulewright.diagnostics import RulesError, Span
from rulewright.process_pool import POLL_SECONDS, Result

_SECONDS_TO_CONNECT = 10
_SECONDS_BETWEEN_COUNTS = 2
_FETCHERS = 8
_COMPILING = threading.Lock()


def _cluster_error(message: str, hint: str | None = None) -> RulesError:
    return RulesError.at(Span.of_file("--cluster"), "cluster", message, hint)


class DaskCluster(Generic[Result]):
    def __init__(self, address: str, make_handler: Callable[[], Callable[[Any], Result]]) -> None:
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
        self.pickled_maker = zlib.compress(pickle.dumps(make_handler))
        self.version = version("rulewright")
        self.futures: deque[Future[Result]] = deque()
        # A timeout on one of Dask's own futures would cancel the download of a result that is slow to come.
        self.fetchers = ThreadPoolExecutor(_FETCHERS)
        self.threads, self.counted_at = 0, -float("inf")

    @property
    def size(self) -> int:
        if time.monotonic() - self.counted_at > _SECONDS_BETWEEN_COUNTS:
            self.threads, self.counted_at = sum(self._ask(self.client.nthreads).values()), time.monotonic()
        return self.threads

    def submit(self, task: object) -> None:
        sent = self._ask(self.client.submit, _play, self.version, self.pickled_maker, task, pure=False)
        self.futures.append(self.fetchers.submit(sent.result))

    def is_ready(self) -> bool:
        return bool(wait([self.futures[0]], POLL_SECONDS).done)

    def take(self) -> Result:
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


def _play(wanted_version: str, pickled_maker: bytes, task: object) -> Any:
    with _COMPILING:
        handler = _handler(wanted_version, pickled_maker)
    return handler(task)


@lru_cache(maxsize=2)
def _handler(wanted_version: str, pickled_maker: bytes) -> Any:
    if (own := version("rulewright")) != wanted_version:
        message = f"A worker has Rulewright {own}, and this is {wanted_version}."
        raise _cluster_error(message, "Install the same on all.")
    return pickle.loads(zlib.decompress(pickled_maker))()
