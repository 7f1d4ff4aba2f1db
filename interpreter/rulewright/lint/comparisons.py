"""What is known before play about the two sides of a comparison. In doubt, nothing is."""

import operator
from collections.abc import Callable, Iterator
from math import inf

from rulewright.lint.inference import caps, literal_value
from rulewright.lint.model_index import ModelIndex
from rulewright.model import typed_ast
from rulewright.model.declarations import Attribute
from rulewright.model.walk import shape

_Range = tuple[float, float]
_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "==": operator.eq, "!=": operator.ne,
}  # fmt: skip


def written_tests(index: ModelIndex, *operators: str) -> Iterator[typed_ast.Operator]:
    """The checker adds tests of its own, as before a roll, which are left out."""
    tests = (test for test in index.every(typed_ast.Operator) if test.operator in operators)
    return (test for test in tests if test.operands[-1].span != test.span)


def settled_comparisons(index: ModelIndex) -> Iterator[tuple[typed_ast.Operator, bool]]:
    """Those of a thing with itself, or of numbers whose bounds decide them, each with its outcome."""
    # A `max` that is a param is there to be changed.
    most = caps(index, [one for one in index.model.resources if one.source("max").text.isdigit()])
    bounded = (one for one in index.model.resources if not index.can_pass_bounds(one) and not one.lies_on)
    bounds: dict[Attribute, _Range] = {one: (one.least, most.get(one, inf)) for one in bounded}
    for test in written_tests(index, *_COMPARISONS):
        # An invariant is meant to be settled.
        if index.home[test] not in index.model.invariants.values():
            if (outcome := _outcome(index, test, bounds)) is not None:
                yield test, outcome


def _outcome(index: ModelIndex, test: typed_ast.Operator, bounds: dict[Attribute, _Range]) -> bool | None:
    compare, (left, right) = _COMPARISONS[test.operator], test.operands
    if left.span.text == right.span.text and left.span != right.span and shape(left) == shape(right):
        return compare(0, 0)
    if left.type.kind != "number" or right.type.kind != "number":
        return None
    (a, b), (c, d) = (_range(index, side, bounds) for side in test.operands)
    if test.operator in ("==", "!=") and a <= d and c <= b and not a == b == c == d:
        return None
    outcomes = {compare(x, y) for x in (a, b) for y in (c, d)}
    return outcomes.pop() if len(outcomes) == 1 else None


def _range(index: ModelIndex, term: typed_ast.Term, bounds: dict[Attribute, _Range]) -> _Range:
    if (value := literal_value(index, term)) is not None:
        return value, value
    match term:
        case typed_ast.Apply() if term.builtin.is_never_negative:
            return 0, inf
        case typed_ast.Member():
            return bounds.get(term.attribute, (-inf, inf))
        case typed_ast.Operator(operator="mod") if (divisor := literal_value(index, term.operands[1]) or 0) > 0:
            return 0, divisor - 1
        case typed_ast.Local() if (source := index.only_source(term.variable)) and source.type.kind == "list":
            if (numbers := literal_value(index, source)) and None not in numbers:
                return min(numbers), max(numbers)
    return -inf, inf


def plain(index: ModelIndex, term: typed_ast.Term) -> typed_ast.Term:
    """A term without its checks for none, and what was put in a name in place of the name."""
    match term:
        case typed_ast.IfSome(result=inner) | typed_ast.Operator(operator="present", operands=[inner]):
            return plain(index, inner)
        case typed_ast.Local() if (source := index.only_source(term.variable)) and source.type.kind == term.type.kind:
            return term if source.type.kind == "list" else plain(index, source)
    return term


def values_in(text: typed_ast.Term) -> list[typed_ast.Term]:
    """What a text that is written out has between its braces."""
    match text:
        case typed_ast.Operator(operator="bounded_text", operands=[whole]):
            return values_in(whole)
        case typed_ast.Tuple() if text.type.kind == "text":
            return [part.items[-1] for part in text.items if isinstance(part, typed_ast.Tuple)]
    return []
