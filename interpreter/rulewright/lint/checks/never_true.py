"""A comparison that can never be true.

A text with a `{value}` in it is not compared by its words, so `"{card}"` is never `"penny"`. Nor is a piece's `id` that
of a component of another kind, its `label` a text that no component has, or a cell of one board a cell of another. A
list or a number is never `none`, a thing is not two things at once, and a count or a resource never passes its bounds.
The pack still loads, but the rule that has the comparison does not work.
"""

from collections.abc import Iterator

from rulewright.builtins.piece_functions import component_of, label
from rulewright.diagnostics import Severity, did_you_mean
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.comparisons import plain, settled_comparisons, values_in, written_tests
from rulewright.lint.dataflow import faces_of
from rulewright.lint.inference import literal_value
from rulewright.model import typed_ast
from rulewright.model.declarations import Component, Kind, Zone
from rulewright.model.types import Type
from rulewright.model.walk import shape

SEVERITY: Severity = "error"
CLAIMS_ABSENCE = True
BAD = """
kinds: {card: {}}
components:
  card: {penny: {copies: 7}, farm: {copies: 3}}
zones:
  hand: {per: player, contains: card}
actions:
  trash: |
    choose card in hand where "{card}" == "penny"
    remove card
"""
GOOD = BAD.replace('"{card}" == "penny"', "card.id == penny")

_BY_ID = "Write `card.id == NAME`; or for two copies of one component, `other.id == card.id`."


def check(index: ModelIndex) -> Findings:
    for test, outcome in settled_comparisons(index):
        if not outcome:
            yield Finding(test.span, "This can never be true.")
    for test in written_tests(index, "==", "!="):
        yield from _if_never_equal(index, test, *test.operands)
    for test in written_tests(index, "in"):
        item, items = test.operands
        for other in items.items if isinstance(items, typed_ast.Tuple) else ():
            yield from _if_never_equal(index, test, item, other)
        if not isinstance(items, typed_ast.Tuple) and _are_apart(item.type, items.type.item):
            yield Finding(test.span, f"`{item.span.text}` is never one of `{items.span.text}`.")
    for test in written_tests(index, "some"):
        yield from _if_never_none(test, test.operands[0])
    for test in written_tests(index, "and"):
        yield from _if_contradictory(index, test)


def _if_never_equal(index: ModelIndex, test: typed_ast.Term, left: typed_ast.Term, right: typed_ast.Term) -> Findings:
    sides = [plain(index, left), plain(index, right)]
    never = f"`{left.span.text}` is never `{right.span.text}`"
    if left.type.kind == "none" or right.type.kind == "none":
        yield from _if_never_none(test, right if left.type.kind == "none" else left)
    elif shown := [value for side in sides for value in values_in(side)]:
        hint = _BY_ID if shown[0].type.kind == "piece" else f"Compare `{shown[0].span.text}` itself."
        yield Finding(test.span, "A text with a value in it cannot be compared by its words.", hint)
    elif _are_apart(left.type, right.type):
        yield Finding(test.span, f"{never}: they are different places.", "To compare what lies there, use `top(...)`.")
    elif any(isinstance(side, typed_ast.Printed) for side in sides) and '""' in (left.span.text, right.span.text):
        yield Finding(
            test.span, f"{never}.", "For a text that a card may lack, declare `maybe text` and test `is none`."
        )
    elif left.type.kind in ("text", "enum"):
        ours, theirs = (_possible_words(index, side) for side in sides)
        if ours and theirs and ours.isdisjoint(theirs):
            few, many = sorted((ours, theirs), key=len)
            yield Finding(test.span, f"{never}.", did_you_mean(min(few), sorted(many)) if len(few) == 1 else None)


def _are_apart(one: Type, other: Type) -> bool:
    """Whether they are places of two different zones or boards."""
    zones = one.declaration, other.declaration
    return all(isinstance(zone, Zone) for zone in zones) and zones[0] is not zones[1]


def _possible_words(index: ModelIndex, term: typed_ast.Term) -> set[str] | None:
    """All that an id, a label, a printed text or a literal can be."""
    if (value := literal_value(index, term)) is not None:
        return {"".join(value)}
    if isinstance(term, typed_ast.Apply) and term.builtin.implementation in (component_of, label):
        kind = term.arguments[0].type.declaration
        components = kind.all_components if kind else index.model.components.values()
        if term.type.kind == "text":
            return {shown.label for one in components for shown in [*one.faces.values(), one]}
        return {one.id for one in components}
    if isinstance(term, typed_ast.Printed) and term.type.kind == "text":
        return {"".join(face.get(term.field) or ()) for face in faces_of(term.field.components)}
    return None


def _if_never_none(test: typed_ast.Term, term: typed_ast.Term) -> Findings:
    type_ = term.variable.type if isinstance(term, typed_ast.Local) else term.type
    if type_.kind == "list" or (isinstance(term, typed_ast.Member) and isinstance(term.attribute, Zone)):
        yield Finding(test.span, f"`{term.span.text}` is never `none`.", "Write `is empty`.")
    elif type_.kind == "number" and not type_.maybe and isinstance(term, typed_ast.Member | typed_ast.Apply):
        yield Finding(test.span, f"`{term.span.text}` is never `none`.", "Compare it with 0.")


def _if_contradictory(index: ModelIndex, both: typed_ast.Operator) -> Findings:
    """`card is fox and card is owl`, where `or` was meant."""
    for subject, what in _claims(index, both.operands[1]):
        for other_subject, other in _claims(index, both.operands[0]):
            if shape(subject) == shape(other_subject) and _exclude(what, other):
                message = f"`{subject.span.text}` cannot be both at once."
                yield Finding(both.span, message, "If either will do, write `or`.")


def _claims(index: ModelIndex, test: typed_ast.Term) -> Iterator[tuple[typed_ast.Term, object]]:
    """What a condition says that things are: each a kind, a component or a constant."""
    match test:
        case typed_ast.Operator(operator="and"):
            yield from (claim for side in test.operands for claim in _claims(index, side))
        case typed_ast.IsA():
            yield test.subject, test.what
        case typed_ast.Operator(operator="==", operands=[subject, other]) if subject.type.kind in ("number", "enum"):
            if (value := literal_value(index, other)) is not None:
                yield subject, value


def _exclude(one: object, other: object) -> bool:
    if isinstance(one, Kind | Component) and isinstance(other, Kind | Component):
        return one not in _with_ancestors(other) and other not in _with_ancestors(one)
    return one != other


def _with_ancestors(what: Kind | Component) -> list[Kind | Component]:
    return [what, *(what.lineage if isinstance(what, Kind) else what.kind.lineage)]
