"""What every part of lowering shares: the program being made, and the function being written."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rulewright import ir
from rulewright.builtins.declaration import RuleAssembler
from rulewright.compiler.layout import Layout
from rulewright.compiler.type_mapping import ir_type, signature_of
from rulewright.diagnostics import Span
from rulewright.ir import value_types as vt
from rulewright.ir.assembler import Write
from rulewright.ir.liveness import read_before_set
from rulewright.ir.value_types import IrType
from rulewright.model import typed_ast
from rulewright.model.declarations import Activity, Field, Kind, Routine, Variable
from rulewright.model.types import Type
from rulewright.runtime.static_tables import CONTEXT_COLUMN

_DEEPEST_VALUE = 6


class PossibleCause(NamedTuple):
    """The statements that put an event in the context and take it out, if only a question about causes needs that."""

    function: ir.Function
    body: ir.Body
    start: ir.Stmt
    end: ir.Stmt


@dataclass
class Unit:
    """One program being lowered. A function is written only once something calls it."""

    layout: Layout
    lower_term: Callable[[Lowerer, typed_ast.Term], ir.Expr]
    lower_statement: Callable[[Lowerer, typed_ast.Statement], None]
    lower_routine: Callable[[Lowerer, Routine], None]
    records_lines: bool = False
    counts_abilities: bool = False
    functions: dict[Hashable, ir.Function] = field(default_factory=dict)
    pending: list[Callable[[], None]] = field(default_factory=list)
    variables: dict[Variable, ir.Var] = field(default_factory=dict)
    tested: set[Variable] = field(default_factory=set)
    """The variables that are read only where they have been found not to be none."""
    box_numbers: dict[Hashable, int] = field(default_factory=dict)
    activities: dict[Activity, int] = field(default_factory=dict)
    tables: dict[tuple[Field, str | None], ir.Const] = field(default_factory=dict)
    possible_causes: list[PossibleCause] = field(default_factory=list)
    asking_for_causes: set[ir.Function] = field(default_factory=set)
    depth: int = 0
    """How many values are being written, each for the one before."""

    def function(
        self, key: Hashable, name: str, span: Span, signature: Sequence[IrType], write: Callable[[Lowerer], None]
    ) -> ir.Function:
        """`signature` has the types of the parameters, and then of the result."""
        if key not in self.functions:
            function = self.functions[key] = ir.Function(name, span, [*map(ir.Var, signature[:-1])], signature[-1])
            self.pending.append(lambda: write(Lowerer(self, function)))
        return self.functions[key]

    def routine(self, routine: Routine) -> ir.Function:
        return self.functions.get(routine) or self.function(
            routine, routine.id, routine.span, signature_of(routine), lambda w: self.lower_routine(w, routine)
        )

    def value(self, routine: Routine) -> ir.Function:
        """A value is written before its caller if it can be. Its type then tells just where none can be, which spares
        the caller checks."""
        if routine in self.functions or self.depth == _DEEPEST_VALUE:
            return self.routine(routine)
        function = self.routine(routine)
        self.depth += 1
        self.pending.pop()()
        self.depth -= 1
        returned = vt.NEVER
        for statement in _returns_in(function.body):
            returned = vt.join(returned, statement.value.type)
        if returned.sure.item is not vt.NEVER:
            function.result = returned
        return function

    def box_number(self, key: Hashable) -> int:
        """What tells one sort of boxed record from the others."""
        return self.box_numbers.setdefault(key, len(self.box_numbers))

    def finish(self) -> None:
        while self.pending:
            self.pending.pop()()


class Lowerer(RuleAssembler):
    """Writes one function from the typed tree. A term may write statements too: a query becomes a loop."""

    def __init__(self, unit: Unit, function: ir.Function) -> None:
        super().__init__(function, unit.layout.tables, unit.functions)
        self.unit, self.layout, self.model = unit, unit.layout, unit.layout.model
        self.saved_contexts: list[ir.Expr] = []
        """What the context was outside each open `running` block, so that leaving early can put it back."""
        self.loops: list[int] = []
        """For each of the author's open loops, how many of those blocks were open at its start."""
        self.series: list[tuple[int, ir.Var]] = []
        """For each open series of branches, how many of the author's loops are around it, and whether `stop` ran."""
        self.result: ir.Expr = ir.NONE
        """What `return` gives back when it names nothing."""
        self.planner: tuple[ir.Var, ir.Var] | None = None
        """Inside `simultaneously`, the player who is choosing, and their plans so far."""
        self.read_ahead: dict[typed_ast.Term, ir.Expr] = {}
        """The values of terms that have been worked out already."""
        self.hoisted: dict[typed_ast.Term, ir.Var] = {}
        """Where each term that is the same all through an open loop is kept, once it has been worked out."""

    def var(self, variable: Variable, first_value: IrType | None = None) -> ir.Var:
        """One that is set only once takes the type of its value, which says exactly where none can be."""
        if variable not in self.unit.variables:
            is_exact = first_value and not variable.is_set_again
            self.unit.variables[variable] = made = ir.Var(ir_type(variable.type), self._tells_a_subkind(variable.type))
            if first_value and is_exact:
                vt.join(first_value, made.type)  # raises if a piece has been taken for a number
                made.type = first_value
        return self.unit.variables[variable]

    def _tells_a_subkind(self, type_: Type) -> bool:
        if type_.kind == "record":
            return any(map(self._tells_a_subkind, type_.declaration.fields.values()))
        if type_.kind == "list":
            return self._tells_a_subkind(type_.item)
        return type_.kind == "piece" and self.layout.is_disguised(type_.declaration)

    def ask(
        self, player: ir.Expr, traits: ir.QuestionTraits, options: Write, prompt: Write, **more: ir.Thunk
    ) -> ir.Var:
        traits = replace(traits, secret=True, is_simultaneous=True) if self.planner else traits
        answer = super().ask(player, traits, options, prompt, **more)
        if self.planner:
            self.store(self.layout.opening_choosers(), ir.list_())
        return answer

    def closure_of(self, value: typed_ast.EffectValue) -> tuple[ir.Function, int, list[ir.Var]]:
        """A block's function, its number, and those of its parameters that it takes along from where it is written."""
        block, number = self.outlined(value, value.body), self.unit.box_number(value)
        captured = [one for one in block.parameters if one is not self.var(value.variable)]
        self.tables.boxed[number] = ir.record(*captured).type
        return block, number, captured

    def constant(self, value: object, type_: Type) -> ir.Const:
        return ir.const(self.layout.resolved(value), ir_type(type_))

    def set(self, variable: Variable, value: ir.Expr) -> ir.Var:
        self.assign(target := self.var(variable, value.type), value)
        return target

    def value(self, term: typed_ast.Term) -> ir.Expr:
        return self.unit.lower_term(self, term)

    def values(self, given: Sequence[typed_ast.Term]) -> tuple[ir.Expr, ...]:
        return tuple(map(self.value, given))

    def block(self, block: typed_ast.Block) -> None:
        for statement in block:
            with self.at(statement.span):
                self.unit.lower_statement(self, statement)

    @contextmanager
    def running(self, marker: ir.Expr, is_only_a_cause: bool = False) -> Iterator[None]:
        """Note in the context that an event, or a card's rule, is running."""
        saved = self.let(ir.load(CONTEXT_COLUMN))
        self.store(CONTEXT_COLUMN, ir.op("concatenated", saved, ir.list_(marker)))
        self.saved_contexts.append(saved)
        body, start = self.out, self.out[-1]
        yield
        self.store(CONTEXT_COLUMN, self.saved_contexts.pop())
        if is_only_a_cause:
            self.unit.possible_causes.append(PossibleCause(self.function, body, start, body[-1]))

    def outlined(self, key: Hashable, block: typed_ast.Block) -> ir.Function:
        """A block as a function of its own, which takes the variables that it reads."""
        if key not in self.functions:
            function = self.functions[key] = ir.Function(f"block at {self.span}", self.span, [], vt.NOTHING)
            Lowerer(self.unit, function).block(block)
            function.parameters = sorted(read_before_set(function.body), key=lambda variable: variable.number)
        return self.functions[key]


def _returns_in(body: ir.Body) -> Iterator[ir.Return]:
    for statement in body:
        if isinstance(statement, ir.Return):
            yield statement
            break
        for inner in ir.bodies_of(statement):
            yield from _returns_in(inner)


def face_of(w: Lowerer, kind: Kind, piece: ir.Expr) -> ir.Expr:
    """The face that is up, of a piece that has several."""
    state = kind.state_named("face")
    assert state is not None
    return ir.load(ir.Column("face", w.layout.columns[state, None], vt.NAME), piece)


def marker(kind: str, name: str = "", piece: ir.Expr = ir.NONE) -> ir.Expr:
    """An entry of the context."""
    return ir.record(kind, name, piece)


def is_running(entry: ir.Expr) -> ir.Expr:
    return ir.op("in", entry, ir.load(CONTEXT_COLUMN))


def handles(pieces: Sequence[int]) -> ir.Const:
    return ir.Const(vt.list_of(vt.PIECE), tuple(pieces))


def number_set(values: Sequence[int]) -> ir.Const:
    return ir.Const(vt.compound("set", vt.INT), frozenset(values))
