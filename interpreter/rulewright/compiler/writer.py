"""The tools with which lowering writes functions."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from rulewright.compiler import ir
from rulewright.compiler.layout import Layout
from rulewright.compiler.liveness import read_before_set
from rulewright.diagnostics import Span
from rulewright.model import typed_ast
from rulewright.model.declarations import Field, Routine, Variable
from rulewright.runtime.answers import Answers
from rulewright.runtime.world import CONTEXT


@dataclass
class Unit:
    """One program being lowered. A function is written only once something calls it."""

    layout: Layout
    lower_term: Callable[[Writer, typed_ast.Term], ir.Expr]
    lower_statement: Callable[[Writer, typed_ast.Statement], None]
    lower_routine: Callable[[Writer, Routine], None]
    records_lines: bool = False
    counts_abilities: bool = False
    functions: dict[Hashable, ir.Function] = field(default_factory=dict)
    pending: list[Callable[[], None]] = field(default_factory=list)
    variables: dict[Variable, ir.Var] = field(default_factory=dict)
    tables: dict[Field, ir.Const] = field(default_factory=dict)
    answers: dict[Hashable, Answers] = field(default_factory=dict)
    has_an_end: ir.Const = field(default_factory=lambda: ir.Const(False))
    """Whether any turn or phase can be cut short by `end`. It is final only once all is lowered."""

    def function(self, key: Hashable, span: Span, write: Callable[[Writer], None]) -> ir.Function:
        if key not in self.functions:
            function = self.functions[key] = ir.Function(span)
            self.pending.append(lambda: write(Writer(self, function)))
        return self.functions[key]

    def routine(self, routine: Routine) -> ir.Function:
        return self.function(routine, routine.span, lambda writer: self.lower_routine(writer, routine))

    def finish(self) -> None:
        while self.pending:
            self.pending.pop()()


class Writer:
    """Appends statements to one function. An expression may write statements too: a query becomes a loop."""

    def __init__(self, unit: Unit, function: ir.Function) -> None:
        self.unit, self.function = unit, function
        self.layout, self.model, self.world = unit.layout, unit.layout.model, unit.layout.world
        self.out = function.body
        self.span = function.span
        self.saved_contexts: list[ir.Expr] = []
        """What the context was outside each open `running` block, so that leaving early can put it back."""
        self.loops: list[int] = []
        """For each of the author's open loops, how many of those blocks were open at its start."""
        self.series: list[tuple[int, ir.Var]] = []
        """For each open series of branches, how many of the author's loops are around it, and whether `stop` ran."""
        self.result: ir.Expr | None = None
        """What `return` gives back when it names nothing."""
        self.hoisted: dict[typed_ast.Term, ir.Var] = {}
        """Where each term that is the same all through an open loop is kept, once it has been worked out."""

    def takes(self, count: int) -> list[ir.Var]:
        added = [ir.Var() for _ in range(count)]
        self.function.parameters += added
        return added

    def var(self, variable: Variable) -> ir.Var:
        return self.unit.variables.setdefault(variable, ir.Var())

    def value(self, term: typed_ast.Term) -> ir.Expr:
        return self.unit.lower_term(self, term)

    def values(self, given: Sequence[typed_ast.Term]) -> tuple[ir.Expr, ...]:
        return tuple(map(self.value, given))

    def block(self, block: typed_ast.Block) -> None:
        for statement in block:
            with self.at(statement.span):
                self.unit.lower_statement(self, statement)

    @contextmanager
    def at(self, span: Span) -> Iterator[None]:
        outer, self.span = self.span, span
        yield
        self.span = outer

    def add(self, statement: Callable[..., ir.Stmt], *parts: Any) -> None:
        self.out.append(statement(self.span, *parts))

    def let(self, value: ir.Expr) -> ir.Var:
        variable = ir.Var()
        self.add(ir.Assign, variable, value)
        return variable

    def simple(self, value: ir.Expr) -> ir.Expr:
        """The value in a form that is cheap to use twice."""
        return value if isinstance(value, ir.Var | ir.Const) else self.let(value)

    def call(self, function: ir.Function, *operands: ir.Expr, catches: str | None = None) -> ir.Var:
        result = ir.Var()
        self.add(ir.Call, function, operands, result, catches)
        return result

    @contextmanager
    def into(self, body: ir.Body) -> Iterator[ir.Body]:
        outer, self.out = self.out, body
        yield body
        self.out = outer

    @contextmanager
    def when(self, condition: ir.Expr) -> Iterator[None]:
        self.out.append(statement := ir.If(self.span, condition, [], []))
        with self.into(statement.body):
            yield

    @contextmanager
    def otherwise(self) -> Iterator[None]:
        statement = self.out[-1]
        assert isinstance(statement, ir.If)
        with self.into(statement.otherwise):
            yield

    @contextmanager
    def loop(self, is_charged: bool = True) -> Iterator[None]:
        self.out.append(statement := ir.Loop(self.span, []))
        with self.into(statement.body):
            if is_charged:
                self.add(ir.Charge, ir.Const(1))
            yield

    @contextmanager
    def each(self, items: ir.Expr, target: ir.Var | None = None) -> Iterator[ir.Var]:
        self.out.append(statement := ir.ForEach(self.span, target or ir.Var(), items, []))
        with self.into(statement.body):
            yield statement.target

    @contextmanager
    def assured(self, is_assured: bool = True) -> Iterator[None]:
        body: ir.Body = [] if is_assured else self.out
        if is_assured:
            self.add(ir.Assured, body)
        with self.into(body):
            yield

    def leave_if(self, condition: ir.Expr, how: type[ir.Break | ir.Continue] = ir.Break) -> None:
        with self.when(condition):
            self.add(how)

    @contextmanager
    def running(self, marker: ir.Expr) -> Iterator[None]:
        """Note in the context that an event, or a card's rule, is running."""
        saved = self.let(ir.slot(CONTEXT))
        self.add(ir.Write, ir.Const(CONTEXT), ir.op("+", saved, ir.op("tuple", marker)))
        self.saved_contexts.append(saved)
        yield
        self.saved_contexts.pop()
        self.add(ir.Write, ir.Const(CONTEXT), saved)

    def switch(self, index: ir.Expr, arms: dict[int, Callable[[], None]], is_complete: bool = False) -> None:
        """Run the arm of that number, if there is one, by halving. `is_complete` promises that there is."""
        numbers = sorted(arms)
        if len(numbers) > (1 if is_complete else 2):
            middle = len(numbers) // 2
            with self.when(ir.op("<", index, ir.Const(numbers[middle]))):
                self.switch(index, {number: arms[number] for number in numbers[:middle]}, is_complete)
            with self.otherwise():
                self.switch(index, {number: arms[number] for number in numbers[middle:]}, is_complete)
        elif numbers and is_complete:
            arms[numbers[0]]()
        elif numbers:
            with self.when(ir.op("==", index, ir.Const(numbers[0]))):
                arms[numbers[0]]()
            with self.otherwise():
                self.switch(index, {number: arms[number] for number in numbers[1:]})

    def switch_by_name(self, name: ir.Expr, arms: dict[str, Callable[[], None]]) -> None:
        """Run the arm of that name, which is sure to have one."""
        numbers = {key: number for number, key in enumerate(arms)}
        index = self.let(ir.item(ir.Const(numbers), name)) if len(arms) > 1 else ir.NONE
        self.switch(index, dict(enumerate(arms.values())), is_complete=True)

    def thunk(self, result: Callable[[], ir.Expr | None], parameter: ir.Var | None = None) -> ir.Thunk:
        with self.into([]) as body:
            self.add(ir.Return, result() or ir.NONE)
        return ir.Thunk(body, parameter)

    def outlined(self, key: Hashable, block: typed_ast.Block) -> ir.Function:
        """A block as a function of its own, which takes the variables that it reads."""
        from_scratch = key not in self.unit.functions
        function = self.unit.functions.setdefault(key, ir.Function(self.span))
        if from_scratch:
            Writer(self.unit, function).block(block)
            function.parameters = sorted(read_before_set(function.body), key=lambda variable: variable.number)
        return function
