"""Checks the operators: arithmetic on numbers, bundles and lists; comparisons; logic; and `is`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from rulewright.builtins import FUNCTIONS
from rulewright.diagnostics import RulesError, did_you_mean
from rulewright.language import syntax
from rulewright.model import conversions, names, typed_ast, types
from rulewright.model.context import already_reported
from rulewright.model.declarations import Attribute, Param, Routine
from rulewright.model.typed_ast import Term
from rulewright.model.types import BUNDLE, NUMBER, TRUTH, Type
from rulewright.values import bundles

if TYPE_CHECKING:
    from rulewright.model.expressions import ExpressionChecker

_BOUNDS = {**dict.fromkeys(("more", "higher", "greater"), ">="), **dict.fromkeys(("less", "fewer", "lower"), "<=")}
_TESTS_OF_NUMBERS = {"even": "mod 2 == 0", "odd": "mod 2 == 1", "zero": "== 0", "positive": "> 0", "negative": "< 0"}


def unary(checker: ExpressionChecker, node: syntax.Unary) -> Term:
    if node.operator == "not":
        return typed_ast.condition(node.span, "not", checker.typed(node.operand, TRUTH))
    return typed_ast.Operator(
        node.span, NUMBER, "-", (typed_ast.number(node.span, 0), checker.typed(node.operand, NUMBER))
    )


def binary(checker: ExpressionChecker, node: syntax.Binary, expected: Type | None) -> Term:
    operator, span = node.operator, node.span

    def both(wanted: Type) -> tuple[Term, Term]:
        return checker.typed(node.left, wanted), checker.typed(node.right, wanted)

    match operator:
        case "," if re.fullmatch(r"-?[0-9]{1,3}(,[0-9]{3})+( \w+)?", span.text):
            raise RulesError.at(span, "syntax", "A comma joins amounts, so a number is written without one.")
        case ",":
            return typed_ast.Operator(span, BUNDLE, "bundle +", both(BUNDLE))
        case "..":
            return typed_ast.Operator(span, types.list_of(NUMBER), "..", both(NUMBER))
        case "<" | "<=" | ">" | ">=":
            return typed_ast.condition(span, operator, *both(NUMBER))
        case "/" | "mod":
            return typed_ast.Operator(span, NUMBER, operator, both(NUMBER))
        case "and" if expected == BUNDLE:
            raise RulesError.at(span, "wrong-type", "`and` joins conditions.", "Join amounts with a comma.")
        case "and":
            return typed_ast.condition(span, operator, *both(TRUTH))
        case "or" if (word := node.right.span.text.partition(" ")[0]) in _BOUNDS and not names.exists(
            checker.scope, word
        ):
            hint = f"Write `{_BOUNDS[word]}`, as in `wood {_BOUNDS[word]} 2`."
            raise RulesError.at(span, "syntax", f"`or {word}` is not an operator.", hint)
        case "==" | "!=":
            return _equality(checker, node)
        case "in":
            return _membership(checker, node)
        case "not in":
            return typed_ast.condition(span, "not", _membership(checker, node))
    wants = expected.kind if expected else None
    left = checker.check(node.left, expected if wants == "list" or (wants == "bundle" and operator != "*") else None)
    if operator == "or":
        if left.type.kind == "bundle" and not left.type.maybe:
            return typed_ast.Operator(span, BUNDLE, "bundle or", (left, checker.typed(node.right, BUNDLE)))
        if left.type.maybe and left.type.kind != "truth" and wants != "truth":
            return _or_else(checker, left, node)
        return typed_ast.condition(span, "or", checker.typed(left, TRUTH), checker.typed(node.right, TRUTH))
    return arithmetic(checker, operator, left, node.right)


def _or_else(checker: ExpressionChecker, left: Term, node: syntax.Binary) -> Term:
    """`price or 0`: the right side where the left is none."""
    right = checker.check(node.right, left.type)
    shared = types.common(left.type.sure, right.type)
    if shared is None:
        raise conversions.mismatch(right, left.type)
    return typed_ast.Operator(node.span, shared, "or else", (left, right))


def arithmetic(checker: ExpressionChecker, operator: str, left: Term, right_node: syntax.Expression) -> Term:
    span = left.span if left.span.file != right_node.span.file else left.span.through(right_node.span)
    if operator == "*":
        right = checker.check(right_node)
        for bundle, factor in ((left, right), (right, left)):
            if bundle.type.kind == "bundle":
                return typed_ast.Operator(span, BUNDLE, "bundle *", (bundle, checker.typed(factor, NUMBER)))
        return typed_ast.Operator(span, NUMBER, "*", (checker.typed(left, NUMBER), checker.typed(right, NUMBER)))
    if left.type.kind == "bundle":
        return typed_ast.Operator(span, BUNDLE, f"bundle {operator}", (left, checker.typed(right_node, BUNDLE)))
    if items := conversions.as_list(left):
        right = checker.check(right_node, items.type)
        if (others := conversions.as_list(right)) is None or right.type.kind == "cell" == items.type.item.kind:
            hint = f"For a list of one, write `[{right.span.text}]`."
            raise RulesError.at(right.span, "wrong-type", "A list can only be joined with another list.", hint)
        if (shared := types.common(items.type, others.type)) is None:
            raise conversions.mismatch(others, items.type)
        if operator == "+":
            return typed_ast.Operator(span, shared, "list +", (items, others))
        left_over = shared if items.type in types.UNDECIDED else items.type
        return typed_ast.Operator(span, types.list_of(left_over.item), "list -", (items, others))
    return typed_ast.Operator(span, NUMBER, operator, (checker.typed(left, NUMBER), checker.typed(right_node, NUMBER)))


def quantity(checker: ExpressionChecker, node: syntax.Quantity) -> Term:
    """`n + 1 wood` is one amount, but `cost + 1 wood` is a sum of bundles; only the types can tell."""
    amount: syntax.Expression | Term = node.amount
    if isinstance(amount, syntax.Unary) and amount.operator == "-" and isinstance(amount.operand, syntax.Literal):
        hint = "To take some away, use `lose` or `pay`, or in a modifier `subtract`."
        raise RulesError.at(node.span, "bad-value", "An amount of resources cannot be negative.", hint)
    if isinstance(amount, syntax.Binary) and amount.operator in ("+", "-"):
        left, right = checker.check(amount.left), amount.right
        if left.type.kind == "bundle":
            addend = syntax.Quantity(right.span.through(node.resource.span), right, node.resource)
            return arithmetic(checker, amount.operator, left, addend)
        amount = arithmetic(checker, amount.operator, left, right)
    parts = (checker.typed(amount, NUMBER), checker.typed(node.resource, types.RESOURCE))
    return typed_ast.Operator(node.span, BUNDLE, "quantity", parts)


def _equality(checker: ExpressionChecker, node: syntax.Binary) -> Term:
    # A component's name is a piece or an id, as the other side is.
    step = -1 if node.left.span.text in checker.model.components.keys() - checker.model.names.keys() else 1
    left, right = checker.alike([node.left, node.right][::step], None)[1][::step]
    if not conversions.comparable(left.type, right.type):
        raise conversions.mismatch(right, left.type)
    return typed_ast.condition(node.span, node.operator, left, right)


def _membership(checker: ExpressionChecker, node: syntax.Binary) -> Term:
    if checker.is_ambiguous(node.left):
        items = conversions.listed(checker.check(node.right, types.EMPTY_LIST))
        item = checker.check(node.left, items.type.item)
    else:
        item = checker.check(node.left)
        place = checker.check(node.right, types.list_of(item.type.sure))
        if item.type.kind == "piece" and place.type.kind == "board":
            place = checker.applied("pieces", [place], place.span)
        items = conversions.listed(place)
    if not conversions.comparable(item.type, items.type.item):
        raise conversions.mismatch(item, items.type.item)
    return typed_ast.condition(node.span, "in", item, items)


def quality(checker: ExpressionChecker, node: syntax.Is) -> Term:
    """`x is none`, `empty`, `full`, a kind, a component, an enum member, or anything true of `x`."""
    subject, word, span, model = checker.check(node.subject), node.quality.id, node.span, checker.model
    kind = subject.type.kind
    if listener := checker.scope.context.listener:
        listener.quality(checker.scope, subject, node.quality)
    if word == "none":
        return typed_ast.condition(span, "not", typed_ast.condition(span, "some", subject))
    if kind == "enum" and word in subject.type.declaration.members:
        return typed_ast.condition(span, "==", subject, typed_ast.Constant(node.quality.span, subject.type, word))
    if word in ("empty", "full") and word not in names.attributes_of(model, subject.type):
        return checker.typed(names.unless_none(subject, lambda it: _fullness(it, node)), TRUTH)
    what = model.kinds.get(word) or model.components.get(word)
    if kind == "piece" and what and word not in names.attributes_of(model, subject.type):
        wanted = Type("piece", getattr(what, "kind", what))
        if not conversions.comparable(subject.type, wanted):
            raise RulesError.at(span, "wrong-type", f"{conversions.quoted(subject)} is {subject.type}, never `{word}`.")
        return checker.typed(names.unless_none(subject, lambda it: typed_ast.IsA(span, TRUTH, it, what)), TRUTH)
    known = [*names.members_of(checker.scope, subject), *model.names]
    if kind == "number" and (word in _TESTS_OF_NUMBERS or isinstance(model.names.get(word), Attribute | Param)):
        if not isinstance(model.names.get(word), Routine):
            advice = f"Write `{subject.span.text} {_TESTS_OF_NUMBERS.get(word, f'== {word}')}`."
            raise RulesError.at(node.quality.span, "unknown-name", f"A number cannot be `{word}`.", advice)
    if word not in known:
        if word in checker.scope.context.unreadable:
            already_reported()
        others = subject.type.declaration.members if kind == "enum" else [*model.kinds, *model.components, *known]
        hint = "To compare two things, write `==`." if word in checker.scope.names or word == "me" else None
        if hint and kind == "piece":
            alike = f"{subject.span.text}.id == {word}.id"
            hint = f"For the very same piece, write `== {word}`. For any copy of the same component, write `{alike}`."
        message = f"{conversions.quoted(subject)} is {subject.type}, and cannot be `{word}`."
        qualities = ["empty", "full", "none", *(name for name in others if name not in FUNCTIONS)]
        raise RulesError.at(node.quality.span, "unknown-name", message, hint or did_you_mean(word, qualities))
    return checker.typed(checker.member(subject, node.quality, [], span), TRUTH)


def _fullness(subject: Term, node: syntax.Is) -> Term:
    span, kind = node.span, subject.type.kind
    if node.quality.id == "full":
        if kind not in ("zone", "cell", "board"):
            raise conversions.mismatch(subject, "a zone, a cell or a board")
        return typed_ast.condition(span, "board full" if kind == "board" else "full", subject)
    if kind == "bundle":
        return typed_ast.condition(span, "==", subject, typed_ast.Constant(span, BUNDLE, bundles.NOTHING))
    if kind == "board":
        subject = typed_ast.Apply(subject.span, types.list_of(types.CELL), FUNCTIONS["occupied"][0], None, (subject,))
    return typed_ast.condition(span, "empty", conversions.listed(subject))
