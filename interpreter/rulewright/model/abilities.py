"""Checks abilities and top-level rules, and attaches each to the event that it hooks."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from rulewright.builtins import FUNCTIONS
from rulewright.diagnostics import RulesError, limits, listed
from rulewright.model import operators, typed_ast, types
from rulewright.model.choices import sentence
from rulewright.model.context import Context, Scope, already_reported
from rulewright.model.declarations import (
    Ability,
    Hook,
    Kind,
    Limit,
    Offer,
    Routine,
    RoutineRole,
    RuleEvent,
    Timing,
    Variable,
    Zone,
    new_me,
    new_self,
)
from rulewright.model.expressions import whole_number
from rulewright.model.source import effect_in, formula_in
from rulewright.model.statements import StatementChecker
from rulewright.model.types import Type
from rulewright.packs.nodes import Node

_MODIFIER_STAGES = {"set": 0, "add": 1, "subtract": 1, "times": 2, "at_least": 3, "at_most": 3}
_SEATS = types.list_of(types.PLAYER)
OPTION_TIMINGS = ("extend", "restrict", "prefer")
_EFFECT_KEYS = ("do", "optional", "limit", "fixed_order", "openly")
_KEYS: dict[Timing | Literal["action"], tuple[str, ...]] = {
    "instead": _EFFECT_KEYS,
    "before": _EFFECT_KEYS,
    "after": (*_EFFECT_KEYS, "other_than_this"),
    "modify": tuple(_MODIFIER_STAGES),
    "extend": ("with",),
    "restrict": ("to",),
    "prefer": ("highest",),
    "action": ("do", "limit", "group", "fallback", "any_time"),
}


def read_abilities(context: Context) -> None:
    """An ability may hook a step of another, so those whose event is not known yet wait for the rest."""
    written = list(_abilities(context))
    groups = _action_groups(context, written)
    waiting = [one for ability in written for one in _for_each_event(context, ability, groups)]
    for ability in waiting:
        if ability.component:
            ability.component.abilities.append(ability)
    context.model.abilities = list(waiting)
    while waiting:
        ready = [ability for ability in waiting if event_of(context, ability.node)] or waiting
        taken = set(ready)
        waiting = [ability for ability in waiting if ability not in taken]
        context.read_each(_read_ability, ready)
    able = {ability.component.kind for ability in context.model.abilities if ability.component}
    kinds = context.model.kinds.values()
    active = (kind for kind in kinds if kind in able or kind.node.entries.keys() & {"active_in", "active_when"})
    context.read_each(_read_activity, active)


def _abilities(context: Context) -> Iterator[Ability]:
    for name, node in context.model.pack.section("rules").items():
        yield Ability(name, node)
    for component in context.model.components.values():
        faces = [(face, node) for face, node in component.node.entries_at("by_face").items() if face in component.faces]
        for face, card in ((None, component.node), *faces):
            if only := card.get("ability"):
                yield Ability(face or "ability", only, component, face=face)
            for name, node in card.entries_at("abilities").items():
                yield Ability(f"{face}.{name}" if face else name, node, component, face=face)


def _action_groups(context: Context, written: list[Ability]) -> dict[str, list[str]]:
    """The actions in each group, with those that abilities grant."""
    actions = [(offer.routine.id, offer.routine.node) for offer in context.model.offers]
    actions += [(one.full_id, one.node) for one in written if "action" in one.node.entries]
    groups: dict[str, list[str]] = {}
    for name, action in actions:
        for group in action.items_at("group"):
            groups.setdefault(group.text, []).append(name)
    return groups


def _for_each_event(context: Context, ability: Ability, groups: dict[str, list[str]]) -> list[Ability]:
    """One that names several events, or a group of actions, is as many abilities, which share its id and limit."""
    node = ability.node
    if (timing := next((key for key in _KEYS if key in node.entries), "action")) == "action":
        return [ability]
    targets = []
    for target in node.items_at(timing):
        group = groups.get(target.text, [])
        is_an_event = not group or event_of(context, node.with_entry(timing, target))
        targets += [target] if is_an_event else [target.with_value(name) for name in group]
    if not targets or targets == [node.entries[timing]]:
        return [ability]
    return [replace(ability, node=node.with_entry(timing, one)) for one in {one.text: one for one in targets}.values()]


def event_of(context: Context, node: Node) -> RuleEvent | None:
    events, target = context.model.events, next((node.text_at(key) for key in _KEYS if key in node.entries), "")
    names = (f"value {target}", target) if "modify" in node.entries else (target, f"value {target}")
    return events.get(names[0]) or events.get(names[1])


def read_limit(context: Context, node: Node) -> Limit | None:
    if (limit := node.get("limit")) is None:
        return None
    match = re.fullmatch(r"(.+) per (\w+)", limit.text)
    if not match:
        raise RulesError.at(limit.span, "bad-value", "A limit is written like `1 per turn` or `2 per PHASE`.")
    span = replace(limit.span, column=limit.span.column + match.start(2), length=len(match[2]))
    scope = StatementChecker(Scope(context, None)).scope_named(match[2], span)
    uses = whole_number(context, limit.with_value(match[1]), 0, limits.LIST_LENGTH, may_be_unlimited=True)
    return Limit(uses, scope, limit.span)


def _read_ability(context: Context, ability: Ability) -> None:
    node = ability.node
    timing = ability.timing = _timing(ability)
    for key in node.entries.keys() & {key for keys in _KEYS.values() for key in keys} - set(_KEYS[timing]):
        context.report.error(node.entries[key].where, "misplaced", f"`{key}` does not go with `{timing}`.")
    needed = _KEYS[timing] if timing == "modify" else _KEYS[timing][:1]
    if not node.entries.keys() & needed:
        message = f"An ability with `{timing}` needs {listed((f'`{key}`' for key in needed), 'or')}."
        raise RulesError.at(ability.span, "missing-key", message)
    ability.optional, ability.priority = node.flag_at("optional"), int(node.text_at("priority", "0"))
    with context.report.recovering():
        ability.limit = read_limit(context, node)
    if places := node.get("active_in"):
        if ability.component is None:
            raise RulesError.at(places.where, "misplaced", "`active_in` is for a card's ability. A rule lies nowhere.")
        ability.own_zones = _zones_named(context, places)
    if timing == "action":
        _grant_action(context, ability)
        return
    event = _hooked_event(context, node, timing)
    if ability.component is None and node.text_at("by") == "others":
        hint = "A rule runs for the player whose event it is. For the others, write `for player in others:`."
        context.report.error(node.entries["by"].where, "misplaced", "`by` is for a card's ability.", hint)
    ability.by = node.text_at("by", "owner" if event.has_actor else "anyone")
    writer = _RoutineWriter(context, ability, event, timing)
    if node.entries.keys() & {"when", "for"}:
        with context.report.recovering():
            ability.condition = writer.condition()
    event.hooks += writer.hooks(timing)


def _timing(ability: Ability) -> Timing | Literal["action"]:
    timings = [key for key in _KEYS if key in ability.node.entries]
    if len(timings) != 1:
        message = f"An ability has exactly one of {listed((f'`{key}`' for key in _KEYS), 'or')}."
        hint = "For several, name each under `abilities`." if timings else None
        raise RulesError.at(ability.span, "missing-key", message, hint)
    return timings[0]


def _hooked_event(context: Context, node: Node, timing: str) -> RuleEvent:
    target, event = node.entries[timing], event_of(context, node)
    if event is None:
        known = [other.name for other in context.model.events.values()]
        context.unknown(target.text, target.span, "There is no procedure, action, phase, step or value named", known)
    if timing == "modify" and event.amount is None:
        hint = "`modify` changes a value, or a labelled `gain`, `pay`, `lose` or `let`."
        raise RulesError.at(target.span, "wrong-hook", f"`{event.name}` has no amount to modify.", hint)
    if timing in OPTION_TIMINGS and event.option is None:
        hint = "Put a label before the `choose`, as in `[pick] choose ...`, and hook `PROCEDURE.pick`."
        raise RulesError.at(target.span, "wrong-hook", f"`{event.name}` is not a labelled choice.", hint)
    if timing in ("instead", "before", "after") and not event.happens:
        message = f"`{event.name}` is a value, so nothing happens `{timing}` it."
        raise RulesError.at(target.span, "wrong-hook", message, "Change it with `modify`.")
    if types.BROKEN in (event.amount, event.result, event.option):
        already_reported()
    return event


class _RoutineWriter:
    """Makes an ability's routines. They all take `self`, `actor`, the event's arguments, and what the timing adds."""

    def __init__(self, context: Context, ability: Ability, event: RuleEvent, timing: str) -> None:
        self.context, self.ability, self.event = context, ability, event
        self.extra = {"modify": ("amount", event.amount), "after": ("result", event.result)}.get(timing, ("", None))

    def routine(self, role: RoutineRole, result: Type | None) -> tuple[Routine, StatementChecker]:
        ability, card = self.ability, self.ability.component
        piece = new_self(card.kind) if card else Variable("(no card)", types.NONE)
        parameters = [piece, Variable("actor", types.PLAYER, is_fixed=True)]
        parameters += [Variable(given.name, given.type, is_fixed=True) for given in self.event.parameters]
        if self.extra[1]:
            parameters.append(Variable(self.extra[0], self.extra[1]))
        routine = Routine(ability.full_id, ability.node, role, parameters, result, component=card, stage="checked")
        routine.hooked = self.event
        return routine, StatementChecker(Scope.of(self.context, routine))

    def formula(self, source: Node, result: Type) -> Routine:
        routine, checker = self.routine("value", result)
        return _returning(routine, checker.typed(formula_in(source), result))

    def condition(self) -> Routine:
        (routine, checker), node = self.routine("value", types.TRUTH), self.ability.node
        tests = [checker.typed(formula_in(when), types.TRUTH) for when in filter(None, [node.get("when")])]
        if whom := node.get("for"):
            seats = checker.check(formula_in(whom))
            seats = typed_ast.Tuple(whom.span, _SEATS, (seats,)) if seats.type == types.PLAYER else seats
            actor = typed_ast.local(whom.span, routine.parameters[1])
            tests.insert(0, typed_ast.condition(whom.span, "in", actor, checker.typed(seats, _SEATS)))
        return _returning(routine, typed_ast.condition(tests[1].span, "and", *tests) if tests[1:] else tests[0])

    def hooks(self, timing: Timing) -> list[Hook]:
        node, event = self.ability.node, self.event
        if timing == "modify":
            keys = [key for key in _MODIFIER_STAGES if key in node.entries]
            return [Hook(self.ability, timing, self.modifier(key), _MODIFIER_STAGES[key]) for key in keys]
        if event.option and timing in OPTION_TIMINGS:
            return [Hook(self.ability, timing, self.options(timing, event.option), OPTION_TIMINGS.index(timing))]
        routine, checker = self.routine("procedure", event.result if timing != "before" else None)
        routine.gives_back = routine.parameters[-1] if timing == "after" and event.result else None
        routine.body = checker.block(effect_in(node.entries["do"]))
        if timing == "instead" and event.result and not any(found.value for found in checker.scope.returns):
            hint = f"End the effect with `return` and {event.result}."
            raise RulesError.at(self.ability.span, "missing-return", f"`{event.name}` must have a result.", hint)
        return [Hook(self.ability, timing, routine)]

    def modifier(self, key: str) -> Routine:
        source, type_ = self.ability.node.entries[key], self.event.amount
        assert type_ is not None
        if key == "set":
            return self.formula(source, type_)
        routine, checker = self.routine("value", type_)
        formula = formula_in(source)
        if type_.kind != "number" and (key.startswith("at_") or type_.kind not in ("bundle", "list")):
            raise RulesError.at(source.where, "wrong-type", f"`{self.event.name}` is {type_}, so `{key}` cannot apply.")
        amount = typed_ast.local(source.where, routine.parameters[-1])
        if key.startswith("at_"):
            changed = checker.applied("max" if key == "at_least" else "min", [amount, formula], source.span)
        else:
            changed = operators.arithmetic(checker, {"add": "+", "subtract": "-", "times": "*"}[key], amount, formula)
        return _returning(routine, checker.typed(changed, type_))

    def options(self, timing: Timing, option: Type) -> Routine:
        """For `extend`, a routine that gives more options. Otherwise one that filters or sorts its last argument."""
        items, node = types.list_of(option), self.ability.node
        if timing == "extend":
            return self.formula(node.entries["with"], items)
        routine, checker = self.routine("value", items)
        given, item = Variable("(options)", items), Variable("it", option)
        routine.parameters.append(given)
        checker.scope.names["it"] = item
        source = node.entries[_KEYS[timing][0]]
        span, offered = source.span, typed_ast.Local(source.span, items, given)
        if timing == "restrict":
            is_kept = checker.typed(formula_in(source), types.TRUTH)
            return _returning(routine, typed_ast.Query(span, items, item, offered, is_kept, None))
        rank = typed_ast.Lambda(span, types.NUMBER, item, checker.typed(formula_in(source), types.NUMBER))
        return _returning(routine, typed_ast.Apply(span, items, FUNCTIONS["ranked"][0], None, (offered, rank)))


def _returning(routine: Routine, value: typed_ast.Term) -> Routine:
    routine.body = (typed_ast.Return(value.span, value),)
    return routine


def _grant_action(context: Context, ability: Ability) -> None:
    node = ability.node
    if whom := node.get("for"):
        raise RulesError.at(whom.where, "misplaced", "`for` does not go with `action`.", "Use `when: me == NAME`.")
    if "group" not in node.entries and not node.flag_at("any_time"):
        hint = "Name one that a phase lists under `actions` or `free`, or write `any_time: true`."
        raise RulesError.at(ability.span, "missing-key", "A granted action needs a `group`.", hint)
    parameters = [new_self(ability.component.kind)] if ability.component else []
    routine = Routine(ability.full_id, node, "action", parameters, component=ability.component)
    routine.event = context.model.events.setdefault(routine.id, RuleEvent(routine.id, ability.span))
    context.finish(routine)
    groups = routine.group_names
    label = sentence(node.text_at("action"))
    context.model.offers.append(Offer(routine, ability, groups, node.flag_at("fallback"), label))


def _zones_named(context: Context, places: Node) -> tuple[Zone, ...]:
    zones = {zone.id: zone for zone in context.model.attributes if isinstance(zone, Zone)}
    return tuple(context.lookup(place, zones, "There is no zone or board named") for place in places.items)


def _read_activity(context: Context, kind: Kind) -> None:
    places, when, holder = (kind.inherited(key) for key in ("active_in", "active_when", "holder"))
    abilities = (ability for component in kind.components for ability in component.abilities)
    if not places and not when and not all("active_in" in ability.node.entries for ability in abilities):
        message = f"`{kind.id}` components have abilities, so the kind must say when those are active."
        raise RulesError.at(kind.span, "missing-key", message, "Add `active_in: [ZONE]`, or `active_when: CONDITION`.")
    if places:
        kind.active_in_span, kind.active_in = places.where, _zones_named(context, places)
    if not when and not holder:
        return
    kind.has_holder_formula = holder is not None
    piece, nobody = new_self(kind), Variable("me", types.PLAYER.or_none(), True)
    rule = kind.holder_rule = Routine(f"{kind.id}.holder", kind.node, "value", [piece], nobody.type, me=nobody)
    checker, span = StatementChecker(Scope.of(context, rule)), kind.span
    owner = checker.applied("owner", [typed_ast.local(span, piece)], span)
    who = checker.typed(formula_in(holder), types.PLAYER.or_none()) if holder else owner
    # `active_when` is about the holder: `gold > 0` means theirs.
    checker.scope.me = held_by = new_me()
    player = typed_ast.Local(span, who.type, held_by)
    active = typed_ast.condition(span, "some", player)
    if when:
        active = typed_ast.condition(when.span, "and", active, checker.typed(formula_in(when), types.TRUTH))
    rule.body = (typed_ast.Let(span, held_by, who), typed_ast.If(span, active, (typed_ast.Return(span, player),), ()))
