"""The edits that are not saved yet, as one more expansion on top of the rules as their files have them."""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from rulewright.diagnostics import Report, RulesError
from rulewright.model.build import check_pack
from rulewright.model.declarations import Model
from rulewright.packs.nodes import Node
from rulewright.packs.overwriting import checksum
from rulewright.packs.pack import Pack, RuleSources, assemble
from rulewright.packs.schema_keys import KeyPath
from rulewright.packs.sources import PackText
from rulewright.web.json_routes import Json, Refused
from rulewright.web.workshop import expansion
from rulewright.web.workshop.changes import Change, changed_form, changes_to, in_order
from rulewright.web.workshop.forms import Form, form_of, merged, typed_form
from rulewright.web.workshop.knock_on import knock_on
from rulewright.web.workshop.layouts import definitions_in

ID = "unsaved-edits"
FILE = "(unsaved edits)"


def as_pack(text: str) -> PackText:
    return PackText(".", ((FILE, text),))


def is_draft(text: PackText) -> bool:
    return text.rules[0][0] == FILE


def forms_in(tree: Node) -> dict[str, Form]:
    """What the rules say, however their files say it."""
    forms = {".".join(path): (path, form_of(node.plain(), path)) for path, node in definitions_in(tree)}
    return {dotted: form for dotted, (path, form) in forms.items() if form or len(path) > 1}


@dataclass(frozen=True)
class Draft:
    """The unsaved edits. It is immutable, so slow work on one needs no lock."""

    pack: Pack
    changes: tuple[Change, ...] = ()

    @cached_property
    def entries(self) -> tuple[Change, ...]:
        """The changes, and for a kind that is removed, the heading of its components."""
        gone = [one.path[1] for one in self.changes if one.operation == "remove" and one.path[:-1] == ("kinds",)]
        listed = self.pack.section("components")
        return in_order([*self.changes, *(Change("remove", ("components", kind)) for kind in gone if kind in listed)])

    @cached_property
    def text(self) -> str:
        return expansion.text_of(expansion.header_for(ID, self.pack, None), self.entries)

    @cached_property
    def sources(self) -> RuleSources:
        """Settings apply last, so one that would hide an edit is dropped."""
        base = self.pack.sources
        if not self.changes:
            return base
        settings = tuple((name, value) for name, value in base.settings if not self._touches(name))
        return RuleSources(base.base, (*base.expansions, as_pack(self.text)), settings)

    def _touches(self, setting: str) -> bool:
        path = setting.split(".") if "." in setting else ["params", setting, "value"]
        return any(all(a == b for a, b in zip(path, one.path, strict=False)) for one in self.changes)

    @cached_property
    def edited_pack(self) -> Pack:
        """Without the definitions that break the schema. If the edits leave no game at all, it is the saved one."""
        with suppress(RulesError):
            if self.changes and (pack := assemble(self.sources, Report())).player_counts:
                return pack
        return self.pack

    @cached_property
    def model(self) -> Model:
        """As far as the edited rules can be checked."""
        return check_pack(self.edited_pack, self.edited_pack.player_counts[-1], Report()).model

    @cached_property
    def fingerprint(self) -> str:
        """It changes with what the rules say, and so not when the edits are saved."""
        return checksum(json.dumps(forms_in(self.edited_pack.tree), sort_keys=True))

    # ---- Editing

    def form_at(self, path: KeyPath) -> Form | None:
        return changed_form(self.pack.tree.at(*path), (one for one in self.changes if one.definition == path), path)

    def with_form(self, path: KeyPath, content: object, was: object = None) -> Draft:
        """With one definition set to what its form holds. None removes it. `was` is the form before the typing."""
        latest, form = self.form_at(path), None if content is None else typed_form(content, path)
        if was is not None and latest is not None:
            form = merged(latest, typed_form(was, path), form)
        if path == ("game",) and (form or {}).get("id") != self.pack.id:
            raise Refused("A game's id cannot be changed here, since its saves and expansions go by it.")
        others = {} if latest is None else knock_on(path, latest, form, self._forms_under)
        changes = self.changes
        for one, new in {path: form, **others}.items():
            new = None if new is None else typed_form(new, one)
            is_an_empty_section = len(one) == 1 and not new
            made = changes_to(self.pack.tree.at(*one), None if is_an_empty_section else new, one)
            changes = _replaced(changes, one, made)
        return replace(self, changes=changes)

    def _forms_under(self, start: KeyPath) -> dict[KeyPath, Form]:
        paths = [*(path for path, _ in definitions_in(self.pack.tree)), *(one.definition for one in self.changes)]
        forms = {path: self.form_at(path) for path in paths if path[: len(start)] == start}
        return {path: form for path, form in forms.items() if form is not None}

    def without(self, path: KeyPath) -> Draft:
        """Take back the changes at a path and below it."""
        return replace(self, changes=tuple(one for one in self.changes if one.path[: len(path)] != path))

    # ---- For the page

    def forms(self) -> dict[str, Form | None]:
        """Each definition that is changed, as it now is."""
        by_definition: dict[KeyPath, list[Change]] = {}
        for change in self.changes:
            by_definition.setdefault(change.definition, []).append(change)
        return {
            ".".join(path): changed_form(self.pack.tree.at(*path), changes, path)
            for path, changes in by_definition.items()
        }

    def listing(self) -> list[Json]:
        return [
            {
                "path": change.dotted,
                "definition": ".".join(change.definition),
                "before": form_of(old.plain(), change.path) if (old := self.pack.tree.at(*change.path)) else None,
                "after": None if change.operation == "remove" else form_of(change.value, change.path),
                "isOvertaken": change.is_overtaken_in(self.pack.tree),
            }
            for change in sorted(self.changes, key=lambda one: one.path)
        ]


def _replaced(changes: tuple[Change, ...], definition: KeyPath, new: Iterable[Change]) -> tuple[Change, ...]:
    """The definition keeps its place, and a change that stays the same keeps what it knows of the files."""
    earlier = [one for one in changes if one.definition == definition]
    others = [one for one in changes if one.definition != definition]
    at = changes.index(earlier[0]) if earlier else len(others)
    own = (next((one for one in earlier if one == change), change) for change in new)
    return in_order([*others[:at], *own, *others[at:]])
