"""Writes procedures into their callers, which saves a frame and a trip through the engine's loop for each call."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, get_args

from rulewright import ir
from rulewright.compiler.analysis import CallGraph
from rulewright.diagnostics import Span
from rulewright.ir.locations import inlined

_COPIED = {*get_args(ir.Stmt), ir.Thunk}
_EXPRESSIONS = set(get_args(ir.Expr))
_SMALL, _LARGE = 10, 150
"""In statements: what is copied into every caller, and the most that is moved into its only one."""


def inline(roots: list[ir.Function], calls: CallGraph) -> list[ir.Function]:
    """Gives the functions that are still needed."""
    uses = Counter([*roots, *(used for callees in calls.values() for used in callees)])
    inliner = _Inliner(uses)
    needed = dict.fromkeys(roots)
    pending = list(needed)
    while pending:
        new = [
            used for used in dict.fromkeys(ir.functions_in(inliner.finished(pending.pop()).body)) if used not in needed
        ]
        needed.update(dict.fromkeys(new))
        pending += new
    return list(needed)


class _Inliner:
    def __init__(self, uses: Counter[ir.Function]) -> None:
        self.uses = uses
        self.is_worth_it: dict[ir.Function, bool] = {}

    def finished(self, function: ir.Function) -> ir.Function:
        if function not in self.is_worth_it:
            self.is_worth_it[function] = False
            self.expand(function.body)
            size, most = sum(1 for _ in ir.statements_in(function.body)), _LARGE if self.uses[function] == 1 else _SMALL
            self.is_worth_it[function] = size <= most and _returns_only_at_its_ends(function.body)
        return function

    def expand(self, body: ir.Body) -> None:
        expanded: ir.Body = []
        for statement in body:
            for inner in ir.bodies_of(statement):
                self.expand(inner)
            if isinstance(statement, ir.Call) and not statement.catches and self.takes_in(statement.function):
                expanded += _Copier(statement).called()
            else:
                expanded.append(statement)
        body[:] = expanded

    def takes_in(self, callee: ir.Function) -> bool:
        return not callee.checks_depth and self.is_worth_it[self.finished(callee)]


def _ends(body: ir.Body) -> bool:
    return any(isinstance(statement, (ir.Return, ir.Fail)) for statement in body)


def _returns_only_at_its_ends(body: ir.Body) -> bool:
    """Whether it can do without `Return`, once what follows `if ...: return` is made its `else`."""
    for position, statement in enumerate(body):
        if isinstance(statement, ir.Return):
            return True
        if ir.has_return(statement):
            if not isinstance(statement, ir.If) or not (_ends(statement.body) or _ends(statement.otherwise)):
                return False
            return all(map(_returns_only_at_its_ends, _with_the_rest(statement, body[position + 1 :])))
    return True


def _with_the_rest(fork: ir.If, rest: ir.Body) -> Iterator[ir.Body]:
    return (branch if _ends(branch) else branch + rest for branch in (fork.body, fork.otherwise))


class _Copier:
    """Copies a function's body with variables of its own."""

    def __init__(self, call: ir.Call) -> None:
        self.call = call
        self.variables: dict[ir.Var, ir.Var] = {}
        self.spans: dict[int, Span] = {}
        """By `id`, since the statements of one line share a span, and to hash one is slow."""

    def called(self) -> ir.Body:
        call, result = (
            self.call,
            ir.Var(self.call.function.result, bool(self.call.target and self.call.target.is_secret)),
        )
        given = zip(call.function.parameters, call.operands, strict=True)
        body: ir.Body = [ir.Assign(call.span, self.copy(parameter), operand) for parameter, operand in given]
        body += self.without_returns(call.function.body, result)
        return [*body, ir.Assign(call.span, call.target, result)] if call.target else body

    def without_returns(self, body: ir.Body, result: ir.Var) -> ir.Body:
        copied: ir.Body = []
        for position, statement in enumerate(body):
            if isinstance(statement, ir.Return):
                return [*copied, ir.Assign(self.copy(statement.span), result, self.copy(statement.value))]
            if isinstance(statement, ir.If) and ir.has_return(statement):
                branches = [
                    self.without_returns(one, result) for one in _with_the_rest(statement, body[position + 1 :])
                ]
                return [*copied, ir.If(self.copy(statement.span), self.copy(statement.value), *branches)]
            copied.append(self.copy(statement))
        return [*copied, ir.Assign(self.call.span, result, ir.NONE)] if result.type.kind == "maybe" else copied

    def copy(self, part: Any) -> Any:
        sort = type(part)
        if sort in _EXPRESSIONS:
            return self.expression(part)
        if sort in _COPIED:
            return sort(*[self.copy(getattr(part, name)) for name in sort.__match_args__])
        if sort is list or sort is tuple:
            return sort([self.copy(item) for item in part])
        if sort is dict:
            return {key: self.copy(item) for key, item in part.items()}
        if isinstance(part, Span):
            return self.spans.get(id(part)) or self.spans.setdefault(id(part), inlined(part, self.call.span))
        return part

    def expression(self, part: ir.Expr) -> ir.Expr:
        """One that reads no variable is shared."""
        if isinstance(part, ir.Var):
            if part not in self.variables:
                self.variables[part] = ir.Var(part.type, part.is_secret, part.counts)
            return self.variables[part]
        if isinstance(part, ir.Const):
            return part
        operands = tuple([self.expression(operand) for operand in part.operands])
        return part if operands == part.operands else ir.with_operands(part, operands)
