"""Appends statements to a function. Blocks are written with `with`, in the shape that they will have."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from rulewright.diagnostics import Span
from rulewright.ir import ops as n
from rulewright.ir import value_types as vt
from rulewright.ir.construct import NONE, Operand, coerced, const, index, op, passed_to
from rulewright.ir.primitives import PRIMITIVES
from rulewright.ir.value_types import IrType

Write = Callable[[], n.Expr | None]
"""Appends statements, and gives their result if they have one."""


class Assembler:
    def __init__(self, function: n.Function) -> None:
        self.function, self.out, self.span = function, function.body, function.span

    # ---- Statements

    def add(self, statement: Callable[..., n.Stmt], *parts: Any) -> None:
        self.out.append(statement(self.span, *parts))

    def let(self, value: n.Expr, type_: IrType | None = None) -> n.Var:
        """A new variable. Give it a type if it will later hold values of a wider one."""
        self.assign(variable := n.Var(type_ or value.type), value)
        return variable

    def simple(self, value: n.Expr) -> n.Expr:
        """The value in a form that is cheap to use twice."""
        return value if isinstance(value, n.Var | n.Const) else self.let(value)

    def assign(self, target: n.Var, value: Operand) -> None:
        self.add(n.Assign, target, coerced(value, target.type))

    def extend(self, target: n.Var, more: n.Expr) -> None:
        self.assign(target, op("concatenated", target, more))

    def store(self, column: n.Column, value: n.Expr, at: Operand = 0) -> None:
        self.add(n.Store, column, index(at), coerced(value, column.type))

    def run(self, primitive: str | Callable[..., Any], *operands: Operand, into: n.Var | None = None) -> None:
        self.add(n.RunPrimitive, into, op(primitive, *operands), PRIMITIVES[primitive].can_fail)

    def call(self, function: n.Function, *operands: Operand, catches: str | None = None) -> n.Var:
        self.add(n.Call, result := n.Var(function.result), function, passed_to(function, operands), catches)
        return result

    def give_back(self, value: n.Expr = NONE) -> None:
        self.add(n.Return, coerced(value, self.function.result))

    def fail(self, reason: Callable[[], n.Expr]) -> None:
        with self.into([]) as before:
            message = coerced(reason(), vt.TEXT)
        self.add(n.Fail, before, message)

    def leave_if(self, condition: n.Expr) -> None:
        with self.when(condition):
            self.add(n.Break)

    def thunk(self, write: Write, parameter: n.Var | None = None, result: IrType | None = None) -> n.Thunk:
        with self.into([]) as body:
            value = write() or NONE
            self.add(n.Return, value := coerced(value, result or value.type))
        return n.Thunk(body, result or value.type, parameter)

    def define(self, thunk: n.Thunk) -> n.Var:
        assert thunk.parameter is not None
        self.add(n.Define, function := n.Var(vt.compound("function", thunk.parameter.type, thunk.result)), thunk)
        return function

    def ask(self, player: n.Expr, traits: n.QuestionTraits, options: Write, prompt: Write, **more: n.Thunk) -> n.Var:
        """Gives the answer. `more` has the other functions of a `QuestionSpec`."""
        thunks = {"options": self.thunk(options), "prompt": self.thunk(prompt, result=vt.TEXT), **more}
        self.add(n.Ask, answer := n.Var(thunks["options"].result.item), coerced(player, vt.INT), traits, thunks)
        return answer

    # ---- Blocks

    @contextmanager
    def at(self, span: Span) -> Iterator[None]:
        outer, self.span = self.span, span
        yield
        self.span = outer

    @contextmanager
    def into(self, body: n.Body) -> Iterator[n.Body]:
        outer, self.out = self.out, body
        yield body
        self.out = outer

    @contextmanager
    def when(self, condition: n.Expr) -> Iterator[None]:
        self.add(n.If, coerced(condition, vt.BOOL), body := list[n.Stmt](), [])
        with self.into(body):
            yield

    @contextmanager
    def otherwise(self) -> Iterator[None]:
        statement = self.out[-1]
        assert isinstance(statement, n.If)
        with self.into(statement.otherwise):
            yield

    @contextmanager
    def loop(self, uses_fuel: bool = True) -> Iterator[None]:
        self.add(n.Loop, body := list[n.Stmt]([n.UseFuel(self.span, const(1))] if uses_fuel else []))
        with self.into(body):
            yield

    @contextmanager
    def while_(self, condition: Callable[[], n.Expr]) -> Iterator[None]:
        """A loop that is sure to end, so it uses no fuel. The first test is outside it: most have no round."""
        with self.when(condition()), self.loop(uses_fuel=False):
            yield
            self.leave_if(op("not", condition()))

    @contextmanager
    def each(self, items: n.Expr, target: n.Var | None = None) -> Iterator[n.Var]:
        target = target or n.Var(items.type.sure.item)
        self.add(n.ForEach, target, coerced(items, vt.list_of(target.type)), body := list[n.Stmt]())
        with self.into(body):
            yield target

    @contextmanager
    def no_fail(self, is_sure: bool = True) -> Iterator[None]:
        body: n.Body = [] if is_sure else self.out
        if is_sure:
            self.add(n.NoFail, body)
        with self.into(body):
            yield

    def switch(self, number: n.Expr, arms: dict[int, Callable[[], None]], is_complete: bool = False) -> None:
        """Run the arm of that number, if there is one, by halving. `is_complete` promises that there is."""
        keys = sorted(arms)
        if len(keys) > (1 if is_complete else 2):
            middle = len(keys) // 2
            with self.when(op("<", number, keys[middle])):
                self.switch(number, {key: arms[key] for key in keys[:middle]}, is_complete)
            with self.otherwise():
                self.switch(number, {key: arms[key] for key in keys[middle:]}, is_complete)
        elif keys and is_complete:
            arms[keys[0]]()
        elif keys:
            with self.when(op("==", number, keys[0])):
                arms[keys[0]]()
            with self.otherwise():
                self.switch(number, {key: arms[key] for key in keys[1:]})

    def switch_by_name(self, name: n.Expr, arms: dict[str, Callable[[], None]]) -> None:
        """Run the arm of that name, which is sure to have one."""
        numbers = const({key: number for number, key in enumerate(arms)}, vt.compound("map", vt.NAME, vt.INT))
        number = self.let(op("by_name", numbers, name)) if len(arms) > 1 else NONE
        self.switch(number, dict(enumerate(arms.values())), is_complete=True)
