"""Finds the variables that may hold something worked out from a secret, so that resampling can work them out again."""

from collections.abc import Sequence

from rulewright import ir


def mark_secrets(functions: Sequence[ir.Function]) -> frozenset[int]:
    """Set `is_secret` on such variables. Gives the slots in which a delayed block can carry one."""
    taint, size = _Taint(_quiet(functions)), -1
    while size != (size := taint.changes):
        for function in functions:
            taint.body(function.body, function, under_secret=False)
    return frozenset(taint.boxes)


def _quiet(functions: Sequence[ir.Function]) -> set[ir.Function]:
    found, pending = set[ir.Function](), [function for function in functions if function.is_quiet]
    while pending:
        if (function := pending.pop()) not in found:
            found.add(function)
            pending += ir.functions_in(function.body)
    return found


class _Taint:
    def __init__(self, quiet: set[ir.Function]) -> None:
        self.quiet, self.changes, self.boxes = quiet, 0, set[int]()
        self.results: set[ir.Function | ir.Thunk] = set()

    def mark(self, variable: ir.Var | None, is_secret: bool) -> None:
        if variable and is_secret and not variable.is_secret:
            variable.is_secret = True
            self.changes += 1

    def passed(self, function: ir.Function, operands: Sequence[ir.Expr]) -> bool:
        """Whether a call's result is secret."""
        given = [*map(self.is_secret, operands)]
        # A value holds no frame, so one call with a secret need not spoil all its other calls.
        for parameter, is_secret in zip(function.parameters, given, strict=True) if not function.is_value else ():
            self.mark(parameter, is_secret)
        return function in self.results or any(given)

    def is_secret(self, value: ir.Expr) -> bool:
        if isinstance(value, ir.Var):
            return value.is_secret
        if isinstance(value, ir.Const):
            return False
        if isinstance(value, ir.Evaluate):
            return self.passed(value.function, value.operands)
        if isinstance(value, ir.Op) and value.primitive.reads_secrets:
            return True
        return isinstance(value, ir.CanFinish) or any(map(self.is_secret, value.operands))

    def body(self, body: ir.Body, owner: ir.Function | ir.Thunk, under_secret: bool) -> None:
        """What is set under a secret condition tells of that condition."""
        for statement in body:
            if isinstance(statement, ir.Call):
                is_secret = self.passed(statement.function, statement.operands)
            else:
                is_secret = any(map(self.is_secret, ir.operands_of(statement)))
            match statement:
                case ir.Return() if (is_secret or under_secret) and owner not in self.results:
                    self.results.add(owner)
                    self.changes += 1
                case ir.Define(thunk=thunk):
                    self.body(thunk.body, thunk, False)
                    is_secret = thunk in self.results
                case ir.Ask(traits=traits):
                    is_secret = not traits.is_shuffle and (traits.secret or (traits.is_chance and owner in self.quiet))
                case ir.Store(column=column) if column.type.item.parts and column.type.item.item.kind == "boxed":
                    self.boxes |= {column.base} if is_secret or under_secret else set()
            self.mark(ir.target_of(statement), is_secret or under_secret)
            for inner in ir.bodies_of(statement):
                self.body(inner, owner, under_secret or is_secret)
