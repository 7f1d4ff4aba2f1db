"""Reads fields: how a kind or a board declares them, and what a component or a cell has printed in them."""

from collections.abc import Container, Iterable, Sequence
from typing import Any

from rulewright.diagnostics import RulesError, closest, did_you_mean
from rulewright.model import types
from rulewright.model.cell_messages import cell_messages
from rulewright.model.context import Context
from rulewright.model.declarations import Board, Component, Field, Kind, Model, Routine, RuleEvent, Variable
from rulewright.model.expressions import constant
from rulewright.model.type_names import parameters_in, type_named, words_in
from rulewright.model.typed_ast import Dispatch
from rulewright.model.types import Type
from rulewright.packs.nodes import Node
from rulewright.packs.schema_keys import KeyPath
from rulewright.packs.spreadsheets.names import words_of


def read_field(context: Context, field: Field) -> None:
    node, holder = field.node, field.holder
    words = words_in(node.get("type") or node)
    if words[-1].id not in ("effect", "formula") or (len(words) == 1) != (words[-1].id == "effect"):
        field.type = type_named(context, words)
        return
    if not isinstance(holder, Kind):
        hint = "Print an enum on the cell, or put a component there."
        raise RulesError.at(node.where, "bad-value", "A cell cannot carry an effect or a formula.", hint)
    is_effect = len(words) == 1
    field.style = "effect" if is_effect else "formula"
    field.type = types.NONE if is_effect else type_named(context, words[:-1])
    name, result = f"{holder.id}.{field.id}", None if is_effect else field.type
    parameters = [Variable(holder.id, Type("piece", holder), is_fixed=True), *parameters_in(context, node)]
    routine = Routine(name, node, "procedure" if is_effect else "value", parameters, result, stage="checked")
    routine.body = (Dispatch(field.span, field),)
    routine.event = RuleEvent(name, field.span, parameters, amount=result, happens=is_effect)
    field.dispatcher, context.model.events[name] = routine, routine.event


def fields_of(holder: Kind | Board) -> list[Field]:
    lineage = reversed(holder.lineage) if isinstance(holder, Kind) else [holder]
    return [field for owner in lineage for field in owner.attributes.values() if isinstance(field, Field)]


def holder_at(model: Model, path: KeyPath) -> Kind | Board | None:
    """The kind or the board that a path of the pack leads into."""
    match path:
        case ("kinds" | "components", name, *_) | ("display", "sides", name, *_):
            return model.kinds.get(name)
        case ("boards", name, *_) if isinstance(board := model.names.get(name), Board):
            return board
    return None


def field_at(model: Model, path: KeyPath) -> Field | None:
    """The field whose value, or whose default, stands at a path of the pack."""
    match path:
        case (
            ("components", _, _, name)
            | ("components", _, _, "by_face", _, name)
            | ("kinds", _, "by_face", _, name)
            | ("boards", _, "legend" | "cells", _, name)
            | (_, _, "fields", name, "default")
        ):
            holder = holder_at(model, path)
            return next((field for field in fields_of(holder) if field.id == name), None) if holder else None
    return None


def is_needed(field: Field) -> bool:
    return not field.type.maybe and field.type.kind != "broken" and "default" not in field.node.entries


def printed_values(
    context: Context,
    fields: Sequence[Field],
    node: Node,
    subject: str,
    other_keys: Iterable[str],
    excused: Container[Field] = (),
) -> dict[Field, Any]:
    """The constant fields. Keys that are no field, and missing fields that are not `excused`, are reported."""
    known = [*(field.id for field in fields), *other_keys]
    strays = [key for key in node.entries if key not in known]
    for key in strays:
        if key not in context.unreadable:
            hint = did_you_mean(key, known) or did_you_mean("", (field.id for field in fields))
            context.report.error(node.entries[key].where, "unknown-key", f"{subject} has no field named `{key}`.", hint)
    values: dict[Field, Any] = {}
    for field in fields:
        given = node.get(field.id) or field.node.get("default")
        if given is None:
            if is_needed(field) and field not in excused and not any(closest(key, known) == field.id for key in strays):
                hint = "Give it here, or give the field a `default`."
                context.report.error(node.where, "missing-key", f"{subject} needs `{field.id}`.", hint)
        elif field.style == "constant":
            with context.report.recovering():
                values[field] = _printed_value(context, field, given)
    return values


def _printed_value(context: Context, field: Field, given: Node) -> Any:
    if field.type.kind == "piece" and given.text != "none":
        return _named_component(context, given, field.type)
    with cell_messages(context.model, given, field.type):
        return _constant_value(context, field, given)


def _constant_value(context: Context, field: Field, given: Node) -> Any:
    # Many components print the same text, so values are cached; but not for a listener, which must see each one.
    if context.listener or not isinstance(given.value, str):
        return constant(context, given, field.type)[0]
    cell = field, given.value, given.style
    if cell not in context.printed:
        context.printed[cell] = constant(context, given, field.type)[0]
    return context.printed[cell]


def _named_component(context: Context, node: Node, wanted: Type) -> Component:
    """A field of type piece holds a component. In play it stands for the only copy."""
    components, kind = context.model.components, wanted.declaration
    component = components.get(node.text)
    if component is None and kind:  # it may be named as it is printed
        alike = [one for one in kind.all_components if words_of(node.text) in (one.id, words_of(one.label))]
        component = alike[0] if len(alike) == 1 else None
    if component is None or (kind and kind not in component.kind.lineage):
        fitting = (one.id for one in (kind.all_components if kind else components.values()))
        context.unknown(node.text, node.span, f"There is no {wanted.noun} named", fitting)

    def check_is_single() -> None:
        placed = [(zone.holder, count) for zone, _, count in component.placements]
        placed += [("table", component.in_box)] * bool(component.in_box)
        if placed != [("table", 1)]:
            message = f"A field can only name a component with one copy, which `{component.id}` is not."
            raise RulesError.at(node.span, "ambiguous", message)

    context.later.append(check_is_single)
    return component
