"""A card's `text` states a number that its rule does not have.

A `text` is printed on the card, and does not follow the rule. If one was changed without the other, the people at the
table and the engine play different games. Correct the text, or delete it, and the card is worded from its rule. A
number counts as the rule's if it is in the card's fields, effects or abilities, or in a param, procedure or value that
they use.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rulewright.diagnostics import Span, listed
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast
from rulewright.model.declarations import Component, Model, spoken
from rulewright.model.walk import Part, parts

BAD = """
kinds:
  card: {fields: {when_played: effect}}
components:
  card:
    axe: {text: Gain 2 wood., when_played: gain 3 wood}
"""
GOOD = BAD.replace("Gain 2", "Gain 3")

_SPELLED = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_LONGEST_RESTATEMENT = 4
_SIGNED = re.compile(r"[-+<>\u2212]\d")
_NUMBER = re.compile(rf"(?<![\w.,#])(\d{{1,18}}|{'|'.join(_SPELLED)})(?![\w%]|[.,]\d)", re.IGNORECASE | re.ASCII)


@dataclass
class _Facts:
    """What a component's rule has, at any number of players."""

    own: set[int] = field(default_factory=set)
    """The numbers in its own effects and abilities."""
    near: set[int] = field(default_factory=set)
    """Those in its name, in its fields and in what it calls."""
    amounts: dict[str, set[int | None]] = field(default_factory=dict)
    """By resource, each amount that its own effects and abilities name. None is one that is worked out in play."""
    fields: dict[str, set[int]] = field(default_factory=dict)


def check(index: ModelIndex) -> Findings:
    found: dict[Span, Finding] = {}
    for component in index.model.components.values():
        texts = [text for face in component.faces or [""] if (text := component.source_on(face, "text"))]
        if not any(_NUMBER.search(text.text) for text in texts):
            continue
        facts = _Facts()
        for model in (one for one in index.models if component.id in one.components):
            _gather(model, model.components[component.id], facts)
        for text in texts:
            if message := next(_stale(index.model, component, text.text, facts), None):
                hint = "Correct the `text`, or delete it to have the card worded from its rule."
                found.setdefault(text.span, Finding(text.span, message, hint))
    return found.values()


def _stale(model: Model, component: Component, text: str, facts: _Facts) -> Iterator[str]:
    stated = [(_value(match[1]), text[match.end() :]) for match in _NUMBER.finditer(text)]
    numbers, has_rule = {number for number, _ in stated}, bool(component.routines or component.abilities)
    # With no rule, a longer text or a sign tells of something that is not modelled yet, and not of the card's fields.
    if not has_rule and (len(text.split()) > _LONGEST_RESTATEMENT or _SIGNED.search(text)):
        return
    for number, rest in stated:
        for name, amounts in (facts.fields if not has_rule else facts.amounts).items():
            label = model.names[name].label if name in model.names else spoken(name)
            if re.match(rf" +({re.escape(label)}|{spoken(name)})s?\b", rest, re.IGNORECASE):
                # Where each amount of the rule is in the text too, this number is about something else.
                if None not in amounts and number not in amounts and (unsaid := amounts - numbers):
                    has = listed(sorted(one or 0 for one in unsaid))
                    yield f"The text says {number} {label}, but the rule has {has}."
        # A rule need not spell out a 1, as in "1 point for each hut".
        is_implied = facts.own <= numbers | {0} if number <= 1 else number in facts.near
        if has_rule and number not in facts.own and not is_implied:
            yield f"The text says {number}, but the rule has no such number."


def _value(word: str) -> int:
    return int(word) if word.isdecimal() else _SPELLED.index(word.lower()) + 2


def _gather(model: Model, component: Component, facts: _Facts) -> None:
    hooks = (hook for event in model.events.values() for hook in event.hooks if hook.ability.component is component)
    offers = (offer for offer in model.offers if offer.ability.component is component)
    routines = [*component.routines.values(), *(one.routine for one in hooks), *(one.routine for one in offers)]
    routines += filter(None, (ability.condition for ability in component.abilities))
    facts.near |= {*map(int, re.findall(r"\d{1,18}", component.label))}
    facts.own |= {ability.limit.uses for ability in component.abilities if ability.limit and ability.limit.uses > 1}
    for printed in component.printed_on_all_faces:
        for declared, value in printed.items():
            facts.near |= set(_numbers_in(value))
            if declared.type.kind == "number" and value is not None:
                facts.fields.setdefault(declared.id, set()).add(value)
    for part in parts(*(line for routine in routines for line in routine.body)):
        match part:
            case typed_ast.Constant(value=value):
                facts.own |= set(_numbers_in(value))
                for name, count in (pair for one in value for pair in one) if part.type.kind == "bundle" else ():
                    facts.amounts.setdefault(name, set()).add(count)
            case typed_ast.Operator(operator="quantity", operands=(amount, typed_ast.Constant(value=name))):
                facts.amounts.setdefault(name, set()).add(
                    amount.value if isinstance(amount, typed_ast.Constant) else None
                )
        facts.near |= set(_numbers_in(tuple(_behind(part))))


def _behind(part: Part) -> Iterator[Any]:
    """The values that a part stands for: what it calls, the length of its list, or what another piece has printed."""
    match part:
        case typed_ast.Call(routine=routine):
            yield from (one.value for one in parts(*routine.body) if isinstance(one, typed_ast.Constant))
        case typed_ast.Constant(value=tuple(items)) if part.type.kind == "list":
            yield len(items)
        case typed_ast.Copy(component=other) | typed_ast.IsA(what=Component() as other):
            yield from other.printed.values()
        case typed_ast.Printed(field=declared):
            values = {one.printed.get(declared) for one in declared.components}
            yield from values if len(values) <= 2 else ()


def _numbers_in(value: Any) -> Iterator[int]:
    if type(value) is int:
        yield abs(value)
    elif isinstance(value, tuple):
        for item in value:
            yield from _numbers_in(item)
