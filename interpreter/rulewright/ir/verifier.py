"""Checks that a function is well typed, reads only variables that are set, and pauses only where it may.

A back end relies on all of that, and checks none of it again.
"""

from collections.abc import Iterable, Sequence
from typing import assert_never

from rulewright.ir import ops as n
from rulewright.ir import value_types as vt
from rulewright.ir.liveness import read_before_set
from rulewright.ir.primitives import PRIMITIVES, instantiated
from rulewright.ir.printer import printed
from rulewright.ir.value_types import IrError, IrType


def verify(functions: Iterable[n.Function]) -> None:
    """Raises `IrError`, with the listing of the function at fault."""
    verifier = _Verifier()
    for function in functions:
        try:
            verifier.body(function.body, function.result, function.can_pause, in_loop=False)
            _require(read_before_set(function.body) <= {*function.parameters}, "a variable is read before it is set")
        except IrError as error:
            raise IrError(f"{error}, in:\n{printed(function)}") from None


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise IrError(problem)


def _require_fit(given: Sequence[IrType], wanted: Sequence[IrType]) -> None:
    if given != wanted and (len(given) != len(wanted) or not all(map(vt.fits, given, wanted))):
        raise IrError(f"{list(given)} stands where {list(wanted)} is needed")


class _Verifier:
    def __init__(self) -> None:
        self.checked: set[tuple[IrType, int]] = set()

    def body(self, body: n.Body, result: IrType, may_pause: bool, in_loop: bool) -> None:
        for s in body:
            match s:
                case n.Assign() | n.RunPrimitive():
                    _require(isinstance(s, n.Assign) or isinstance(s.value, n.Op), "only a primitive can be run")
                    self.expect(s.value, s.target.type if s.target else s.value.type)
                case n.Store():
                    self.expect(s.index, vt.PIECE if s.index.type is vt.PIECE else vt.INT)
                    self.expect(s.value, s.column.type)
                case n.Call():
                    _require(may_pause or not s.function.can_pause, f"`{s.function.name}` can pause")
                    _require_fit([*map(self.type_of, s.operands)], [one.type for one in s.function.parameters])
                    _require_fit([s.function.result], [s.target.type if s.target else s.function.result])
                case n.UseFuel() | n.Return():
                    self.expect(s.value, result if isinstance(s, n.Return) else vt.INT)
                case n.If():
                    self.expect(s.value, vt.BOOL)
                    self.body(s.body + s.otherwise, result, may_pause, in_loop)
                case n.Loop() | n.ForEach() | n.NoFail():
                    if isinstance(s, n.ForEach):
                        self.expect(s.value, vt.list_of(s.target.type))
                    self.body(s.body, result, may_pause, in_loop or not isinstance(s, n.NoFail))
                case n.Break() | n.Continue():
                    _require(in_loop, "there is no loop to leave")
                case n.Unwind():
                    _require(may_pause, "only a function with a frame can unwind")
                case n.Fail():
                    self.thunk(n.Thunk([*s.body, n.Return(s.span, s.value)], vt.TEXT))
                case n.Define(thunk=thunk):
                    self.thunk(thunk)
                    taken = thunk.parameter.type if thunk.parameter else vt.NEVER
                    _require_fit([vt.compound("function", taken, thunk.result)], [s.target.type])
                case n.Ask():
                    _require(may_pause, "this function may not ask")
                    self.expect(s.value, vt.INT)
                    for thunk in s.thunks.values():
                        self.thunk(thunk)
                    given = [s.thunks["options"].result, s.thunks["prompt"].result]
                    _require_fit(given, [vt.list_of(s.target.type), vt.TEXT])
                case n.EndOfMove():
                    pass
                case _:
                    assert_never(s)

    def thunk(self, thunk: n.Thunk) -> None:
        self.body(thunk.body, thunk.result, may_pause=False, in_loop=False)

    def expect(self, value: n.Expr, wanted: IrType) -> None:
        if (given := self.type_of(value)) is not wanted:
            _require_fit([given], [wanted])

    def type_of(self, e: n.Expr) -> IrType:
        """The type that an expression states, once that is found to be right."""
        if isinstance(e, n.Const):
            if (key := (e.type, id(e.value))) not in self.checked and not vt.holds(e.type, e.value):
                raise IrError(f"a constant is not plain data of type {e.type}")
            self.checked.add(key)
        elif not isinstance(e, n.Var):
            given = [*map(self.type_of, e.operands)]
            *wanted, result = self.signature(e, given)
            _require_fit([*given, result], [*wanted, e.type])
        return e.type

    def signature(self, e: n.Expr, given: list[IrType]) -> Sequence[IrType]:
        """What the operands of a compound expression must be, and then what it gives."""
        match e:
            case n.Op():
                _require(PRIMITIVES.get(e.primitive.name) is e.primitive, f"`{e.primitive.name}` is no primitive")
                return instantiated(e.primitive, *given)
            case n.Load():
                return vt.PIECE if given[0] is vt.PIECE else vt.INT, e.column.type
            case n.Build():
                if e.type.kind not in ("list", "record", "buffer"):
                    raise IrError(f"{e.type} cannot be built")
                return *(e.type.parts if e.type.kind == "record" else [e.type.item] * len(given)), e.type
            case n.GetField():
                if given[0] is not vt.NEVER and given[0].kind != "record":
                    raise IrError(f"{given[0]} has no fields")
                return given[0], given[0].parts[e.position] if given[0].parts else vt.NEVER
            case n.Phrase():
                _require(len(given) == sum(not isinstance(part, str) for part in e.parts), "a text lacks a value")
                return *given, vt.TEXT
            case n.Select():
                return vt.BOOL, e.type, e.type, e.type
            case n.Cast():
                is_boxing = {given[0].kind, e.type.kind} == {"boxed", "record"}
                return given[0], e.type if is_boxing else given[0].sure
            case n.Evaluate():
                _require(not e.function.can_pause, f"`{e.function.name}` can pause")
                return *(one.type for one in e.function.parameters), e.function.result
            case n.CanFinish():
                return vt.INT, *(one.type for one in e.function.parameters), vt.BOOL
            case n.Closure():
                return *(one.type for one in e.function.parameters), vt.BLOCK
            case n.Const() | n.Var():
                return (e.type,)
            case _:
                assert_never(e)
