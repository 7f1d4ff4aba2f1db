"""What the page can ask of the workshop. The requests for long work are in `runs`."""

from base64 import b64decode
from collections.abc import Iterator
from contextlib import closing, contextmanager

from starlette.routing import BaseRoute

from rulewright.bots import BUILT_IN
from rulewright.bots.expert_files import nearest_expert
from rulewright.diagnostics import RulesError
from rulewright.engine import Game
from rulewright.packs.schema_keys import schema_at
from rulewright.web.json_routes import Fields, Json, Refused, get, post
from rulewright.web.studio import Studio
from rulewright.web.table.catalogue import Catalogue
from rulewright.web.worker import Worker
from rulewright.web.workshop import cheat_sheet, expansion, findings, new_games, sketches, switching
from rulewright.web.workshop.definition_tables import tables
from rulewright.web.workshop.layouts import definition_path, layout
from rulewright.web.workshop.own_files import save_into_game, why_not_own
from rulewright.web.workshop.positions import save_position
from rulewright.web.workshop.recipes import recipes
from rulewright.web.workshop.runs import Runs, baselines
from rulewright.web.workshop.saving import extendable, save_expansion
from rulewright.web.workshop.suggestions import suggestions
from rulewright.web.workshop.workspace import Workspace


class Workshop:
    def __init__(self, studio: Studio) -> None:
        self.studio, self.workspace = studio, Workspace(studio)
        self._runs, self._linter = Runs(self.workspace), findings.Linter()
        self._catalogue = Catalogue(studio.folder, studio.rules.sources if studio.rules else None)

    def routes(self) -> list[BaseRoute]:
        reading = [self.rules, self.edits, self.errors, self.findings, self.reloading, self.expansions, self.starts]
        editing = [self.edit, self.revert, self.complete, self.draw, self.try_out, self.switch]
        writing = [self.save, self.save_own, self.save_position, self.new_game, self.open_game]
        return [
            *(get(f"/{handler.__name__}", handler) for handler in (*reading, self.phrases, self.sketch)),
            *(post(f"/{handler.__name__}", handler) for handler in (*editing, *writing)),
            *self._runs.routes(),
        ]

    @contextmanager
    def running(self) -> Iterator[None]:
        (keeper := Worker(self.workspace.keep_stored, every=1)).start()
        try:
            with self.workspace.watcher.watched(self.workspace.reload), closing(self._runs):
                yield
        finally:
            keeper.stop()
            self.workspace.keep_stored()

    # ---- Looking

    def rules(self, _: Fields) -> Json:
        with self.studio.lock:
            if self.workspace.is_empty:
                return {"title": None}
            draft, own = self.workspace.draft, extendable(self.workspace)
        has_expert = self.studio.rules is not None and _has_expert(self.studio.rules.game)
        strategies = draft.edited_pack.section("strategies")
        return tables(draft) | {
            "id": draft.pack.id,
            "title": draft.edited_pack.title,
            "expansions": self.expansions(_),
            "extendable": own and own.id,
            "whyNotOwn": why_not_own(draft.pack, self.studio.folder),
            "players": list(draft.edited_pack.player_counts),
            "bots": [*(name for name in BUILT_IN if name != "expert" or has_expert), *strategies],
        }

    def edits(self, _: Fields) -> Json:
        with self.studio.lock:
            draft, tried, waiting = self.workspace.draft, self.workspace.tried, self.workspace.stored.waiting
            others = baselines(self.workspace)
        return {
            "changes": draft.listing(),
            "forms": draft.forms(),
            "onTable": "all" if tried == draft.changes else "older" if tried else "none",
            "waiting": waiting,
            "baselines": list(others),
        }

    def errors(self, _: Fields) -> list[Json]:
        return findings.errors(self.workspace.draft)

    def findings(self, _: Fields) -> Json:
        return {"findings": self._linter.findings(self.workspace.draft)}

    def reloading(self, _: Fields) -> Json:
        return self.workspace.reloading or {}

    def phrases(self, _: Fields) -> list[Json]:
        return cheat_sheet.phrases(self.workspace.draft.model)

    def expansions(self, _: Fields) -> Json:
        if self.workspace.is_empty:
            return {"on": [], "off": [], "hasNoGame": True}
        pack = self.workspace.draft.pack
        on = [one.id for one in expansion.changing(pack.expansions)]
        return {"on": on, "off": list(switching.switched_off(pack, self.studio.folder))}

    # ---- Editing

    def edit(self, fields: Fields) -> Json:
        path = definition_path(fields.required("path", str))
        shape = str if layout(schema_at(path)) != "mapping" else dict
        form = None if fields.optional("remove", bool) else fields.required("form", shape)
        with self.studio.lock:
            self.workspace.edit(self.workspace.draft.with_form(path, form, fields.optional("was", shape)))
            return self.edits(fields)

    def revert(self, fields: Fields) -> Json:
        """Take back the edits under a path, or all of them."""
        path = fields.optional("path", str)
        with self.studio.lock:
            self.workspace.edit(self.workspace.draft.without(tuple(path.split(".")) if path else ()))
            return self.edits(fields)

    def complete(self, fields: Fields) -> list[Json]:
        path, keys = definition_path(fields.required("path", str)), fields.texts("keys")
        return suggestions(
            self.workspace.draft, path, keys, fields.optional("before", str), fields.optional("after", str)
        )

    def sketch(self, fields: Fields) -> Json:
        return {"sketch": sketches.sketch(self.workspace.draft.model, fields.required("board", str))}

    def draw(self, fields: Fields) -> Json:
        name = fields.required("board", str)
        added, removed = (sketches.points_in(fields.optional(key, list) or []) for key in ("add", "remove"))
        with self.studio.lock:
            draft, path = self.workspace.draft, definition_path(f"boards.{name}")
            form = sketches.redrawn(draft.model, name, draft.form_at(path) or {}, added, removed)
            self.workspace.edit(draft.with_form(path, form))
            return self.edits(fields)

    def try_out(self, _: Fields) -> Json:
        return {"replay": self.workspace.put_on_table()}

    def switch(self, fields: Fields) -> Json:
        name, is_on = fields.required("expansion", str), fields.required("on", bool)
        with self.studio.lock:
            return {"replay": switching.switch(self.workspace, name, is_on)}

    # ---- Saving

    def save(self, fields: Fields) -> Json:
        with self.studio.lock:
            return save_expansion(self.workspace, fields.required("name", str))

    def save_own(self, fields: Fields) -> Json:
        with self.studio.lock:
            return save_into_game(self.workspace, bool(fields.optional("replace", bool)))

    def save_position(self, fields: Fields) -> Json:
        return save_position(self.workspace, fields.required("name", str))

    # ---- Another game

    def starts(self, _: Fields) -> Json:
        listed = [{"title": one.title, "group": one.group, "about": one.about} for one in recipes().values()]
        return {"recipes": listed, "games": self._catalogue.games()}

    def new_game(self, fields: Fields) -> Json:
        """From a `recipe`, or from the file named `sheet`, whose `content` is in Base64."""
        title, sheet = fields.required("title", str), fields.optional("sheet", str)
        if sheet is None:
            return new_games.from_recipe(self.studio, title, fields.required("recipe", str))
        try:
            content = b64decode(fields.required("content", str), validate=True)
        except ValueError:
            raise Refused("`content` must be in Base64.") from None
        return new_games.from_sheet(self.studio, title, sheet, content)

    def open_game(self, fields: Fields) -> Json:
        return {"kept": new_games.open_game(self.studio, self._catalogue.sources(fields.required("game", str), []))}


def _has_expert(game: Game) -> bool:
    """Even one for earlier rules will do, since the lab lets it adapt. A run says what is wrong with a damaged one."""
    try:
        return nearest_expert(game) is not None
    except RulesError:
        return True
