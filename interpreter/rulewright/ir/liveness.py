"""Which variables a body needs from outside: what a frame must carry, or an outlined block must take."""

from rulewright.ir import ops as n
from rulewright.ir.traversal import bodies_of, operands_of, parts_of, target_of, thunks_of

Known = set[n.Var]
"""The variables that are certainly set at some point."""


def read_before_set(body: n.Body) -> Known:
    liveness = Liveness()
    liveness.walk(body, set())
    return liveness.needed


class Liveness:
    def __init__(self) -> None:
        self.needed: Known = set()

    def read(self, known: Known, *expressions: n.Expr) -> None:
        self.needed.update([part for part in parts_of(*expressions) if type(part) is n.Var and part not in known])

    def walk_thunks(self, statement: n.Stmt, known: Known) -> None:
        for thunk in thunks_of(statement):
            self.walk(thunk.body, known | {thunk.parameter} if thunk.parameter else set(known))

    def walk(self, statements: n.Body, known: Known) -> Known | None:
        """The variables set on every way out of the end of the statements; none if there is no such way."""
        for statement in statements:
            if isinstance(statement, n.Fail):
                self.read(self.walk(statement.body, set(known)) or known, statement.value)
                return None
            self.read(known, *operands_of(statement))
            self.walk_thunks(statement, known)
            match statement:
                case n.If() | n.NoFail():
                    ends = [end for body in bodies_of(statement) if (end := self.walk(body, set(known))) is not None]
                    if not ends:
                        return None
                    known = set.intersection(*ends)
                case n.Loop():
                    self.walk(statement.body, set(known))
                case n.ForEach():
                    self.walk(statement.body, known | {statement.target})
                case n.Return() | n.Unwind() | n.Break() | n.Continue():
                    return None
                case _ if target := target_of(statement):
                    known.add(target)
        return known
