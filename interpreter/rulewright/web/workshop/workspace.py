"""What is being worked on: the rules on disk, the unsaved edits, and which of them the table plays by."""

import logging
from dataclasses import replace

from rulewright.diagnostics import Diagnostic, Report, RulesError
from rulewright.lint.check import lint
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.pack import Pack, RuleSources, assemble
from rulewright.web.json_routes import Json, Refused
from rulewright.web.studio import Rules, Studio
from rulewright.web.workshop.changes import Change
from rulewright.web.workshop.draft import Draft, is_draft
from rulewright.web.workshop.expansion import changes_in
from rulewright.web.workshop.file_watcher import FileWatcher
from rulewright.web.workshop.findings import finding_json
from rulewright.web.workshop.stored_edits import StoredEdits, editable


def checked_pack(sources: RuleSources) -> Pack:
    """The assembled pack. It raises if the rules have an error at any number of players."""
    if faults := lint(sources):
        raise RulesError(faults)
    return assemble(sources, Report())


class Workspace:
    """The workshop's state. The studio's lock guards all of it."""

    def __init__(self, studio: Studio) -> None:
        self.studio, self.watcher = studio, FileWatcher(studio.folder)
        self._draft: Draft | None = None
        self._stored: dict[str, StoredEdits] = {}
        """By game."""
        self.tried: tuple[Change, ...] = ()
        """The edits that the table plays by."""
        self.reloading: Json | None = None
        """The result of the last reload from disk, for the page."""
        self.before_saving: RuleSources | None = None
        """The rules as they were until edits were last saved into the game's files."""
        studio.on_open.append(self._open)
        if studio.rules:
            self._open(studio.rules)

    @property
    def is_empty(self) -> bool:
        return self._draft is None

    @property
    def draft(self) -> Draft:
        if self._draft is None:
            raise Refused("Make or open a game first.", 409)
        return self._draft

    @property
    def stored(self) -> StoredEdits:
        return self._stored[self.draft.pack.id]

    def as_arguments(self) -> list[str] | None:
        """What names the rules with their unsaved edits on a command line. None if no files hold just those."""
        draft, saved = self.draft, self.draft.pack.sources
        if not self.watcher.has(saved) or (draft.changes and self.stored.file is None):
            return None
        game = saved.base.location.resolve()
        words = [next((name for name, path in bundled_packs().items() if path == game), str(game))]
        for location in filter(None, [*(text.location for text in saved.expansions), self.stored.file]):
            words += ["--with", str(location.resolve())]
        for name, value in draft.sources.settings:
            words += ["--set", f"{name}={value}"]
        return words

    def _open(self, rules: Rules) -> None:
        """Switch to the rules of a newly opened game. A save that was played with unsaved edits restores them."""
        texts = rules.sources.expansions
        self.tried = editable(change for text in filter(is_draft, texts) for change in changes_in(text))
        sources = self.watcher.follow(replace(rules.sources, expansions=tuple(t for t in texts if not is_draft(t))))
        pack = assemble(sources, Report())
        if pack.id not in self._stored:
            self._stored[pack.id] = StoredEdits(self.studio.folder, pack)
        self._draft, self.reloading = Draft(pack, self._stored[pack.id].changes or self.tried), None
        self.before_saving = None
        self._announce()

    def _announce(self) -> None:
        self.studio.notifier.publish("workshop")
        self.studio.notifier.publish("reloading", self.reloading)

    # ---- Editing

    def edit(self, draft: Draft) -> None:
        self._draft = draft
        self._autosave()
        if self.tried and not draft.changes:
            self.put_on_table()

    def put_on_table(self) -> str:
        with self.studio.lock:
            draft = self.draft
            checked_pack(draft.sources)
            words = self._replace_rules(draft.sources)
            self.tried = draft.changes
            return words

    def build_on(self, sources: RuleSources, changes: tuple[Change, ...]) -> str:
        """Switch to rules that the workshop has just written."""
        sources = self.watcher.follow(sources)
        try:
            words = self._replace_rules(sources)
        except RulesError as error:
            fault = error.diagnostics[0]
            words = f"The table keeps its old rules. {fault.span}: {fault.message}"
        self._draft, self.tried = Draft(assemble(sources, Report()), changes), ()
        self._autosave()
        self._announce()
        return words

    def _replace_rules(self, sources: RuleSources) -> str:
        """Put the rules on the table. Returns a sentence on whether the game in progress still replays."""
        try:
            divergence = self.studio.replace_rules(sources)
        except RulesError as error:
            if self.studio.match is None:
                raise
            Rules.compiled(sources, self.studio.match.state.rules.players)  # Its faults are no secret.
            logging.getLogger(__name__).error("%s", error)
            message = "The game in progress goes wrong here. The reason may name a secret, so it is in the terminal."
            raise RulesError.at(error.diagnostics[0].span, "fault-in-play", message) from None
        if divergence:
            return divergence.message
        return "The game in progress replays to its last move." if self.studio.match else ""

    def _autosave(self) -> None:
        self.stored.keep(self.draft)

    def keep_stored(self) -> None:
        """Writes the edits again wherever another studio has changed or removed their file."""
        with self.studio.lock:
            for stored in self._stored.values():
                stored.write()

    # ---- Changes on disk

    def reload(self) -> None:
        with self.studio.lock:
            if self._draft is None or not (names := self.watcher.changed_files()):
                return
            notes, faults = [], list[Diagnostic]()
            try:
                notes = self._adopt(checked_pack(self.watcher.sources(self._draft.pack.sources)))
            except RulesError as error:
                faults = error.diagnostics
            self.reloading = {"files": names, "notes": notes, "findings": list(map(finding_json, faults))}
            has_diverged = bool(self.studio.match and self.studio.match.divergence)
            self.reloading["needsAttention"] = bool(faults) or len(notes) > 1 or has_diverged
            self._announce()

    def _adopt(self, pack: Pack) -> list[str]:
        notes, tried = [], self.tried
        if tried and lint(Draft(pack, tried).sources):
            notes, tried = ["Your unsaved edits no longer fit the files, so the table plays without them."], ()
        words = self._replace_rules(Draft(pack, tried).sources)
        self._draft, self.tried = Draft(pack, self.draft.changes), tried
        return [*notes, words]
