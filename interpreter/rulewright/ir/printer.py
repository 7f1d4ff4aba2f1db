"""The IR as text, for an engineer to read."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields
from itertools import count
from typing import assert_never

from rulewright.ir import ops as n


def printed(function: n.Function) -> str:
    """Variables are numbered in the order in which they appear, so the same function always reads the same."""
    printer = _Printer()
    marks = [name for name in ("can_pause", "can_fail", "checks_depth", "memo") if getattr(function, name)]
    head = f"function {function.name}({', '.join(map(printer.declared, function.parameters))}) -> {function.result}"
    return "\n".join(printer.block(" ".join([head, *marks]), function.body))


class _Printer:
    def __init__(self) -> None:
        self.numbers: dict[n.Var, int] = defaultdict(count().__next__)

    def declared(self, variable: n.Var) -> str:
        is_new = variable not in self.numbers
        return self.value(variable) + (f": {variable.type}" if is_new else "")

    def setting(self, target: n.Var | None) -> str:
        return f"{self.declared(target)} = " if target else ""

    def block(self, head: str, body: n.Body) -> Iterator[str]:
        yield f"{head}:"
        yield from (f"  {line}" for statement in body for line in self.statement(statement))

    def thunk(self, name: str, thunk: n.Thunk) -> Iterator[str]:
        parameter = self.declared(thunk.parameter) if thunk.parameter else ""
        return self.block(f"{name}({parameter}) -> {thunk.result}", thunk.body)

    def statement(self, s: n.Stmt) -> Iterator[str]:
        value = self.value
        match s:
            case n.Assign():
                yield self.setting(s.target) + value(s.value)
            case n.Store():
                yield f"{s.column.name}[{value(s.index)}] = {value(s.value)}"
            case n.RunPrimitive():
                yield f"{self.setting(s.target)}run {value(s.value)}{' can_fail' * s.can_fail}"
            case n.Call():
                catches = f" catches {s.catches}" if s.catches else ""
                yield f"{self.setting(s.target)}call {s.function.name}({', '.join(map(value, s.operands))}){catches}"
            case n.UseFuel() | n.Return():
                yield f"{'return' if isinstance(s, n.Return) else 'use_fuel'} {value(s.value)}"
            case n.If():
                yield from self.block(f"if {value(s.value)}", s.body)
                yield from self.block("else", s.otherwise) if s.otherwise else ()
            case n.Loop() | n.NoFail():
                yield from self.block("loop" if isinstance(s, n.Loop) else "no_fail", s.body)
            case n.ForEach():
                fuel = "" if s.free_rounds is None else f" with fuel past {s.free_rounds}"
                yield from self.block(f"for {self.declared(s.target)} in {value(s.value)}{fuel}", s.body)
            case n.Break() | n.Continue():
                yield type(s).__name__.lower()
            case n.EndOfMove():
                yield "end_of_move"
            case n.Unwind():
                yield f"unwind {s.scope or 'all'}"
            case n.Fail():
                yield from self.block("fail", [*s.body, n.Return(s.span, s.value)])
            case n.Define():
                yield from self.thunk(f"define {value(s.target)}", s.thunk)
            case n.Ask():
                traits = (one.name for one in fields(s.traits) if getattr(s.traits, one.name) is True)
                yield f"{self.setting(s.target)}ask {value(s.value)} for {' '.join([str(s.traits.form), *traits])}:"
                yield from (f"  {line}" for item in s.thunks.items() for line in self.thunk(*item))
            case _:
                assert_never(s)

    def value(self, e: n.Expr) -> str:
        if isinstance(e, n.Const):
            return repr(sorted(e.value) if isinstance(e.value, frozenset) else e.value)
        if isinstance(e, n.Var):
            return f"v{self.numbers[e]}"
        parts = [*map(self.value, e.operands)]
        operands = ", ".join(parts)
        match e:
            case n.Op(primitive=primitive):
                return f"{primitive.name if primitive.name.isidentifier() else f'`{primitive.name}`'}({operands})"
            case n.Load():
                return f"{e.column.name}[{operands}]"
            case n.Build():
                return f"{e.type.kind}({operands})"
            case n.GetField():
                return f"{operands}.{e.position}"
            case n.Phrase():
                shown = (repr(part) if isinstance(part, str) else f"{parts.pop(0)} as {part[0]}" for part in e.parts)
                return f"text({', '.join(shown)})"
            case n.Select():
                return "({1} if {0} else {2})".format(*parts)
            case n.Cast():
                return f"cast({operands}, {e.type})"
            case n.Evaluate():
                return f"{e.function.name}({operands})"
            case n.CanFinish() | n.Closure():
                return f"{'closure' if isinstance(e, n.Closure) else 'can_finish'}({e.function.name}, {operands})"
            case _:
                assert_never(e)
