"""A thread that does one job whenever it is woken, or at intervals."""

import logging
import threading
from collections.abc import Callable


class Worker:
    def __init__(self, job: Callable[[], None], rest: float = 0, every: float | None = None) -> None:
        """It waits `rest` seconds after each job, so that a burst of calls to `wake` runs it at most twice."""
        self._job, self._rest, self._every = job, rest, every
        self._woken, self._stopped = threading.Event(), threading.Event()

    def start(self) -> None:
        # A daemon, so that a bot's long search cannot keep the program from ending.
        threading.Thread(target=self._run, daemon=True).start()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        self._stopped.set()
        self._woken.set()

    def _run(self) -> None:
        while True:
            self._woken.wait(self._every)
            if self._stopped.is_set():
                return
            self._woken.clear()
            try:
                self._job()
            except Exception as error:
                logging.getLogger(__name__).error("Rulewright has a bug: %s: %s", type(error).__name__, error)
            self._stopped.wait(self._rest)
