"""What the page can ask about long work: to start it, to follow it, to stop it, and for its result."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute

from rulewright import lab
from rulewright.bots import BUILT_IN
from rulewright.packs.overwriting import checksum
from rulewright.packs.pack import RuleSources
from rulewright.web.json_routes import Fields, Json, Refused, get, post
from rulewright.web.workshop import expansion
from rulewright.web.workshop.draft import Draft
from rulewright.web.workshop.jobs import Job
from rulewright.web.workshop.scenario_runs import command_to_test, run_scenarios
from rulewright.web.workshop.workspace import Workspace, checked_pack

_JOBS = ("scenarios", "simulation", "comparison")
_MOST_GAMES = 1_000_000
_REPORT_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"


class Runs:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.studio = workspace, workspace.studio
        self.jobs = {name: Job(self.studio.notifier, name) for name in _JOBS}

    def routes(self) -> list[BaseRoute]:
        reading, doing = (
            [self.runs, self.fingerprints, self.report],
            [self.stop, self.test, self.simulate, self.compare],
        )
        return [
            *(get(f"/{handler.__name__}", handler) for handler in reading),
            *(post(f"/{handler.__name__}", handler) for handler in doing),
        ]

    def close(self) -> None:
        for job in self.jobs.values():
            job.close()

    def runs(self, _: Fields) -> Json:
        return {name: job.status for name, job in self.jobs.items()}

    def fingerprints(self, _: Fields) -> Json:
        """A run whose status has another `fingerprint` is out of date."""
        return {name: _fingerprint(name, self.workspace.draft) for name in self.jobs}

    def stop(self, fields: Fields) -> Json:
        (job := self._job(fields)).cancel.set()
        return job.status

    def report(self, fields: Fields) -> Response:
        if not (page := self._job(fields).report):
            raise Refused("There is no report yet.", 404)
        return HTMLResponse(page, headers={"content-security-policy": _REPORT_POLICY})

    def _job(self, fields: Fields) -> Job:
        if (job := self.jobs.get(fields.required("run", str))) is None:
            raise Refused("There is no such run.", 404)
        return job

    def _start(self, name: str, draft: Draft, work: Callable[[Job], None], **status: object) -> Json:
        checked_pack(draft.sources)
        return self.jobs[name].start(work, fingerprint=_fingerprint(name, draft), **status)

    # ---- The runs

    def test(self, fields: Fields) -> Json:
        with self.studio.lock:
            draft, command = self.workspace.draft, command_to_test(self.workspace)
        only = fields.optional("only", str) or ""
        work = partial(run_scenarios, sources=draft.sources, only=only, command=command, secret_seed=self._secret_seed)
        return self._start("scenarios", draft, work)

    def _secret_seed(self) -> int | None:
        match = self.studio.match
        return match.state.seed if match and not match.state.over else None

    def simulate(self, fields: Fields) -> Json:
        draft, options = self.workspace.draft, _options(fields)

        def work(job: Job) -> None:
            simulation = lab.simulate(draft.sources, options, _controls(job))
            job.report = simulation.page()
            job.tell(done=simulation.games)

        return self._start("simulation", draft, work, total=options.games)

    def compare(self, fields: Fields) -> Json:
        draft, against, options = self.workspace.draft, fields.required("against", str), _options(fields)
        if (base := baselines(self.workspace).get(against)) is None:
            raise Refused("There are no such rules to compare with.", 409)

        def work(job: Job) -> None:
            comparison = lab.compare(base, draft.sources, options, _controls(job))
            job.report = comparison.page() if comparison.results else ""
            job.tell(done=comparison.games, summary=comparison.summary)

        return self._start("comparison", draft, work, total=options.games, against=against)


def _fingerprint(job: str, draft: Draft) -> str:
    sources = draft.pack.sources
    scenarios = [text.scenarios for text in (sources.base, *sources.expansions) if text.scenarios]
    return draft.fingerprint + (checksum(repr(scenarios)) if job == "scenarios" else "")


def _options(fields: Fields) -> lab.Options:
    """With no `bot`, the lab takes the best that the pack has."""
    games, bot = fields.required("games", int), fields.optional("bot", str)
    if not 2 <= games <= _MOST_GAMES:
        raise Refused(f"Play from 2 to {_MOST_GAMES:,} games.")
    if bot and bot not in BUILT_IN:  # Any other name could load Python.
        raise Refused("There is no such bot.")
    options = lab.Options(games, fields.optional("players", int), jobs=_spare_cores())
    return replace(options, bots=(bot,)) if bot else options


def _spare_cores() -> int:
    """At least two, since one would play in this process and slow the table down."""
    return min(max((os.cpu_count() or 1) - 1, 2), 16)


def _controls(job: Job) -> lab.Controls:
    def on_progress(run: lab.LabRun) -> None:
        job.tell(done=run.games, errors=run.errors, secondsLeft=run.seconds_left)

    return lab.Controls(on_progress, job.cancel)


def baselines(workspace: Workspace) -> dict[str, RuleSources]:
    """What the rules with all their edits can be compared with, the nearest first."""
    draft = workspace.draft
    sources, layers = draft.pack.sources, expansion.changing(draft.pack.expansions)
    found = {"the rules without the unsaved edits": sources} if draft.changes else {}
    if workspace.before_saving:
        found["the rules before the last save"] = workspace.before_saving
    if len(layers) > 1:
        earlier = tuple(one.text for one in layers[:-1])
        found[f"the rules without {layers[-1].id}"] = replace(sources, expansions=earlier)
    return found | ({"the base game": RuleSources(sources.base)} if layers or sources.settings else {})
