"""Which variables a body needs from outside: what a frame must carry, or an outlined block must take."""

from __future__ import annotations

from collections.abc import Callable

from rulewright.compiler import ir

Known = set[ir.Var]


def read_before_set(body: ir.Body, on_other: Callable[[ir.Stmt, Known], None] | None = None) -> Known:
    """`on_other` is told of each statement, with the variables that are certainly set by then."""
    needed: Known = set()

    def read(known: Known, *expressions: ir.Expr) -> None:
        needed.update(part for part in ir.parts_of(*expressions) if isinstance(part, ir.Var) and part not in known)

    def thunk(known: Known, inner: ir.Thunk) -> None:
        walk(inner.body, known | {inner.parameter} if inner.parameter else set(known))

    def walk(statements: ir.Body, known: Known) -> Known | None:
        """The variables set on every way out of the end of the statements; none if there is no such way."""
        for statement in statements:
            if isinstance(statement, ir.Fail):
                read(walk(statement.body, set(known)) or known, statement.value)
                return None
            read(known, *ir.operands_of(statement))
            if on_other:
                on_other(statement, known)
            match statement:
                case ir.If():
                    ends = [end for body in ir.bodies_of(statement) if (end := walk(body, set(known))) is not None]
                    if not ends:
                        return None
                    known = set.intersection(*ends)
                case ir.Assured():
                    if (end := walk(statement.body, known)) is None:
                        return None
                    known = end
                case ir.Loop():
                    walk(statement.body, set(known))
                case ir.ForEach():
                    walk(statement.body, known | {statement.target})
                    continue
                case ir.Define():
                    thunk(known, statement.thunk)
                case ir.Ask():
                    for inner in statement.thunks.values():
                        thunk(known, inner)
                case ir.Return() | ir.Break() | ir.Continue():
                    return None
            if target := getattr(statement, "target", None):
                known.add(target)
        return known

    walk(body, set())
    return needed
