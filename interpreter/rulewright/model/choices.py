"""Checks the statements that ask a player or chance, and the loops over lists."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rulewright.diagnostics import RulesError, Span
from rulewright.language import syntax
from rulewright.model import typed_ast, types
from rulewright.model.declarations import spoken
from rulewright.model.typed_ast import Statement, Term

if TYPE_CHECKING:
    from rulewright.model.statements import StatementChecker

DONE = "done"
"""The id of the option that ends a series of branches or a window."""
PLAIN_PROMPT, WINDOW_PROMPT, ROLL_PROMPT = "What do you do?", "Do anything else first?", "Roll"
OFFERS = " offers "
"""In the prompt of a bargain, this stands between the proposer and the terms."""
"""The prompts that the language supplies itself."""


def words(text: str, span: Span) -> Term:
    return typed_ast.Constant(span, types.TEXT, (text,))


def _worded(checker: StatementChecker, text: syntax.Text | None, default: str, span: Span) -> Term:
    return checker.text(text) if text else words(default, span)


def sentence(name: str) -> str:
    return spoken(name)[:1].upper() + spoken(name)[1:]


def choose(checker: StatementChecker, node: syntax.Choose) -> Statement:
    query = checker.query(node.options)
    choice = _choice(checker, node, query)
    checker.scope.names[node.name.id] = query.variable
    return choice


def for_(checker: StatementChecker, node: syntax.For) -> Statement:
    query, inside = checker.items(node.items)
    body = inside.nested(node.body, in_loop=True)
    if not node.in_any_order:
        return typed_ast.For(node.span, query, body)
    _check_choosable(query)
    prompt = _worded(checker, node.prompt, f"Which {spoken(query.variable.name)} next?", node.span)
    return typed_ast.ForInAnyOrder(node.span, query, body, checker.scope.player(node.span), prompt)


def may(checker: StatementChecker, node: syntax.May) -> Statement:
    asked = node.question
    question: Term | typed_ast.Choose
    if isinstance(asked, syntax.Choose):
        query, inside = checker.items(asked.options)
        question, then = replace(_choice(checker, asked, query), declinable=True), inside.block(node.then)
    else:
        first_line = node.then[0].span.text.partition("#")[0].strip(" :")
        question = _worded(checker, asked, f"{sentence(first_line)}?", node.span)
        then = checker.nested(node.then)
    refusal = checker.text(node.refusal) if node.refusal else None
    me = checker.scope.player(node.span)
    return typed_ast.May(node.span, me, question, then, checker.nested(node.otherwise), refusal)


def _choice(checker: StatementChecker, node: syntax.Choose, query: typed_ast.Query) -> typed_ast.Choose:
    _check_choosable(query)
    prompt = _worded(checker, node.prompt, f"Which {spoken(node.name.id)}?", node.span)
    (inside := checker.scope.inner()).names[node.name.id] = query.variable
    me, label = checker.scope.player(node.span), checker.within(inside).text(node.label) if node.label else None
    return typed_ast.Choose(node.span, me, query, prompt, node.manner, is_secret=node.is_secret, label=label)


def _check_choosable(query: typed_ast.Query) -> None:
    item = query.variable.type
    if item.kind in ("record", "list", "text") and not item.is_line:
        hint = "Choose one thing at a time: a number, an enum member, a resource, a player, a piece, a cell or a zone."
        raise RulesError.at(query.source.span, "wrong-type", f"{str(item).capitalize()} cannot be an option.", hint)


def branches(checker: StatementChecker, node: syntax.Branches) -> Statement:
    span, report = node.span, checker.scope.context.report
    bounds = None
    if isinstance(node.count, syntax.Binary) and node.count.operator == "..":
        bounds = checker.header(node.count.left, types.NUMBER), checker.header(node.count.right, types.NUMBER)
    elif node.count:
        bounds = (checker.header(node.count, types.NUMBER),) * 2
    by_id: dict[str, typed_ast.Branch] = {}
    for branch in node.branches:
        name = branch.name
        if name.id == DONE:
            report.error(name.span, "bad-name", f"`{DONE}` is the option that ends a choice, so no branch can take it.")
        if name.id in by_id:
            other = next(other.name.span for other in node.branches if other.name.id == name.id)
            report.clash(name.span, "duplicate", f"Two branches are named `{name.id}`.", other)
        label = words(sentence(name.id), name.span)
        with report.recovering():
            label = checker.text(branch.label) if branch.label else label
        condition = checker.header(branch.condition, types.TRUTH) if branch.condition else None
        body = checker.nested(branch.body)
        by_id[name.id] = typed_ast.Branch(name.id, label, branch.optional, condition, body)
    prompt = _worded(checker, node.prompt, PLAIN_PROMPT, span)
    return typed_ast.Branches(span, checker.scope.player(span), bounds, prompt, tuple(by_id.values()))
