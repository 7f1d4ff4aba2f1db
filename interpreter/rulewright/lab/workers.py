"""Splits games into batches, and plays them: in this process, in a process pool, or on a cluster."""

import pickle
import threading
import time
import zlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Any, TypeVar

from rulewright.bots import check_name
from rulewright.lab.cluster import DaskCluster
from rulewright.lab.plan import Options
from rulewright.lab.playing import CancelCheck
from rulewright.process_pool import ProcessPool

_SECONDS_A_BATCH = 0.25
"""Of CPU time. By the clock, a busy machine would get small batches, and spend its time on merging them."""
_MOST_IN_A_BATCH = 2_000
_BATCHES_AHEAD = 4
"""Queued for each worker: few enough to bound the memory, and enough that one long game leaves no worker idle."""
_COMPILING = threading.Lock()

Result = TypeVar("Result")
BatchPlayer = Callable[[range, CancelCheck], Result]
"""Plays the games with these numbers. It can be pickled."""
_Task = tuple[bytes, range]
_Timed = tuple[Any, float]


class Workers:
    """They last for a whole run, which may ask them for several lots of games."""

    def __init__(self, options: Options, check_cancelled: CancelCheck) -> None:
        self._check_cancelled = check_cancelled
        self._pool: ProcessPool[_Task, _Timed] | DaskCluster[_Timed] | None = None
        if options.cluster is not None:
            self._pool = DaskCluster(options.cluster, partial(_task_handler, options.bots))
        elif (size := min(options.jobs, options.games)) > 1:
            self._pool = ProcessPool(size, partial(_task_handler, options.bots))

    @property
    def size(self) -> int:
        """How many are playing."""
        return self._pool.size if self._pool else 1

    def batches(self, play: BatchPlayer[Result], numbers: range) -> Iterator[Result | None]:
        """The results in order, with a None now and then while waiting. Timing decides their sizes, never a result."""
        pool, queued = self._pool, deque[range]()
        packed = zlib.compress(pickle.dumps(play), 1) if pool else b""
        played, seconds = 0, 0.0
        while queued or numbers:
            count = max(self.size, 1)
            while numbers and len(queued) < (_BATCHES_AHEAD * count if pool else 1):
                by_time = int(_SECONDS_A_BATCH * played / seconds) if seconds else 1
                # Batches shrink towards the end, so that all workers finish together.
                size = max(min(by_time, 4 * played, _MOST_IN_A_BATCH, len(numbers) // (2 * count)), 1)
                queued.append(numbers[:size])
                numbers = numbers[size:]
                if pool:
                    pool.submit((packed, queued[-1]))
            if pool and not pool.is_ready():
                yield None
                continue
            result, took = pool.take() if pool else _timed(play, queued[0], self._check_cancelled)
            played, seconds = played + len(queued.popleft()), seconds + took
            yield result

    def close(self) -> None:
        if self._pool:
            self._pool.close()


def _timed(play: BatchPlayer[Any], numbers: range, check_cancelled: CancelCheck) -> _Timed:
    started = time.thread_time()
    return play(numbers, check_cancelled), time.thread_time() - started


# ---- In a worker


def _task_handler(bots: Sequence[str]) -> Callable[[_Task], _Timed]:
    for name in bots:
        if ":" in name:
            check_name(name)  # a user's bot is not sent along: if it is missing, fail the run and not every game
    return _handle


def _handle(task: _Task) -> _Timed:
    with _COMPILING:
        play = _unpacked(task[0])
    return _timed(play, task[1], None)


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Any:
    return pickle.loads(zlib.decompress(packed))
