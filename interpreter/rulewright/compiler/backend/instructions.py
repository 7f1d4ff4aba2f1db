"""Bytecode before it has become numbers: instructions, the labels that lead to them, and their registers."""

from __future__ import annotations

from dataclasses import dataclass, field

from rulewright import ir
from rulewright.core.bytecode import Op
from rulewright.diagnostics import Span

_USED_BY_A_CALL = 2

ENDINGS = frozenset(
    (Op.JUMP, Op.TAIL_CALL, Op.RETURN, Op.RETURN_TUPLE, Op.RESUME, Op.FAIL, Op.FAIL_BECAUSE),
)
"""Beside the tests, the instructions after which the next one does not run."""


@dataclass(eq=False, slots=True)
class Register:
    """One variable or one temporary. Temporaries share positions."""

    frame: Frame
    index: int
    uses: int = 0
    """How many instructions name it, other than as their result."""
    writes: list[Instruction] = field(default_factory=list)
    stretch: object = None
    """Where it is first set."""
    is_passing: bool = False
    """It is used once, in that same stretch, so no value in it is needed after that use."""


Operand = Register | int
"""A number is the position of a constant or of a slot."""


@dataclass(eq=False, slots=True)
class Label:
    instruction: Instruction | None = None


@dataclass(eq=False, slots=True)
class Entry:
    """Where a function starts. One that can pause has several, which share their registers."""

    frame: Frame | None = None
    start: Label = field(default_factory=Label)
    position: int = -1
    """That of its header, once the listing is finished."""


@dataclass(eq=False, slots=True)
class Instruction:
    op: int
    result: Register | None
    operands: list[Operand | Entry]
    exits: list[Label]
    """Where it leads: to `yes` and `no` for a test, nowhere for an ending, and else to the next instruction."""
    span: Span
    position: int = -1


@dataclass(eq=False)
class Frame:
    """The registers of one function."""

    can_pause: bool = False
    collects: bool = False
    of_variables: dict[ir.Var, Register] = field(default_factory=dict)
    count: int = 0
    spare: list[int] = field(default_factory=list)
    callees: list[Entry] = field(default_factory=list)
    """Those that are to run while these registers stay as they are."""
    first: int = -1
    """The position of the first register, once they have been placed."""

    def new(self) -> Register:
        self.count += 1
        return Register(self, self.count - 1)

    def temporary(self) -> Register:
        return Register(self, self.spare.pop()) if self.spare else self.new()

    def of(self, variable: ir.Var) -> Register:
        if variable not in self.of_variables:
            self.of_variables[variable] = self.new()
        return self.of_variables[variable]

    def placed(self, lowest: int) -> int:
        """Put the registers above those of the callees. Gives the position after the last."""
        if self.first < 0:
            below = [callee.frame.placed(lowest) for callee in self.callees if callee.frame]
            self.first = max(below, default=lowest) + _USED_BY_A_CALL
        return self.first + self.count
