"""Background jobs. Each runs in its own thread, and publishes its progress to the page."""

from __future__ import annotations

import logging
import os
import threading
import time
from collections.abc import Callable

from rulewright import lab
from rulewright.diagnostics import RulesError
from rulewright.packs.pack import RuleSources
from rulewright.scenarios.suite import Suite
from rulewright.web.json_routes import Json, Refused
from rulewright.web.notifications import Notifier
from rulewright.web.workshop.findings import finding_json

_SECONDS_BETWEEN_NEWS = 0.2
_WITHHELD = "It may be the game at the table, so the reason could give a secret away. `rulewright test` shows it."


class Job:
    """One run at a time. `status` has a `stage`: `idle`, `running`, `done`, `stopped` or `failed`."""

    def __init__(self, notifier: Notifier, topic: str) -> None:
        self._notifier, self._topic = notifier, topic
        self._starting, self._published = threading.Lock(), 0.0
        self._thread: threading.Thread | None = None
        self.cancel = threading.Event()
        self.status: Json = {"stage": "idle"}

    def start(self, work: Callable[[Job], None], **status: object) -> Json:
        with self._starting:
            if self.status["stage"] == "running":
                raise Refused("A run is under way. Stop it first.", 409)
            self.cancel.clear()
            self.status = {}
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
        except lab.BadQuestion as error:
            self.tell(stage="failed", trouble=str(error))
        except Exception as error:
            logging.getLogger(__name__).error("Rulewright has a bug: %s: %s", type(error).__name__, error)
            self.tell(stage="failed", trouble="Rulewright has a bug. The terminal has more.")
        else:
            self.tell(stage="stopped" if self.status["done"] < self.status["total"] else "done")


def run_scenarios(job: Job, sources: RuleSources, only: str, secret_seed: Callable[[], int | None]) -> None:
    """A scenario with the seed of the game in progress may be a position of it, so its failure is not explained."""
    suite = Suite(sources)
    scenarios = [one for one in suite.scenarios if only.lower() in one.name.lower()]
    job.tell(total=len(scenarios), failures=[], findings=list(map(finding_json, suite.report.diagnostics)))
    for done, scenario in enumerate(scenarios, 1):
        if job.cancel.is_set():
            return
        if faults := suite.run(scenario).failures:
            is_secret = scenario.has_seed and scenario.seed == secret_seed()
            findings = [{"severity": "error", "message": _WITHHELD}] if is_secret else list(map(finding_json, faults))
            covers = (suite.clauses.get(clause.text) for clause in scenario.covers)
            failure = {"name": scenario.name, "findings": findings}
            job.tell(failures=[*job.status["failures"], failure | {"clauses": [one.text for one in covers if one]}])
        job.tell(done=done)


def run_comparison(job: Job, base: RuleSources, changed: RuleSources, options: lab.Options) -> str:
    """Returns the report as HTML."""

    def on_progress(run: lab.LabRun) -> None:
        job.tell(done=run.games, errors=run.errors, secondsLeft=run.seconds_left)

    comparison = lab.compare(base, changed, options, lab.Controls(on_progress, job.cancel))
    page = comparison.page() if comparison.results else ""
    job.tell(done=comparison.games, summary=comparison.summary, hasReport=bool(page))
    return page


def spare_cores() -> int:
    """At least two, since one would play in this process and slow the table down."""
    return min(max((os.cpu_count() or 1) - 1, 2), 16)
