"""Finds the variables that may hold something worked out from a secret, so that resampling can work them out again."""

from collections import defaultdict
from collections.abc import Sequence

from rulewright import ir


def mark_secrets(functions: Sequence[ir.Function]) -> frozenset[int]:
    """Set `is_secret` on such variables. Gives the slots in which a delayed block can carry one."""
    taint = _Taint(functions)
    while taint.pending:
        taint.function, _ = taint.pending.popitem()
        taint.body(taint.function.body, taint.function, under_secret=False)
    return frozenset(taint.boxes)


def _quiet(functions: Sequence[ir.Function]) -> set[ir.Function]:
    found, pending = set[ir.Function](), [function for function in functions if function.is_quiet]
    while pending:
        if (function := pending.pop()) not in found:
            found.add(function)
            pending += ir.functions_in(function.body)
    return found


class _Taint:
    def __init__(self, functions: Sequence[ir.Function]) -> None:
        self.quiet, self.boxes = _quiet(functions), set[int]()
        self.results: set[ir.Function | ir.Thunk] = set()
        self.function, self.pending = functions[0], dict.fromkeys(functions)
        """The function that is being walked, and those that must still be."""
        self.readers: dict[ir.Var | ir.Function | ir.Thunk, dict[ir.Function, None]] = defaultdict(dict)
        """Those that have taken a variable or a result for no secret."""

    def mark(self, variable: ir.Var | None, is_secret: bool) -> None:
        if variable and is_secret and not variable.is_secret:
            variable.is_secret = True
            self.pending |= self.readers.pop(variable, {})

    def gives_a_secret(self, function: ir.Function | ir.Thunk) -> bool:
        self.readers[function][self.function] = None
        return function in self.results

    def passed(self, function: ir.Function, operands: Sequence[ir.Expr]) -> bool:
        """Whether a call's result is secret."""
        given = [*map(self.is_secret, operands)]
        # A value holds no frame, so one call with a secret need not spoil all its other calls.
        for parameter, is_secret in zip(function.parameters, given, strict=True) if not function.is_value else ():
            self.mark(parameter, is_secret)
        return self.gives_a_secret(function) or any(given)

    def is_secret(self, value: ir.Expr) -> bool:
        if isinstance(value, ir.Var):
            self.readers[value][self.function] = None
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
                    self.pending |= self.readers.pop(owner, {})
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
