"""Two players who choose at the same time can want the same thing, and nothing says what then happens.

Each option is tested against the table as it is before anyone's is carried out. So the later player can find what all
share already spent, which stops the game with an error; or takes a piece away from the earlier one, or puts a second
piece in a place that was chosen for being free. A line under any `if` or `may` is taken to be guarded.
"""

from collections.abc import Iterator

from rulewright.builtins import Effect
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast
from rulewright.model.declarations import Attribute, Routine, Zone
from rulewright.model.walk import blocks_of, parts

BAD = """
kinds: {card: {}}
components:
  card: {fox: {}, owl: {}}
zones:
  market: {contains: card}
  hand: {per: player, holds: card}
phases:
  game:
    do: |
      simultaneously:
        choose card in market
        move card to hand
"""
GOOD = BAD.replace("move card to hand", "if card in market: move card to hand")

_PLACES = ("piece", "zone", "cell", "board")


def check(index: ModelIndex) -> Findings:
    for together in index.every(typed_ast.Simultaneous) if index.models[-1].players > 1 else ():
        inside = parts(together)
        choices = [one for one in inside if isinstance(one, typed_ast.Choose) and _is_open_to_all(index, one, together)]
        for plan in (part for part in inside if isinstance(part, typed_ast.Plan)):
            for do in _unguarded_verbs(index, plan.effect.body, set()):
                yield from _collisions(index, do, choices, together)


def _is_shared(index: ModelIndex, attribute: Attribute) -> bool:
    return attribute.holder == "table" or (attribute.holder == "team" and index.models[-1].has_teams)


def _is_open_to_all(index: ModelIndex, choice: typed_ast.Choose, together: typed_ast.Simultaneous) -> bool:
    """Whether it is among shared things, and does not tell the players apart other than by what they have."""
    members = (one for one in index.flow.sources([choice.options.source], _PLACES) if isinstance(one, typed_ast.Member))
    zones = [one.attribute for one in members if isinstance(one.attribute, Zone)]
    written = parts(choice.options)
    holders = parts(*(one.holder for one in written if isinstance(one, typed_ast.Member) and one.holder))
    uses = (one for one in written if isinstance(one, typed_ast.Local) and one.variable is together.variable)
    return bool(zones) and all(_is_shared(index, zone) for zone in zones) and all(use in holders for use in uses)


def _unguarded_verbs(index: ModelIndex, block: typed_ast.Block, entered: set[Routine]) -> Iterator[typed_ast.Do]:
    for statement in block:
        match statement:
            case typed_ast.Do():
                yield statement
            case typed_ast.Announced():
                yield statement.action
            case typed_ast.Perform(call=typed_ast.Call(routine=routine)) if routine not in entered:
                yield from _unguarded_verbs(index, routine.body, entered | {routine})
            case typed_ast.If() if any(isinstance(part, typed_ast.Return) for part in parts(statement)):
                return
            case typed_ast.Labelled() | typed_ast.AtOnce() | typed_ast.Repeat():
                yield from (do for body in blocks_of(statement) for do in _unguarded_verbs(index, body, entered))


def _collisions(
    index: ModelIndex, do: typed_ast.Do, choices: list[typed_ast.Choose], together: typed_ast.Simultaneous
) -> Findings:
    paid = index.flow.resources_in(do.verb.given_as(do.arguments, "paid"))
    if shared := sorted(resource.id for resource in paid if _is_shared(index, resource)):
        message = f"If the players together want more `{shared[0]}` than there is, the game stops with an error."
        yield Finding(do.span, message, "Put it under `if possible:`.", (("they choose here", together.span),))
    moved, targets = (
        {one.variable for one in index.flow.sources(terms, _PLACES) if isinstance(one, typed_ast.Local)}
        for terms in (do.verb.given_as(do.arguments, "moved"), do.verb.given_as(do.arguments, "target"))
    )
    for choice in choices:
        chosen, related = choice.options.variable, (("they choose here", choice.span),)
        if chosen in moved and chosen.type.kind == "piece" and "target" in do.verb.roles:
            hint = f"Test that it is still there, as in `if {chosen.name} in {choice.options.source.span.text}:`."
            yield Finding(do.span, f"If two pick the same `{chosen.name}`, the later one takes it away.", hint, related)
        elif chosen in targets and chosen.type.kind != "piece" and _must_be_free(choice):
            hint = f"Test that it is still free, as in `if {chosen.name} is empty:`."
            yield Finding(
                do.span, f"If two pick the same `{chosen.name}`, the later one finds it taken.", hint, related
            )


def _must_be_free(choice: typed_ast.Choose) -> bool:
    tests = parts(*filter(None, [choice.options.condition]))
    return getattr(choice.options.variable.type.declaration, "capacity", None) == 1 or any(
        isinstance(part, typed_ast.Contents)
        or (isinstance(part, typed_ast.Apply) and Effect.READS_PIECES in part.builtin.effects)
        for part in tests
    )
