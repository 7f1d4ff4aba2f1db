"""A card that is strictly worse than another of its kind.

It costs at least as much and gives at most as much, and all else on them is the same. A field counts as a cost if rules
only ever `pay` it, and as a benefit if they only `gain` or score it. Stand-in values are not compared.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from rulewright.builtins.list_functions import total, total_bundle
from rulewright.diagnostics import listed
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast
from rulewright.model.declarations import Component, Field
from rulewright.model.fields import fields_of
from rulewright.values import bundles

BAD = """
kinds:
  card: {fields: {cost: bundle, points: number}}
components:
  card:
    hut: {cost: 2 wood, points: 3}
    shed: {cost: 3 wood, points: 2}
zones:
  market: {contains: card}
actions:
  build: |
    choose card in market
    pay card.cost
    gain card.points gold
"""
GOOD = BAD.replace("shed: {cost: 3 wood, points: 2}", "shed: {cost: 1 wood, points: 2}")


_COST, _BENEFIT = -1, 1
_DEEPEST = 8


def check(index: ModelIndex) -> Findings:
    worth = _worth_of_fields(index)
    singled_out: set[object] = {test.what for test in index.every(typed_ast.IsA)}
    singled_out.update(copy.component for copy in index.every(typed_ast.Copy))
    singled_out.update(_named_by_id_or_label(index))
    for kind in index.model.kinds.values():
        ranked = [field for field in fields_of(kind) if field in worth]
        if not any(worth[field] == _COST for field in ranked):
            continue
        ignored = {"label", "text", "copies", *(field.id for field in ranked)}
        alike: dict[frozenset[tuple[str, str]], list[Component]] = defaultdict(list)
        for card in kind.components:
            if card.copies and not card.written_faces and card not in singled_out and not card.source("stand_in"):
                rest = frozenset((key, one.text) for key, one in card.sources.items() if key not in ignored)
                alike[rest].append(card)
        for cards in alike.values():
            for card in cards:
                if better := next((other for other in cards if _beats(other, card, ranked, worth)), None):
                    differing = listed(f"`{f.id}`" for f in ranked if card.printed.get(f) != better.printed.get(f))
                    message = f"`{card.id}` is worse than `{better.id}` in {differing}, and better in nothing."
                    yield Finding(card.span, message, related=(("the better one", better.span),))


def _named_by_id_or_label(index: ModelIndex) -> Iterator[Component]:
    constants = (one for one in index.every(typed_ast.Constant) if one.type.kind in ("enum", "text"))
    words = {one.value for one in constants if isinstance(one.value, str)}
    return (one for one in index.model.components.values() if one.id in words or one.label in words)


def _worth_of_fields(index: ModelIndex) -> dict[Field, int]:
    """The fields that are used only as a cost, or only as a benefit. Being shown in a text is no use."""
    uses: dict[typed_ast.Term, int] = {}
    scoring = (part for line in index.model.scoring.lines.values() for part in line.body)
    scored = (part.value for part in scoring if isinstance(part, typed_ast.Return))
    for amount in (*filter(None, scored), *index.given_as("gained")):
        uses.update(dict.fromkeys(_added_up(index, amount), _BENEFIT))
    taken = set(index.given_as("payer").values())
    for amount, verb in index.given_as("paid").items():
        uses.update(dict.fromkeys(_added_up(index, amount), _BENEFIT if verb in taken else _COST))
    for text in index.every(typed_ast.Tuple):
        uses.update({text.items[1]: 0} if text.type.kind == "text" and len(text.items) == 2 else {})
    sorts: dict[Field, set[int | None]] = defaultdict(set)
    for printed in index.every(typed_ast.Printed):
        sorts[printed.field].add(uses.get(printed))
    return {field: sort for field, found in sorts.items() for sort in (_COST, _BENEFIT) if found - {0} == {sort}}


def _added_up(index: ModelIndex, amount: typed_ast.Term, depth: int = 0) -> Iterator[typed_ast.Printed]:
    """The printed values that make an amount larger."""
    inner: Iterable[object] = ()
    match amount:
        case typed_ast.Printed() if amount.type.kind in ("number", "bundle"):
            yield amount
        case typed_ast.Local():
            inner = index.flow.into[amount.variable]
        case typed_ast.Call():
            inner = index.flow.into[amount.routine]
        case typed_ast.Apply() if amount.builtin.implementation in (total, total_bundle):
            inner = amount.arguments
        case typed_ast.Operator(operator="+" | "or else" | "quantity" | "bundle +" | "present"):
            inner = amount.operands
        case typed_ast.Query() | typed_ast.IfSome():
            inner = [amount.result]
    for part in inner if depth < _DEEPEST else ():
        yield from _added_up(index, part, depth + 1) if isinstance(part, typed_ast.Term) else ()


def _beats(card: Component, other: Component, ranked: list[Field], worth: dict[Field, int]) -> bool:
    pairs = [(card.printed.get(field), other.printed.get(field))[:: worth[field]] for field in ranked]
    return any(more != less for more, less in pairs) and all(_is_at_least(more, less) for more, less in pairs)


def _is_at_least(more: Any, less: Any) -> bool:
    if more == less or None in (more, less):
        return bool(more == less)
    if isinstance(more, int):
        return bool(more > less)
    return len(more) == len(less) == 1 and bundles.minus(less, more) == bundles.NOTHING
