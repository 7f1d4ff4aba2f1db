"""Where the batches of a run are played: in this process, in a process pool, or on a cluster."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Protocol

from rulewright.lab.batches import Batch, CompiledPlan
from rulewright.lab.plan import Options, Plan
from rulewright.process_pool import ProcessPool


class Workers(Protocol):
    """A queue of batches, each given by the numbers of its games. Results come in the order of submission."""

    @property
    def size(self) -> int:
        """How many batches are played at once."""

    def submit(self, numbers: range, /) -> None: ...

    def is_ready(self) -> bool:
        """Whether the oldest batch can be taken. It may wait for a moment."""

    def take(self) -> Batch: ...

    def close(self) -> None:
        """Abandon whatever is still being played."""


class InProcess:
    """Plays a batch when it is taken."""

    size = 1

    def __init__(self, compiled: CompiledPlan, check_cancelled: Callable[[], None]) -> None:
        self._compiled, self._check_cancelled = compiled, check_cancelled
        self._pending: deque[range] = deque()

    def submit(self, numbers: range) -> None:
        self._pending.append(numbers)

    def is_ready(self) -> bool:
        return True

    def take(self) -> Batch:
        return self._compiled.play(self._pending.popleft(), self._check_cancelled)

    def close(self) -> None:
        pass


def start_workers(compiled: CompiledPlan, options: Options, check_cancelled: Callable[[], None]) -> Workers:
    if options.cluster is not None:
        from rulewright.lab.cluster import Cluster

        return Cluster(compiled.plan, options.cluster)
    if (size := min(options.jobs, compiled.plan.games)) > 1:
        return ProcessPool(size, partial(_batch_player, compiled.plan))
    return InProcess(compiled, check_cancelled)


def _batch_player(plan: Plan) -> Callable[[range], Batch]:
    return CompiledPlan.of(plan).play
