"""What the page can ask of the workshop."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import lru_cache, partial

from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute

from rulewright.bots import BUILT_IN
from rulewright.engine import Game
from rulewright.lab import Options
from rulewright.packs.pack import RuleSources
from rulewright.web.json_routes import Fields, Json, Refused, get, post
from rulewright.web.studio import Studio
from rulewright.web.worker import Worker
from rulewright.web.workshop import expansion, findings, jobs
from rulewright.web.workshop.definition_tables import tables
from rulewright.web.workshop.draft import Draft
from rulewright.web.workshop.forms import definition_path
from rulewright.web.workshop.positions import save_position
from rulewright.web.workshop.saving import extendable, save_expansion
from rulewright.web.workshop.workspace import Workspace, checked_pack

_MOST_GAMES = 1_000_000
_REPORT_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"


@lru_cache(maxsize=2)
def _tables(sources: RuleSources) -> Json:
    return tables(Game(sources).model)


class Workshop:
    def __init__(self, studio: Studio) -> None:
        self.studio, self.workspace = studio, Workspace(studio)
        self.jobs = {name: jobs.Job(studio.notifier, name) for name in ("scenarios", "comparison")}
        self._report = ""
        self._linter = findings.Linter()

    def routes(self) -> list[BaseRoute]:
        reading = [self.rules, self.edits, self.errors, self.findings, self.reloading, self.runs, self.report]
        doing = [self.edit, self.revert, self.try_out, self.save, self.save_position, self.test, self.compare]
        return [
            *(get(f"/{handler.__name__}", handler) for handler in reading),
            *(post(f"/{handler.__name__}", handler) for handler in (*doing, self.stop)),
        ]

    @contextmanager
    def running(self) -> Iterator[None]:
        (keeper := Worker(self.workspace.keep_stored, every=1)).start()
        try:
            with self.workspace.watcher.watched(self.workspace.reload), closing(self.jobs["scenarios"]):
                with closing(self.jobs["comparison"]):
                    yield
        finally:
            keeper.stop()
            self.workspace.keep_stored()

    # ---- Looking

    def rules(self, _: Fields) -> Json:
        """The definitions as saved. The page lays the edits over them."""
        with self.studio.lock:
            if self.workspace.is_empty:
                return {"title": None}
            pack, own = self.workspace.draft.pack, extendable(self.workspace)
        return _tables(pack.sources) | {
            "title": pack.title,
            "expansions": [one.id for one in expansion.changing(pack.expansions)],
            "extendable": own and own.id,
            "players": list(pack.player_counts),
            "bots": list(BUILT_IN),
        }

    def edits(self, _: Fields) -> Json:
        with self.studio.lock:
            draft, tried, waiting = self.workspace.draft, self.workspace.tried, self.workspace.waiting_edits
        return {
            "changes": draft.listing(),
            "forms": draft.forms(),
            "onTable": "all" if tried == draft.changes else "older" if tried else "none",
            "waiting": waiting,
            "baselines": list(_baselines(draft)),
        }

    def errors(self, _: Fields) -> list[Json]:
        return findings.errors(self.workspace.draft)

    def findings(self, _: Fields) -> Json:
        return {"findings": self._linter.findings(self.workspace.draft)}

    def reloading(self, _: Fields) -> Json | None:
        return self.workspace.reloading

    # ---- Editing and saving

    def edit(self, fields: Fields) -> Json:
        path = definition_path(fields.required("path", str))
        form = None if fields.optional("remove", bool) else fields.required("form", dict)
        with self.studio.lock:
            self.workspace.edit(self.workspace.draft.with_form(path, form))
            return self.edits(fields)

    def revert(self, fields: Fields) -> Json:
        """Take back the edits under a path, or all of them."""
        path = fields.optional("path", str)
        with self.studio.lock:
            self.workspace.edit(self.workspace.draft.without(tuple(path.split(".")) if path else ()))
            return self.edits(fields)

    def try_out(self, _: Fields) -> Json:
        return {"replay": self.workspace.put_on_table()}

    def save(self, fields: Fields) -> Json:
        with self.studio.lock:
            return save_expansion(self.workspace, fields.required("name", str))

    def save_position(self, fields: Fields) -> Json:
        return save_position(self.workspace, fields.required("name", str))

    # ---- Long work

    def runs(self, _: Fields) -> Json:
        return {name: job.status for name, job in self.jobs.items()}

    def stop(self, fields: Fields) -> Json:
        if (job := self.jobs.get(fields.required("run", str))) is None:
            raise Refused("There is no such run.", 404)
        job.cancel.set()
        return job.status

    def test(self, fields: Fields) -> Json:
        sources, only = self.workspace.draft.sources, fields.optional("only", str) or ""
        checked_pack(sources)
        work = partial(jobs.run_scenarios, sources=sources, only=only, secret_seed=self._secret_seed)
        return self.jobs["scenarios"].start(work)

    def _secret_seed(self) -> int | None:
        match = self.studio.match
        return match.state.seed if match and not match.state.over else None

    def compare(self, fields: Fields) -> Json:
        draft, against = self.workspace.draft, fields.required("against", str)
        games, bot = fields.required("games", int), fields.required("bot", str)
        if (base := _baselines(draft).get(against)) is None:
            raise Refused("There are no such rules to compare with.", 409)
        if not 2 <= games <= _MOST_GAMES:
            raise Refused(f"Play from 2 to {_MOST_GAMES:,} games.")
        if bot not in BUILT_IN:  # Any other name could load Python.
            raise Refused("There is no such bot.")
        checked_pack(draft.sources)
        options = Options(games, fields.optional("players", int), (bot,), jobs=jobs.spare_cores())

        def work(job: jobs.Job) -> None:
            self._report = ""
            self._report = jobs.run_comparison(job, base, draft.sources, options)

        return self.jobs["comparison"].start(work, total=games, against=against)

    def report(self, _: Fields) -> Response:
        if not self._report:
            raise Refused("There is no report yet.", 404)
        return HTMLResponse(self._report, headers={"content-security-policy": _REPORT_POLICY})


def _baselines(draft: Draft) -> dict[str, RuleSources]:
    """What the rules with all their edits can be compared with, the nearest first."""
    sources, layers = draft.pack.sources, expansion.changing(draft.pack.expansions)
    found = {"the rules without the unsaved edits": sources} if draft.changes else {}
    if len(layers) > 1:
        earlier = tuple(one.text for one in layers[:-1])
        found[f"the rules without {layers[-1].id}"] = replace(sources, expansions=earlier)
    return found | ({"the base game": RuleSources(sources.base)} if layers or sources.settings else {})
