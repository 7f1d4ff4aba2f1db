"""Abilities that set each other off.

No ability fires while it is running, so the game does not hang. But where the chain breaks off then depends on that
rule of the interpreter and not on yours. An ability with a `when` or a `limit`, or one that is `optional` or decides
for itself with an `if`, is taken to break the chain.
"""

from collections.abc import Iterator

import networkx as nx

from rulewright.diagnostics import listed
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast
from rulewright.model.declarations import Hook, Routine, RuleEvent

BAD = """
procedures:
  harvest: gain 1 wood
  tax: lose 1 gold
rules:
  tithe: {after: harvest, do: tax}
  relief: {after: tax, do: harvest}
actions:
  farm: harvest
"""
GOOD = BAD.replace("relief: {after: tax, do: harvest}", "relief: {after: tax, when: not during(harvest), do: harvest}")


def check(index: ModelIndex) -> Findings:
    unchecked = {hook.routine: hook for _, hook in index.hooks if _always_fires(hook)}
    graph: nx.DiGraph[Routine | RuleEvent] = nx.DiGraph()
    for event, hook in index.hooks:
        if hook.routine in unchecked:
            graph.add_edge(event, hook.routine)
    for routine in index.inside:
        if routine.role != "value":
            graph.add_edges_from((routine, started) for started in _surely_started(routine.body))
            graph.add_edges_from([(routine, routine.event)] if routine.event else [])
    for circle in nx.strongly_connected_components(graph):
        abilities = [hook.ability for routine, hook in unchecked.items() if routine in circle]
        if len(abilities) > 1:
            message = f"{listed(f'`{ability.full_id}`' for ability in abilities)} set each other off."
            hint = "Give one a `limit`, or a `when` such as `not during(EVENT)`."
            related = tuple(("in the circle", one.span) for one in abilities[:-1])
            yield Finding(abilities[-1].span, message, hint, related)


def _always_fires(hook: Hook) -> bool:
    ability = hook.ability
    return hook.routine.role == "procedure" and not (ability.condition or ability.limit or ability.optional)


def _surely_started(block: typed_ast.Block) -> Iterator[Routine | RuleEvent]:
    for statement in block:
        match statement:
            case typed_ast.Perform():
                yield statement.call.routine
            case typed_ast.Announced():
                yield statement.event
            case typed_ast.Labelled():
                yield statement.hooked.event
                yield from _surely_started(statement.body)
            case typed_ast.AtOnce():
                yield from _surely_started(statement.body)
