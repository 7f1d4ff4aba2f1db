"""Declares and reads a game's data: params, enums, records, resources, state, kinds, zones and boards."""

from typing import Any, cast

from rulewright.diagnostics import RulesError, limits
from rulewright.model import types
from rulewright.model.boards import print_cells, read_shape
from rulewright.model.context import Context
from rulewright.model.declarations import (
    Attribute,
    Automaton,
    Board,
    Declaration,
    Enum,
    Field,
    Holder,
    Kind,
    Param,
    Record,
    Resource,
    Routine,
    StateVariable,
    Zone,
    new_self,
)
from rulewright.model.expressions import constant, whole_number
from rulewright.model.fields import fields_of, read_field
from rulewright.model.tiles import implied_by
from rulewright.model.type_names import type_in
from rulewright.model.types import Type
from rulewright.packs.nodes import Node
from rulewright.runtime.payment_solver import Exchange
from rulewright.values import bundles
from rulewright.values.audience import PRIVATE, Audience

_ZEROES: dict[str, Any] = {"number": 0, "truth": False, "list": (), "bundle": bundles.NOTHING, "text": ()}
_PLAIN_SECTIONS = {"params": Param, "records": Record}
_HELD_SECTIONS = {"boards": Board, "resources": Resource, "state": StateVariable, "zones": Zone}


def register(context: Context, table: dict[str, Any], declaration: Declaration) -> bool:
    with context.report.recovering():
        context.check_usable(declaration.id, declaration.span)
        if (other := table.setdefault(declaration.id, declaration)) is declaration:
            return True
        message = f"The name `{declaration.id}` is given to two things."
        context.report.clash(declaration.span, "duplicate", message, other.span, "Rename one of them.")
    return False


def declare_data(context: Context) -> None:
    """Make every name known, so that definitions can refer to each other in any order."""
    model, pack = context.model, context.model.pack
    model.team_count = model.players
    for name, node in pack.section("kinds").items():
        register(context, model.kinds, Kind(name, node))
    context.read_each(_link_to_parent, model.kinds.values())
    for name, node in pack.section("enums").items():
        register(context, model.names, Enum(name, node, tuple(member.text for member in node.items)))
        for member in node.items:
            with context.report.recovering():
                context.check_usable(member.text, member.span)
    for name, node in pack.section("automata").items():
        if register(context, model.names, automaton := Automaton(name, node, model.players + len(model.automata))):
            model.automata.append(automaton)
    for section, plain in _PLAIN_SECTIONS.items():
        for name, node in pack.section(section).items():
            register(context, model.names, plain(name, node))
    for section, held in _HELD_SECTIONS.items():
        for name, node in pack.section(section).items():
            with context.report.recovering():
                holder = _holder(context, name, node, "player" if held is Resource else "table")
                _declare_attribute(context, held(name, node, holder))
    for holder in model.holders:
        fields, states = implied_by(holder, model.pack) if isinstance(holder, Kind) else ({}, {})
        for name, node in (*fields.items(), *holder.node.entries_at("fields").items()):
            _attach(context, holder, Field(name, node, holder))
        for name, node in (*states.items(), *holder.node.entries_at("state").items()):
            spelled_out = node if node.entries else node.with_value({"start": node})
            _declare_attribute(context, StateVariable(name, spelled_out, holder))


def kind_named(context: Context, node: Node) -> Kind:
    return context.lookup(node, context.model.kinds, "There is no kind named", "Declare it under `kinds`.")


def _enum_named(context: Context, node: Node | None) -> Enum | None:
    return enum if node and isinstance(enum := context.model.names.get(node.text), Enum) else None


def _link_to_parent(context: Context, kind: Kind) -> None:
    if node := kind.node.get("parent"):
        parent = kind_named(context, node)
        if kind in parent.lineage or len(parent.lineage) > limits.NESTING:
            raise RulesError.at(node.span, "circular", f"`{kind.id}` would be its own ancestor.")
        kind.parent = parent
        parent.children.append(kind)


def _holder(context: Context, name: str, node: Node, default: str) -> Holder:
    model, per = context.model, node.text_at("per", default)
    if per in ("table", "player"):
        return cast(Holder, per)
    if holder := next((board for board in reversed(model.boards) if board.id == per), model.kinds.get(per)):
        return holder
    if per != "team":
        context.unreadable.add(name)
        known = dict.fromkeys(["team", *(one.id for one in model.holders), "table", "player"])
        context.unknown(per, node.entries["per"].span, "There is no kind or board named", known)
    return "team"


def _declare_attribute(context: Context, attribute: Attribute) -> None:
    holder, names = attribute.holder, context.model.names
    if register(context, names, attribute) if isinstance(holder, str) else _attach(context, holder, attribute):
        context.model.attributes.append(attribute)
        if isinstance(attribute, Board):
            context.model.boards.append(attribute)


def _attach(context: Context, holder: Kind | Board, attribute: Attribute | Field) -> bool:
    """A kind's name for something must differ from those of its parents and its subkinds."""
    relatives: list[Kind] | list[Board] = [*holder.lineage, *holder.family] if isinstance(holder, Kind) else [holder]
    owner = next((relative for relative in relatives if attribute.id in relative.attributes), holder)
    return register(context, owner.attributes, attribute)


def read_param(context: Context, param: Param) -> None:
    if param.stage == "checking":
        raise RulesError.at(param.span, "circular", f"`{param.id}` is worked out from itself.")
    if param.stage == "declared":
        param.stage = "checking"
        with context.report.recovering():
            node = param.node.entries["value"]
            if context.is_for_scenarios and not node.replaces:
                node = param.node.get("in_scenarios") or node
            wanted = type_in(context, param.node.entries["type"]) if "type" in param.node.entries else None
            if wanted is None and node.replaces:
                # A changed param keeps its type, so that a wrong `--set` is blamed instead of each use.
                wanted = _original_type(context, node.replaces)
            param.value, param.type = constant(context, node, wanted)
        param.stage = "checked"


def _original_type(context: Context, node: Node) -> Type | None:
    try:
        found = constant(context, node, None)[1]
    except RulesError:
        return None
    return None if found in types.UNDECIDED else found


def read_data(context: Context) -> None:
    model = context.model
    context.read_each(_read_teams, filter(None, [model.pack.header.get("teams")]))
    context.read_each(_read_record, model.named(Record).values())
    context.read_each(_read_audience_and_family, model.attributes)
    context.read_each(_read_holds, (zone for zone in model.attributes if isinstance(zone, Zone)))
    context.read_each(_read_resource, model.resources)
    declared = (one for holder in model.holders for one in holder.attributes.values())
    context.read_each(read_field, (field for field in declared if isinstance(field, Field)))
    # A constant may name a cell, so the shapes come first. A param that sizes one is read when it is needed.
    context.read_each(read_shape, sorted(model.boards, key=lambda board: "of" in board.node.entries))
    context.read_each(read_param, model.named(Param).values())
    context.read_each(_read_details, model.attributes)
    context.read_each(_read_kind, model.kinds.values())


def _read_teams(context: Context, node: Node) -> None:
    context.model.team_count = min(whole_number(context, node, 1, limits.PLAYERS), context.model.players)


def _read_holds(context: Context, zone: Zone) -> None:
    if (holds := zone.node.get("holds")) and holds.text != "piece":
        zone.holds = kind_named(context, holds)


def _read_record(context: Context, record: Record) -> None:
    for name, node in record.node.entries.items():
        record.fields[name] = types.BROKEN
        with context.report.recovering():
            found = type_in(context, node)
            if _holds_record(found, record):
                raise RulesError.at(node.span, "circular", f"A `{record.id}` cannot hold another `{record.id}`.")
            record.fields[name] = found


def _holds_record(type_: Type, record: Record) -> bool:
    if type_.kind == "record":
        return type_.declaration is record or any(_holds_record(t, record) for t in type_.declaration.fields.values())
    return type_.kind == "list" and _holds_record(type_.item, record)


def _read_audience_and_family(context: Context, attribute: Attribute) -> None:
    node = attribute.node
    attribute.audience = cast(Audience, node.text_at("seen_by", "everyone"))
    holder = attribute.holder
    is_players = holder in ("player", "team") or (isinstance(holder, Board) and holder.holder == "player")
    if attribute.audience in PRIVATE and not is_players:
        message = f"`{attribute.id}` belongs to no player, so it is seen by `everyone` or by `nobody`."
        raise RulesError.at(node.entries["seen_by"].span, "bad-value", message)
    if holder == "team" and attribute.audience in ("owner", "others"):
        attribute.audience = "team" if attribute.audience == "owner" else "opponents"
    if by := node.get("by"):
        if (enum := _enum_named(context, by)) is None:
            enums = context.model.named(Enum)
            context.unreadable.add(attribute.id)
            context.model.names.pop(attribute.id, None)
            context.unknown(by.text, by.span, "There is no enum named", enums)
        attribute.by = enum


def _read_resource(context: Context, resource: Resource) -> None:
    node, model = resource.node, context.model
    resource.type, resource.start = types.NUMBER, 0
    others = model.resources if "one_of" in node.entries else ()
    plain = {other.id: other for other in others if "one_of" not in other.node.entries}
    wanted = [context.lookup(member, plain, "There is no plain resource named") for member in node.items_at("one_of")]
    resource.members = tuple(other for other in plain.values() if other in wanted)
    if resource.members:
        places = {member.node.text_at("lies_on") for member in resource.members}
        for key in node.entries.keys() & {"start", "min", "lies_on", "seen_by", "per"}:
            message = f"A wildcard takes its `{key}` from the resources that it stands for."
            context.report.error(node.entries[key].where, "bad-value", message)
        if len(places) > 1 and "max" in node.entries:
            raise RulesError.at(resource.span, "bad-value", "Resources with one `max` must all lie in the same place.")
        resource.lies_on = model.kinds.get(places.pop()) if len(places) == 1 else None
    elif lies_on := node.get("lies_on"):
        resource.lies_on = kind_named(context, lies_on)
        for key in node.entries.keys() & {"start", "min", "seen_by", "per"}:
            message = f"A resource that lies on pieces has no `{key}`."
            context.report.error(node.entries[key].where, "bad-value", message)
    if resource.lies_on:
        _attach(context, resource.lies_on, resource)
    if most := node.get("max"):
        piece = [new_self(resource.lies_on)] if resource.lies_on else []
        resource.ceiling = Routine(f"{resource.id}.max", most.with_value({"is": most}), "value", piece, types.NUMBER)


def _read_details(context: Context, attribute: Attribute) -> None:
    node = attribute.node
    if isinstance(attribute, Zone):
        attribute.ordered = node.flag_at("ordered")
        if capacity := node.get("capacity"):
            attribute.capacity = whole_number(context, capacity, 1, limits.PIECES, may_be_unlimited=True)
        if isinstance(attribute, Board) and hasattr(attribute, "geometry"):
            print_cells(context, attribute)
        return
    assert isinstance(attribute, StateVariable)
    attribute.announced = node.flag_at("announced")
    attribute.resets = node.text_at("resets") or None
    _read_start(context, attribute)
    if isinstance(attribute, Resource):
        attribute.least = constant(context, node.entries["min"], types.NUMBER)[0] if node.get("min") else 0
        if attribute.start < attribute.least:
            message = f"`{attribute.id}` starts at {attribute.start}, which is below its `min` of {attribute.least}."
            context.report.error(attribute.span, "bad-value", message, "Change its `start` or its `min`.")
        for name, exchange in node.entries_at("exchanges").items():
            _read_exchange(context, attribute, name, exchange)


def _read_exchange(context: Context, resource: Resource, name: str, node: Node) -> None:
    price, condition = constant(context, node.entries["pay"], types.BUNDLE)[0], None
    covers = whole_number(context, node.entries["covers"], 1, limits.LIST_LENGTH) if node.get("covers") else 1
    if only_if := node.get("only_if"):
        condition = Routine(f"{resource.id}.{name}", only_if.with_value({"is": only_if}), "value", [], types.TRUTH)
    resource.exchanges[Exchange(price, node.text_at("when") == "if_short", covers)] = condition


def _read_start(context: Context, state: StateVariable) -> None:
    node = state.node
    declared = types.NUMBER if isinstance(state, Resource) else None
    if type_node := node.get("type"):
        declared = type_in(context, type_node)
    if (start := node.get("start")) and not start.is_blank:
        state.start, state.type = constant(context, start, declared)
        if state.type in types.UNDECIDED:
            state.type = types.BROKEN
            raise RulesError.at(state.span, "missing-key", f"`{state.id}` needs a `type`: its start does not tell it.")
    else:
        declared = declared or types.NUMBER
        state.start = None if declared.maybe else _ZEROES.get(declared.kind)
        state.type = declared.or_none(state.start is None)


def _read_kind(context: Context, kind: Kind) -> None:
    if seen_by := kind.inherited("seen_by"):
        kind.audience = cast(Audience, seen_by.text)
    fields = {field.id: field for field in fields_of(kind) if field.style == "constant"}
    back = kind.inherited("back")
    for name in back.items if back else ():
        kind.back += (context.lookup(name, fields, f"`{kind.id}` has no printed field named"),)
    kind.faces, kind.sides = (_enum_named(context, kind.inherited(key)) for key in ("faces", "sides"))
    if total := kind.node.get("total"):
        kind.total = whole_number(context, total, 0, limits.PIECES)
