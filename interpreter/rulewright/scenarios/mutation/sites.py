"""Finds the texts of a pack that are rules: not labels, display or invariants."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rulewright.model.declarations import Board, Component, Field, Model
from rulewright.model.fields import fields_of
from rulewright.packs.nodes import Node

Role = Literal["effect", "formula", "condition", "constant", "limit", "param", "printed"]
"""Effects, formulas and conditions are worked out in play, and the others before it."""


@dataclass(frozen=True)
class Site:
    node: Node
    role: Role
    owner: str
    """The id of the definition that it is part of."""
    field: str = ""
    """For a printed value, the name by which rules read it."""
    is_stand_in: bool = False

    @property
    def is_played(self) -> bool:
        return self.role in ("effect", "formula", "condition")


def _keys(role: Role, keys: str) -> dict[str, Role]:
    return dict.fromkeys(keys.split(), role)


_ABILITY = {
    **_keys("effect", "do"),
    **_keys("condition", "when to"),
    **_keys("formula", "set add subtract times at_least at_most with highest"),
    **_keys("constant", "optional priority fallback"),
    **_keys("limit", "limit"),
}
_PHASE = {
    **_keys("effect", "do turn"),
    **_keys("condition", "when repeat.until turns.until"),
    **_keys("formula", "repeat.times turns.order turns.from turns.each"),
}
_SECTIONS = {
    "values": _keys("formula", "is"),
    "procedures": _keys("effect", "do"),
    "actions": _ABILITY,
    "rules": _ABILITY,
    "phases": _PHASE,
    "kinds": _keys("condition", "active_when") | _keys("formula", "holder"),
    "resources": _keys("constant", "start min exchanges.*.pay") | _keys("formula", "max"),
    "state": _keys("constant", "start"),
    "zones": _keys("constant", "capacity contains"),
}
_BOARD = _keys("constant", "capacity contains width height radius length first loops diagonals")
_SCORING = _keys("formula", "lines.* lines.*.is tie_breaks.* tie_breaks.*.is") | _keys("condition", "wins_if")
_CAMPAIGN = _keys("constant", "games") | _keys("effect", "after_game")


def sites_in(model: Model) -> Iterator[Site]:
    pack = model.pack
    for section, roles in _SECTIONS.items():
        for name, node in pack.section(section).items():
            yield from _at(node, roles, name)
    for name, node in pack.section("params").items():
        yield from _marked(_at(node, {"value": "param"}, name), node.flag_at("stand_in"))
    for holder in model.holders:
        own = _at(holder.node, _keys("constant", "state.* state.*.start"), holder.id)
        defaults = (
            site
            for field in holder.attributes.values()
            if isinstance(field, Field)
            for site in _printed(field.node.get("default"), field, holder.id)
        )
        layout = _board(holder) if isinstance(holder, Board) else ()
        yield from _marked((*own, *defaults, *layout), holder.node.flag_at("stand_in"))
    for component in model.components.values():
        yield from _component(component)
    for parent in filter(None, (pack.tree, pack.tree.get("campaign"))):
        yield from _at(parent, {f"scoring.{path}": role for path, role in _SCORING.items()}, "score")
    yield from _at(pack.tree, {f"campaign.{path}": role for path, role in _CAMPAIGN.items()}, "campaign")


def _board(board: Board) -> Iterator[Site]:
    invented = {item.text for item in board.node.items_at("stand_in")}
    for key, role in _BOARD.items():
        yield from _marked(_at(board.node, {key: role}, board.id), key in invented)
    for table in ("legend", "cells"):
        for cell in board.node.entries_at(table).values():
            for field in fields_of(board):
                yield from _marked(_printed(cell.get(field.id), field, board.id), bool(invented & {table, field.id}))


def _component(component: Component) -> Iterator[Site]:
    node, name = component.node, component.id
    by_key = {field.id: _printed(node.get(field.id), field, name) for field in fields_of(component.kind)}
    by_key["copies"] = _at(node, {"copies": "constant"}, name)
    for key, prefix in (("ability", "ability"), ("abilities", "abilities.*")):
        by_key[key] = _at(node, {f"{prefix}.{path}": role for path, role in _ABILITY.items()}, name)
    invented = {item.text for item in node.items_at("stand_in")}
    for key, sites in by_key.items():
        yield from _marked(sites, node.flag_at("stand_in") or key in invented)


def _printed(node: Node | None, field: Field, owner: str) -> Iterator[Site]:
    if node and field.type.sort != "text":
        role: Role = "printed" if field.style == "constant" else field.style
        yield from (Site(text, role, owner, field.id) for text in _texts(node))


def _marked(sites: Iterable[Site], is_stand_in: bool) -> Iterator[Site]:
    return (replace(site, is_stand_in=site.is_stand_in or is_stand_in) for site in sites)


def _at(node: Node, roles: dict[str, Role], owner: str) -> Iterator[Site]:
    """The texts at some dotted paths, in which `*` is any key."""
    for path, role in roles.items():
        found = [node]
        for step in path.split("."):
            found = [child for parent in found for key, child in parent.entries.items() if step in (key, "*")]
        yield from (Site(text, role, owner) for one in found for text in _texts(one))


def _texts(node: Node) -> Iterator[Node]:
    for item in node.items:
        yield from (item,) if item.is_text else _texts(item)
