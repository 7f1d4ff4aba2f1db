"""The edits that are not saved yet, as one more expansion on top of the rules as their files have them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from rulewright.packs.pack import Pack, RuleSources
from rulewright.packs.schema_keys import KeyPath
from rulewright.packs.sources import PackText
from rulewright.web.json_routes import Json
from rulewright.web.workshop import expansion
from rulewright.web.workshop.forms import Change, changed_form, changes_to, form_of, node_at, typed_form

ID = "unsaved-edits"
FILE = "(unsaved edits)"


def as_pack(text: str) -> PackText:
    return PackText(".", ((FILE, text),))


def is_draft(text: PackText) -> bool:
    return text.rules[0][0] == FILE


@dataclass(frozen=True)
class Draft:
    """The unsaved edits. It is immutable, so slow work on one needs no lock."""

    pack: Pack
    changes: tuple[Change, ...] = ()

    @cached_property
    def text(self) -> str:
        return expansion.text_of(expansion.header_for(ID, self.pack, None), self.changes)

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

    def with_form(self, path: KeyPath, content: Json | None) -> Draft:
        """With one definition set to what its form holds. None removes the definition."""
        form = None if content is None else typed_form(content, path)
        return self._replacing(path, tuple(changes_to(node_at(self.pack.tree, path), form, path)))

    def without(self, path: KeyPath) -> Draft:
        """Take back the changes at a path and below it."""
        return self._replacing(path, ())

    def _replacing(self, path: KeyPath, changes: tuple[Change, ...]) -> Draft:
        others = (one for one in self.changes if one.path[: len(path)] != path)
        return replace(self, changes=tuple(sorted((*others, *changes), key=lambda one: one.path)))

    def forms(self) -> dict[str, Json | None]:
        """Each definition that is changed, as it now is."""
        by_definition: dict[KeyPath, list[Change]] = {}
        for change in self.changes:
            by_definition.setdefault(change.definition, []).append(change)
        return {
            ".".join(path): changed_form(node_at(self.pack.tree, path), changes, path)
            for path, changes in by_definition.items()
        }

    def listing(self) -> list[Json]:
        return [
            {
                "path": ".".join(change.path),
                "definition": ".".join(change.definition),
                "before": form_of(old.plain(), change.path) if (old := node_at(self.pack.tree, change.path)) else None,
                "after": None if change.operation == "remove" else form_of(change.value, change.path),
            }
            for change in self.changes
        ]
