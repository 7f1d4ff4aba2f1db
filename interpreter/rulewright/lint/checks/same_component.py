"""A test that seems to ask whether two pieces are copies of one component, and does not.

`other is card` asks whether `other` is of the kind `card`, even where a chosen piece has that name too. `other == card`
holds only for that very piece, so it finds none of its copies, and nothing in another zone. For any copy, write
`other.id == card.id`.
"""

from collections.abc import Iterator
from itertools import permutations

from rulewright.builtins import Effect
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.comparisons import written_tests
from rulewright.lint.inference import has_effect
from rulewright.model import typed_ast
from rulewright.model.declarations import Kind, Variable, Zone
from rulewright.model.walk import Part, parts

BAD = """
kinds: {card: {}}
components:
  card: {fox: {copies: 2}, owl: {}}
zones:
  hand: {per: player, contains: card}
actions:
  discard_a_set: |
    choose card in hand
    remove (other in hand where other == card)
"""
GOOD = BAD.replace("other == card", "other.id == card.id")


def check(index: ModelIndex) -> Findings:
    yield from _kinds_taken_for_pieces(index)
    for query in index.every(typed_ast.Query):
        for test in _conjuncts(query.condition):
            for item, other in permutations(test.operands):
                is_fixed = not any(_is_item(part, query) for part in parts(other))
                if _is_item(item, query) and is_fixed and _are_copies(index, test):
                    message = f"This keeps only `{other.span.text}` itself, and none of its copies."
                    yield Finding(test.span, message, _by_id(test))
    for test in written_tests(index, "==", "!="):
        zones = [_zone_of(index, side, test) for side in test.operands] if _are_pieces(test) else [None]
        if None not in zones and zones[0] is not zones[1]:
            yield Finding(test.span, "These lie in different zones, so they are never the same piece.", _by_id(test))


def _is_item(part: Part, query: typed_ast.Query) -> bool:
    return isinstance(part, typed_ast.Local) and part.variable is query.variable


def _hint(left: str, right: str) -> str:
    return f"For copies of the same component, write `{left}.id == {right}.id`."


def _by_id(test: typed_ast.Operator) -> str:
    return _hint(*(side.span.text for side in test.operands))


def _kinds_taken_for_pieces(index: ModelIndex) -> Findings:
    for test in index.every(typed_ast.IsA):
        subject, kind, routine = test.subject, test.what, index.home[test]
        if isinstance(kind, Kind) and subject.type.declaration and kind in subject.type.declaration.lineage:
            made = (query.variable for query in index.inside[routine] if isinstance(query, typed_ast.Query))
            lets = (let.variable for let in index.inside[routine] if isinstance(let, typed_ast.Let))
            message = f"This asks whether `{subject.span.text}` is of the kind `{kind.id}`, which it always is."
            if subject.span.text != kind.id and kind.id in {one.name for one in (*routine.parameters, *made, *lets)}:
                yield Finding(test.span, message, _hint(subject.span.text, kind.id))
            elif not _may_be_none(index, subject):
                yield Finding(test.span, message, _hint("other", "card"))


def _may_be_none(index: ModelIndex, subject: typed_ast.Term) -> bool:
    """Then the test is inside a check for none, and tells whether there is a piece."""
    guarded: set[Variable] = {guard.variable for guard in index.every(typed_ast.IfSome)}
    return isinstance(subject, typed_ast.Local) and subject.variable in guarded


def _conjuncts(condition: typed_ast.Term | None) -> Iterator[typed_ast.Operator]:
    """The equalities that a condition demands."""
    match condition:
        case typed_ast.Operator(operator="and"):
            yield from (test for side in condition.operands for test in _conjuncts(side))
        case typed_ast.Operator(operator="=="):
            yield condition


def _are_pieces(test: typed_ast.Operator) -> bool:
    """A component that is named has only one copy, so `==` is right for it."""
    return all(side.type.kind == "piece" and not isinstance(side, typed_ast.Copy) for side in test.operands)


def _are_copies(index: ModelIndex, test: typed_ast.Operator) -> bool:
    if not _are_pieces(test):
        return False
    kind = test.operands[0].type.declaration
    components = kind.all_components if kind else list(index.model.components.values())
    # Where all are alike, as plain pieces are, their ids would tell nothing.
    return len(components) > 1 and any(
        one.in_box + sum(count * (1 + (zone.holder != "table")) for zone, _, count in one.placements) > 1
        for one in components
    )


def _zone_of(index: ModelIndex, piece: typed_ast.Term, test: typed_ast.Term) -> Zone | None:
    """Where a piece lies when the test is made, if that is sure."""
    match piece:
        case typed_ast.Apply():
            places = piece.builtin.given_as(piece.arguments, "source")
            return _zone_of(index, places[0], test) if places else None
        case typed_ast.Contents():
            return _zone_of(index, piece.place, test)
        case typed_ast.Member(attribute=Zone() as zone):
            return zone
        case typed_ast.Local() if source := index.only_source(piece.variable):
            inside = index.inside[index.home[test]]
            earlier = [one for one in inside if isinstance(one, typed_ast.Statement) and one.span.line < test.span.line]
            return None if has_effect(index.all_run_by(*earlier), Effect.MOVES) else _zone_of(index, source, test)
    return None
