"""Finds the texts of a pack that are rules: not labels, display or invariants."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rulewright.model.declarations import Model
from rulewright.model.fields import field_at
from rulewright.packs.nodes import Node
from rulewright.packs.schema_keys import KeyContent, texts_in
from rulewright.packs.stand_ins import stand_ins
from rulewright.scenarios.coverage import is_wording

SiteRole = Literal["effect", "formula", "condition", "constant", "limit", "param", "printed"]
"""Effects, formulas and conditions are evaluated in play. The others are constants."""

_ROLES: dict[KeyContent, SiteRole] = {
    "effect": "effect",
    "formula": "formula",
    "formula or block": "formula",
    "condition": "condition",
    "constant": "constant",
    "literal": "constant",
    "contents": "constant",
    "limit": "limit",
}


@dataclass(frozen=True)
class Site:
    node: Node
    role: SiteRole
    owner: str
    """The id of the definition that it is part of."""
    field: str = ""
    """For a printed value, the name by which rules read it. The engine itself reads an implied field."""
    is_left_alone: bool = False
    """It is a stand-in, or a part of the tests."""

    @property
    def is_played(self) -> bool:
        return self.role in ("effect", "formula", "condition")


def sites_in(model: Model) -> Iterator[Site]:
    invented = {tuple(one.path.split(".")): one.fields for one in stand_ins(model.pack)}
    for path, node, content in texts_in(model.pack.tree):
        role, field = _ROLES.get(content), field_at(model, path)
        if field:
            role = None if field.type.kind == "text" else "printed" if field.style == "constant" else field.style
        definition = path[:2]
        match path:
            case ("invariants" | "hints" | "strategies", *_) | ("kinds", _, "total"):  # they change nothing in play
                continue
            case ("scoring", *_) | ("campaign", "scoring", *_):
                definition = ("score",)
            case ("campaign", *_):
                definition = path[:1]
            case ("components", *_):
                definition = path[:3]
            case ("params", name, "value") if not node.replaces and model.pack.tree.at("params", name, "in_scenarios"):
                continue  # no scenario can read it
            case ("values", name, *_) if is_wording(model.names[name]):
                continue
            case ("params", *_) if role:
                role = "param"
        if role and node.text:
            keys = invented.get(definition)
            is_stand_in = keys is not None and (not keys or path[len(definition)] in keys)
            is_left_alone = is_stand_in or (path[0], path[-1]) == ("params", "in_scenarios")
            yield Site(node, role, definition[-1], field.id if field and not field.is_implied else "", is_left_alone)
