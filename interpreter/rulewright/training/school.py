"""Sends batches of games to the workers, and what they experience to the learner."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Self

from threadpoolctl import threadpool_limits

from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.lab.cluster import DaskCluster
from rulewright.packs.pack import RuleSources
from rulewright.process_pool import ProcessPool
from rulewright.training.self_play import Batch, Experience, self_player

_FEWEST_FAULTS_TO_STOP = 8


class School:
    """A context manager. With one job and no cluster, the games are played in this process."""

    def __init__(self, sources: RuleSources, jobs: int, cluster: str | None) -> None:
        maker = partial(self_player, sources)
        self._play = maker()
        self._pool: ProcessPool[Batch, Experience] | DaskCluster[Experience] | None = None
        if cluster is not None:
            self._pool = DaskCluster(cluster, maker)
        elif jobs > 1:
            self._pool = ProcessPool(jobs, maker)
        self.games = 0
        self.faults: list[Diagnostic] = []

    def __enter__(self) -> Self:
        self._limits = threadpool_limits(1)  # the matrices are small, and idle threads would take a worker's core
        return self

    def __exit__(self, *_: object) -> None:
        self._limits.restore_original_limits()
        if self._pool:
            self._pool.close()

    @property
    def size(self) -> int:
        return max(self._pool.size, 1) if self._pool else 1

    def played(
        self, batches: Iterable[Batch], ahead: int | None, while_waiting: Callable[[], None]
    ) -> Iterator[Experience]:
        """In order. A batch is made when fewer than `ahead` are under way; by default, enough to keep all busy."""
        pool, coming, queued = self._pool, iter(batches), deque[Batch]()
        while True:
            while len(queued) < (ahead or self.size + bool(pool)) and (batch := next(coming, None)):
                queued.append(batch)
                if pool:
                    pool.submit(batch)
            if not queued:
                return
            while_waiting()
            if pool is None or pool.is_ready():
                batch = queued.popleft()
                yield self._checked(pool.take() if pool else self._play(batch))

    def _checked(self, experience: Experience) -> Experience:
        """A rare fault costs only its game. Rules that mostly go wrong must be mended first."""
        self.games, self.faults = self.games + experience.games, self.faults + experience.faults
        if len(self.faults) >= max(_FEWEST_FAULTS_TO_STOP, self.games // 2):
            raise RulesError(self.faults[:1])
        return experience
