"""A cost that is more than a player can hold.

It can never be paid, so the card or action is dead. A `max` that is a formula or is modified, and a cost that an
ability can change, are left alone.
"""

from collections.abc import Iterator
from typing import Any

from rulewright.diagnostics import Span
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.inference import caps, value_of
from rulewright.model import typed_ast
from rulewright.model.declarations import Field, Resource
from rulewright.values import bundles

BAD = """
resources:
  wood: {max: 5}
actions:
  farm: gain 2 wood
  build: pay 6 wood
"""
GOOD = BAD.replace("wood: {max: 5}", "wood: {max: 6}")


def check(index: ModelIndex) -> Findings:
    resources = index.model.resources
    exchangeable = {one for resource in resources if resource.exchanges for one in (resource, *resource.members)}
    most = {
        resource: cap for resource, cap in caps(index, resources).items() if exchangeable.isdisjoint(resource.counted)
    }
    for amount, pay in index.given_as("paid").items() if most else ():
        for cost, span in _costs(index, amount):
            excesses = [_excess(dict(amounts), most) for amounts in cost]
            if all(excesses):
                related = (("it is paid here", pay.span),) if span.source_line != pay.span.source_line else ()
                yield Finding(span, f"This can never be paid: {excesses[0]}.", related=related)


def _costs(index: ModelIndex, amount: typed_ast.Term) -> Iterator[tuple[bundles.Bundle, Span]]:
    match amount:
        case typed_ast.Local() if len(sources := index.flow.into[amount.variable]) == 1:
            if isinstance(sources[0], typed_ast.Printed | typed_ast.Operator | typed_ast.Constant):
                yield from _costs(index, sources[0])
        case typed_ast.Printed():
            yield from _printed(index, amount.field)
        case typed_ast.Operator(operator="quantity", operands=(typed_ast.Printed() as count, resource)):
            if name := value_of(resource):
                yield from ((bundles.of([(name, number)]), span) for number, span in _printed(index, count.field))
        case _ if cost := value_of(amount):
            yield cost, amount.span


def _printed(index: ModelIndex, field: Field) -> Iterator[tuple[Any, Span]]:
    for component in field.components:
        for face in component.faces or [""]:
            source = component.source_on(face, field.id)
            if source and (value := component.printed_on(face).get(field)):
                yield value, source.span


def _excess(cost: dict[str, int], most: dict[Resource, int]) -> str | None:
    for resource, cap in most.items():
        wanted = sum(cost.get(one.id, 0) for one in (resource, *resource.members))
        if wanted > cap - resource.least:
            return f"it takes {wanted} `{resource.id}`, and a player holds at most {cap}"
    return None
