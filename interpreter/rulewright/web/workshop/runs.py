"""What the page can ask about long work: to start it, to follow it, to stop it, and for its result."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import BaseRoute

from rulewright import lab
from rulewright.bots import BUILT_IN
from rulewright.lab.metrics import metrics_of
from rulewright.lab.plan import Plan, RuleVariant
from rulewright.lab.questions import EQUAL_SEATS
from rulewright.packs.overwriting import checksum
from rulewright.packs.pack import RuleSources
from rulewright.web.json_routes import Fields, Json, Refused, get, post
from rulewright.web.workshop import expansion
from rulewright.web.workshop.draft import Draft
from rulewright.web.workshop.exports import EXPORTS, run_export
from rulewright.web.workshop.jobs import Job
from rulewright.web.workshop.scenario_runs import run_scenarios
from rulewright.web.workshop.training_runs import run_training
from rulewright.web.workshop.workspace import Workspace, checked_pack

_JOBS = ("scenarios", "simulation", "comparison", "tuning", "training", "export")
_MOST_GAMES, _MOST_MINUTES = 1_000_000, 600
_REPORT_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"


class Runs:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.studio = workspace, workspace.studio
        self.jobs = {name: Job(self.studio.notifier, name) for name in _JOBS}

    def routes(self) -> list[BaseRoute]:
        reading = [self.runs, self.fingerprints, self.report, self.download, self.metrics]
        doing = [self.stop, self.test, self.simulate, self.compare, self.tune, self.train, self.export]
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

    def download(self, fields: Fields) -> Response:
        file = self._job(fields).file
        if file is None or not self.studio.folder.inside(file).is_file():
            raise Refused("There is no such file.", 404)
        return FileResponse(file, filename=file.name)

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
            draft, rules = self.workspace.draft, self.workspace.as_arguments()
        only = fields.optional("only", str) or ""
        work = partial(run_scenarios, sources=draft.sources, only=only, rules=rules, secret_seed=self._secret_seed)
        return self._start("scenarios", draft, work)

    def _secret_seed(self) -> int | None:
        match = self.studio.match
        return match.state.seed if match and not match.state.over else None

    def simulate(self, fields: Fields) -> Json:
        draft = self.workspace.draft
        options = _options(fields, draft)

        def work(job: Job) -> None:
            simulation = lab.simulate(draft.sources, options, _controls(job))
            job.report = simulation.page()
            job.tell(done=simulation.games)

        return self._start("simulation", draft, work, total=options.games)

    def compare(self, fields: Fields) -> Json:
        draft, against = self.workspace.draft, fields.required("against", str)
        options = _options(fields, draft)
        if (base := baselines(self.workspace).get(against)) is None:
            raise Refused("There are no such rules to compare with.", 409)

        def work(job: Job) -> None:
            comparison = lab.compare(base, draft.sources, options, _controls(job))
            job.report = comparison.page() if comparison.results else ""
            job.tell(done=comparison.games, summary=comparison.summary)

        return self._start("comparison", draft, work, total=options.games, against=against)

    def metrics(self, _: Fields) -> list[Json]:
        """What a target can be about, but for cards."""
        sources = self.workspace.draft.sources
        rules = RuleVariant(sources, checked_pack(sources).player_counts[-1], "base")
        plan = Plan([rules], lab.Options(bots=("random",)))
        found = [{"name": one.name, "label": one.label, "isRate": one.is_rate} for one in metrics_of(plan)]
        return found if plan.is_one_side else [{"name": EQUAL_SEATS, "label": "All seats win equally often"}, *found]

    def tune(self, fields: Fields) -> Json:
        """`vary` and `targets` are as on the command line."""
        draft = self.workspace.draft
        options = _options(fields, draft)
        try:
            axes, targets = (
                [*map(lab.Axis.typed, fields.texts("vary"))],
                [*map(lab.Target.typed, fields.texts("targets"))],
            )
        except lab.BadQuestion as error:
            raise Refused(str(error)) from None

        def work(job: Job) -> None:
            tuning = lab.tune(draft.sources, axes, targets, options, _controls(job))
            job.report = tuning.page() if tuning.best else ""
            job.tell(summary=tuning.summary, best={} if tuning.changes_nothing else tuning.best)

        return self._start("tuning", draft, work)

    def train(self, fields: Fields) -> Json:
        draft, minutes, players = self.workspace.draft, fields.required("minutes", int), fields.optional("players", int)
        if not 1 <= minutes <= _MOST_MINUTES:
            raise Refused(f"Train for 1 to {_MOST_MINUTES} minutes.")

        def work(job: Job) -> None:
            run_training(job, draft, [players] if players else [], minutes, _spare_cores(), self.studio.folder)
            self.studio.notifier.publish("workshop")  # there is one more bot

        return self._start("training", draft, work)

    def export(self, fields: Fields) -> Json:
        with self.studio.lock:
            draft, arguments = self.workspace.draft, self.workspace.as_arguments()
        if (export := EXPORTS.get(sort := fields.required("sort", str))) is None:
            raise Refused("There is no such export.", 404)
        if arguments is None:
            raise Refused("The game's files hold other rules than these, or have a mistake. Mend them first.", 409)
        if sort == "sheets" and draft.changes:
            raise Refused("Save your edits first, so that the sheets can be read back into the same game.", 409)
        if sort != "sheets" and (players := fields.optional("players", int)):
            if players not in draft.edited_pack.player_counts:
                raise draft.edited_pack.wrong_player_count(players)
            arguments += ["--players", str(players)]
        if sort == "kit":
            arguments += ["--paper", "letter" if fields.optional("paper", str) == "letter" else "a4"]
            arguments += ["--changed"] * bool(fields.optional("changed", bool) and "--with" in arguments)
        work = partial(run_export, export=export, arguments=arguments, pack=draft.pack, folder=self.studio.folder)
        return self._start("export", draft, work, sort=sort)


def _fingerprint(job: str, draft: Draft) -> str:
    sources = draft.pack.sources
    scenarios = [text.scenarios for text in (sources.base, *sources.expansions) if text.scenarios]
    return draft.fingerprint + (checksum(repr(scenarios)) if job == "scenarios" else "")


def _options(fields: Fields, draft: Draft) -> lab.Options:
    """With no `bot`, the lab takes the best that the pack has."""
    games, bot = fields.required("games", int), fields.optional("bot", str)
    if not 2 <= games <= _MOST_GAMES:
        raise Refused(f"Play from 2 to {_MOST_GAMES:,} games.")
    if bot and bot not in (*BUILT_IN, *draft.edited_pack.section("strategies")):  # Any other name could load Python.
        raise Refused("There is no such bot.")
    options = lab.Options(games, fields.optional("players", int), jobs=_spare_cores())
    return replace(options, bots=(bot,)) if bot else options


def _spare_cores() -> int:
    """At least two, since one would play in this process and slow the table down."""
    return min(max((os.cpu_count() or 1) - 1, 2), 16)


def _controls(job: Job) -> lab.Controls:
    def on_progress(run: lab.LabRun) -> None:
        job.tell(doing=run.stage, done=run.done, total=run.total, secondsLeft=run.seconds_left)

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
