"""Reads the components, and where their copies start."""

from collections.abc import Iterator

from rulewright.diagnostics import RulesError, did_you_mean, limits
from rulewright.language import syntax
from rulewright.model import types
from rulewright.model.constants import evaluate
from rulewright.model.context import Context, Scope
from rulewright.model.data import kind_named, register
from rulewright.model.declarations import Component, Kind, Routine, Variable, Zone, new_self
from rulewright.model.expressions import ExpressionChecker, whole_number
from rulewright.model.fields import fields_of, printed_values
from rulewright.model.source import formula_in
from rulewright.model.types import Type
from rulewright.packs.nodes import TRUTH_WORDS, Node
from rulewright.packs.schema_keys import schema_at

_REMARKS = ("note", "notes", "remarks", "comment", "comments")
"""A designer's own column in a sheet, unless the kind has a field of that name."""


def declare_plain_pieces(context: Context) -> None:
    """A pack with no `kinds` at all may name its plain pieces where they start: `contains: 21 disc`."""
    model = context.model
    if "kinds" in model.pack.tree.entries:
        return
    for zone in model.pack.section("zones").values():
        with context.report.recovering():
            for _, name in _contents(zone):
                model.kinds.setdefault(name.id, Kind(name.id, Node({}, name.span)))


def declare_components(context: Context) -> None:
    model = context.model
    for kind_name, group in model.pack.section("components").items():
        try:
            kind = kind_named(context, Node(kind_name, group.where))
        except RulesError as error:
            context.report.add(*error.diagnostics)
            context.unreadable.update(group.entries)
            continue
        for name, node in group.entries.items():
            if register(context, model.components, component := Component(name, node, kind)):
                kind.components.append(component)
    for kind in model.kinds.values():
        # A kind with nothing to tell its pieces apart needs no entry under `components`.
        if not kind.components and not kind.children and not fields_of(kind) and kind.id not in model.components:
            model.components[kind.id] = Component(kind.id, Node({}, kind.span), kind)
            kind.components.append(model.components[kind.id])


def read_components(context: Context) -> None:
    context.read_each(_read_component, context.model.components.values())
    context.read_each(_fill, (zone for zone in context.model.attributes if isinstance(zone, Zone)))


def _read_component(context: Context, component: Component) -> None:
    node, fields = component.node, fields_of(component.kind)
    own_keys = schema_at(("components", "", ""))["properties"]
    remarks = [key for key in _REMARKS if key in node.entries]
    component.printed = printed_values(context, fields, node, f"`{component.id}`", (*own_keys, *remarks))
    for field in fields:
        if field.dispatcher and (source := node.get(field.id) or field.node.get("default")):
            own = [new_self(component.kind), *(Variable(one.name, one.type) for one in field.dispatcher.parameters[1:])]
            source = source.with_value({"do" if field.style == "effect" else "is": source})
            role, result = field.dispatcher.role, field.dispatcher.result
            name = f"{component.id}.{field.id}"
            component.routines[field] = Routine(name, source, role, own, result, component=component)
    for marked in node.items_at("stand_in"):
        if marked.text not in TRUTH_WORDS and marked.text not in (known := [*(one.id for one in fields), *own_keys]):
            message = f"`{component.id}` has no field named `{marked.text}`."
            context.report.error(marked.span, "unknown-name", message, did_you_mean(marked.text, known))
    if copies := node.get("copies"):
        component.copies = whole_number(context, copies, 0, limits.PIECES)


def _contents(zone: Node) -> Iterator[tuple[syntax.Expression | None, syntax.Name]]:
    """`contains: 21 disc, pawn` as pairs of a count and a name."""
    pending = [formula_in(item) for item in reversed(zone.items_at("contains"))]
    while pending:
        match pending.pop():
            case syntax.Binary(operator=",", left=left, right=right):
                pending += [right, left]
            case syntax.Quantity(amount=amount, resource=syntax.Name() as name):
                yield amount, name
            case syntax.Name() as name:
                yield None, name
            case other:
                hint = "Name a kind or a component, with a number before it if you like: `21 disc, pawn`."
                raise RulesError.at(other.span, "bad-value", "A zone cannot start with this.", hint)


def _fill(context: Context, zone: Zone) -> None:
    model = context.model
    held: Type | None = None
    total = 0
    for amount, name in _contents(zone.node):
        if name.id not in (known := model.kinds | model.components):
            context.unknown(name.id, name.span, "There is no kind or component named", known)
        if not isinstance(zone.holder, str):
            raise RulesError.at(name.span, "bad-value", "Only the table's and the players' zones can start filled.")
        count = evaluate(ExpressionChecker(Scope(context, None)).typed(amount, types.NUMBER)) if amount else 1
        if not 0 <= count <= limits.PIECES:
            raise RulesError.at(name.span, "limit", f"This count must be from 0 to {limits.PIECES:,}.")
        kind = model.kinds.get(name.id) or model.components[name.id].kind
        piece = Type("piece", kind)
        if not types.fits(piece, Type("piece", zone.holds)):
            raise RulesError.at(name.span, "wrong-type", f"`{zone.id}` does not hold `{kind.id}` pieces.")
        held = types.common(held or piece, piece)
        for component in kind.all_components if name.id in model.kinds else [model.components[name.id]]:
            total += count * component.copies
            component.placements += [(zone, key, count * component.copies) for key in _keys(zone, component)]
    if held and "holds" not in zone.node.entries:
        zone.holds = held.declaration
    if zone.capacity is not None and zone.by is None and total > zone.capacity:
        message = f"`{zone.id}` starts with {total} pieces, but its capacity is {zone.capacity}."
        raise RulesError.at(zone.node.entries["contains"].span, "bad-value", message)


def _keys(zone: Zone, component: Component) -> list[str | None]:
    """In a family of zones, a component goes to the one that its own field names, or else to each."""
    if zone.by is None:
        return [None]
    own = [value for field, value in component.printed.items() if field.type.declaration is zone.by]
    return own if len(own) == 1 and own[0] else list(zone.by.members)
