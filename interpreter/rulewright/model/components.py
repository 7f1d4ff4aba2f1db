"""Reads the components, and where their copies start."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rulewright.diagnostics import RulesError, SourceFile, Span, did_you_mean, limits
from rulewright.language import syntax
from rulewright.model import types
from rulewright.model.cell_messages import cell_messages
from rulewright.model.constants import evaluate
from rulewright.model.context import Context, Scope
from rulewright.model.data import kind_named, register
from rulewright.model.declarations import Component, Face, Field, Holder, Kind, Routine, Variable, Zone, new_self
from rulewright.model.expressions import ExpressionChecker, whole_number
from rulewright.model.fields import fields_of, is_needed, printed_values
from rulewright.model.source import formula_in
from rulewright.model.tiles import read_poses
from rulewright.model.types import Type
from rulewright.packs.nodes import TRUTH_WORDS, Node
from rulewright.packs.schema_keys import schema_at
from rulewright.packs.spreadsheets.sheet_file import SheetFile

_REMARKS = ("note", "notes", "remarks", "comment", "comments")
"""A designer's own column in a sheet, unless the kind has a field of that name."""

_NOT_ON_A_FACE = {"copies", "shape", "sides", "joins", "stand_in", "by_face"}


class _Claim(NamedTuple):
    """One entry of a zone's `contains`, for one component."""

    zone: Zone
    number: int
    is_a_share: bool
    """Whether the count is of single copies, and not of whole sets of them."""
    span: Span
    position: int
    """Among the entries of `contains`."""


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
    context.read_each(_check_common_faces, context.model.kinds.values())
    excused = _report_missing_columns(context)
    context.read_each(lambda _, one: _read_component(context, one, excused[one]), context.model.components.values())
    claims: dict[Component, list[_Claim]] = {component: [] for component in context.model.components.values()}
    zones = [zone for zone in context.model.attributes if isinstance(zone, Zone)]
    context.read_each(lambda _, zone: _read_contents(context, zone, claims), zones)
    context.read_each(lambda _, component: _place(context, component, claims[component]), claims)
    context.read_each(_check_capacity, zones)


def _report_missing_columns(context: Context) -> Mapping[Component, list[Field]]:
    """A field that a whole sheet lacks is one mistake. Returns the fields not to report again for each row."""
    sheets: dict[SourceFile, list[Component]] = defaultdict(list)
    for component in context.model.components.values():
        if isinstance(component.span.file, SheetFile) and not component.kind.faces:
            sheets[component.span.file].append(component)
    excused: dict[Component, list[Field]] = defaultdict(list)
    for first, *others in (rows for rows in sheets.values() if len(rows) > 1):
        given = {key for row in (first, *others) for key in row.node.entries}
        missing = [field for field in fields_of(first.kind) if is_needed(field) and field.id not in given]
        excused.update(dict.fromkeys((first, *others), missing))
        for field in missing:
            message = f"Each `{first.kind.id}` needs `{field.id}`, and no row of this sheet has it."
            context.report.error(first.span, "missing-key", message, "Add the column, or give the field a `default`.")
    return excused


def _read_component(context: Context, component: Component, excused: list[Field]) -> None:
    node, fields = component.node, fields_of(component.kind)
    own_keys = schema_at(("components", "", ""))["properties"]
    remarks = [key for key in _REMARKS if key in node.entries]
    faces = _faces_of(context, component)
    for name, face in (faces or {"": node}).items():
        subject = f"The face `{name}` of `{component.id}`" if name else f"`{component.id}`"
        printed = printed_values(context, fields, face, subject, (*own_keys, *remarks), excused)
        component.printed = component.printed or printed
        if name:
            component.faces[name] = Face(face.text_at("label") or component.label, face.text_at("text"), printed)
    read_poses(context, component)
    for field in fields:
        written = {
            name: one for name, face in faces.items() if (one := face.get(field.id) or field.node.get("default"))
        }
        source = next(iter(written.values()), None) or node.get(field.id) or field.node.get("default")
        if field.dispatcher and source:
            own = [new_self(component.kind), *(Variable(one.name, one.type) for one in field.dispatcher.parameters[1:])]
            source = source.with_value({"do" if field.style == "effect" else "is": source})
            role, result = field.dispatcher.role, field.dispatcher.result
            name = f"{component.id}.{field.id}"
            component.routines[field] = Routine(name, source, role, own, result, component=component)
            if any(field.id in face.entries for face in component.written_faces):
                component.routines[field].by_face = written
    for marked in node.items_at("stand_in"):
        if marked.text not in TRUTH_WORDS and marked.text not in (known := [*(one.id for one in fields), *own_keys]):
            message = f"`{component.id}` has no field named `{marked.text}`."
            context.report.error(marked.span, "unknown-name", message, did_you_mean(marked.text, known))
    if copies := node.get("copies"):
        with cell_messages(context.model, copies, types.NUMBER):
            component.copies = whole_number(context, copies, 0, limits.PIECES)


def _faces_of(context: Context, component: Component) -> dict[str, Node]:
    """For each face, its own keys, over those that its kind gives it, over those that all faces share."""
    node, faces = component.node, component.kind.faces
    if faces is None:
        if given := node.get("by_face"):
            hint = f"Give `{component.kind.id}` the key `faces`, with the name of an enum."
            raise RulesError.at(given.where, "misplaced", f"`{component.id}` has only one face.", hint)
        return {}
    own, common = node.entries_at("by_face"), component.kind.common_faces
    for name, face in own.items():
        context.lookup(Node(name, face.where), dict.fromkeys(faces.members), f"`{faces.id}` has no member named")
        for key in face.entries.keys() & _NOT_ON_A_FACE:
            context.report.error(face.entries[key].where, "misplaced", f"`{key}` is the same for all faces.")
    layers = {name: [node, *(given[name] for given in (common, own) if name in given)] for name in faces.members}
    return {
        name: nodes[-1].with_value({key: value for one in nodes for key, value in one.entries.items()})
        for name, nodes in layers.items()
    }


def _check_common_faces(context: Context, kind: Kind) -> None:
    for name, face in kind.node.entries_at("by_face").items():
        if kind.faces is None:
            hint = "Give it the key `faces`, with the name of an enum."
            raise RulesError.at(face.where, "misplaced", f"A `{kind.id}` has only one face.", hint)
        members = dict.fromkeys(kind.faces.members)
        context.lookup(Node(name, face.where), members, f"`{kind.faces.id}` has no member named")
        for key in face.entries.keys() & {*_NOT_ON_A_FACE, "ability", "abilities"}:
            context.report.error(face.entries[key].where, "misplaced", f"`{key}` belongs on each component.")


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


def _read_contents(context: Context, zone: Zone, claims: dict[Component, list[_Claim]]) -> None:
    model = context.model
    held: Type | None = None
    for position, (amount, name) in enumerate(_contents(zone.node)):
        if name.id not in (known := model.kinds | model.components):
            context.unknown(name.id, name.span, "There is no kind or component named", known)
        if not isinstance(zone.holder, str):
            raise RulesError.at(
                name.span, "bad-value", "Only the zones of the table, the teams and the players can start filled."
            )
        count = evaluate(ExpressionChecker(Scope(context, None)).typed(amount, types.NUMBER)) if amount else 1
        if not 0 <= count <= limits.PIECES:
            raise RulesError.at(name.span, "limit", f"This count must be from 0 to {limits.PIECES:,}.")
        kind = model.kinds.get(name.id) or model.components[name.id].kind
        piece = Type("piece", kind)
        if not types.fits(piece, Type("piece", zone.holds)):
            raise RulesError.at(name.span, "wrong-type", f"`{zone.id}` does not hold `{kind.id}` pieces.")
        held = types.common(held or piece, piece)
        components = kind.all_components if name.id in model.kinds else [model.components[name.id]]
        is_a_share = amount is not None and not zone.node.flag_at("whole_sets")
        if is_a_share and len(components) > 1:
            message = f"This could mean {count} pieces of the kind `{kind.id}`, or {count} of each of its components."
            hint = (
                f"For {count} of each, give the zone `whole_sets: true`. For {count} in all, `draw` them in the setup."
            )
            raise RulesError.at(name.span, "ambiguous", message, hint)
        for component in components:
            takes_copies = is_a_share and "copies" in component.node.entries
            claims[component].append(_Claim(zone, count, takes_copies, name.span, position))
    if held and "holds" not in zone.node.entries:
        zone.holds = held.declaration


def _place(context: Context, component: Component, claims: list[_Claim]) -> None:
    """Zones that name a number take so many of the `copies`. The rest go to the zone that names none, or the box."""
    holders: dict[Holder, int] = {"table": 1, "team": context.model.team_count, "player": len(context.model.teams)}
    shares = [claim for claim in claims if claim.is_a_share]
    taken = sum(one.number * len(_keys(one.zone, component)) * holders[one.zone.holder] for one in shares)
    if (left := component.copies - taken) < 0:
        message = f"The zones start with {taken} of `{component.id}` in all, but it has `copies: {component.copies}`."
        hint = "Make the two agree, or leave `copies` out, so that each zone's number makes that many."
        raise RulesError.at(shares[-1].span, "bad-value", message, hint)
    others = [claim for claim in claims if not claim.is_a_share]
    if (
        shares
        and others
        and [(one.number, one.zone.holder, len(_keys(one.zone, component))) for one in others] != [(1, "table", 1)]
    ):
        share = f"{taken} of the {component.copies} copies of `{component.id}`"
        message = f"Other zones take {share}, and the rest cannot go to several zones."
        raise RulesError.at(others[-1].span, "ambiguous", message, "Say how many this zone starts with.")
    for zone, count, is_a_share, _, position in claims:
        copies = count if is_a_share else count * left
        component.placements += [(zone, key, copies) for key in _keys(zone, component)]
        if zone.ordered and not zone.node.flag_at("starts_sorted"):
            zone.written_order = (*zone.written_order, (position, component, copies))
    component.in_box = 0 if others else left


def _check_capacity(context: Context, zone: Zone) -> None:
    if zone.capacity is None or zone.by is not None or "contains" not in zone.node.entries:
        return
    placements = (placement for component in context.model.components.values() for placement in component.placements)
    total = sum(count for where, _, count in placements if where is zone)
    if total > zone.capacity:
        message = f"`{zone.id}` starts with {total} pieces, but its capacity is {zone.capacity}."
        raise RulesError.at(zone.node.entries["contains"].span, "bad-value", message)


def _keys(zone: Zone, component: Component) -> list[str | None]:
    """In a family of zones, a component goes to the one that its own field names, or else to each."""
    if zone.by is None:
        return [None]
    own = [value for field, value in component.printed.items() if field.type.declaration is zone.by]
    return own if len(own) == 1 and own[0] else list(zone.by.members)
