"""Background jobs. Each runs in its own thread, and publishes its progress to the page."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable
from pathlib import Path

from rulewright import lab
from rulewright.diagnostics import RulesError
from rulewright.web.json_routes import Json, Refused
from rulewright.web.notifications import Notifier
from rulewright.web.workshop.findings import finding_json

_SECONDS_BETWEEN_NEWS = 0.2


class Job:
    """One run at a time. `status` has a `stage`: `idle`, `running`, `done`, `stopped` or `failed`."""

    def __init__(self, notifier: Notifier, topic: str) -> None:
        self._notifier, self._topic = notifier, topic
        self._starting, self._published = threading.Lock(), 0.0
        self._thread: threading.Thread | None = None
        self.cancel = threading.Event()
        self.status: Json = {"stage": "idle"}
        self.report = ""
        """The page of the last run, if it has one."""
        self.file: Path | None = None
        """What the last run wrote, for the page to fetch."""

    def start(self, work: Callable[[Job], None], **status: object) -> Json:
        with self._starting:
            if self.status["stage"] == "running":
                raise Refused("A run is under way. Stop it first.", 409)
            self.cancel.clear()
            self.status, self.report, self.file = {}, "", None
            self.tell(stage="running", done=0, **status)
            self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
            self._thread.start()
            return self.status

    def tell(self, **status: object) -> None:
        self.status = self.status | status
        if "stage" in status or time.monotonic() - self._published > _SECONDS_BETWEEN_NEWS:
            self._published = time.monotonic()
            self._notifier.publish(self._topic, self.status)

    def close(self) -> None:
        self.cancel.set()
        if self._thread:
            self._thread.join(2)

    def _run(self, work: Callable[[Job], None]) -> None:
        try:
            work(self)
        except RulesError as error:
            self.tell(
                stage="failed", trouble="The rules are at fault.", findings=list(map(finding_json, error.diagnostics))
            )
        except (lab.BadQuestion, Refused) as error:
            self.tell(stage="failed", trouble=str(error))
        except Exception as error:
            logging.getLogger(__name__).error("Rulewright has a bug: %s: %s", type(error).__name__, error)
            self.tell(stage="failed", trouble="Rulewright has a bug. The terminal has more.")
        else:
            self.tell(stage="stopped" if self.cancel.is_set() else "done", hasReport=bool(self.report))
