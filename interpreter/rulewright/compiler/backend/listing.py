"""Bytecode as it is being written, with its labels, registers and constants."""

from dataclasses import dataclass, field

from rulewright import ir
from rulewright.core.bytecode import Bank, Op
from rulewright.diagnostics import Span
from rulewright.ir.locations import BUILT_IN, chain_of

_LONGEST_CHAIN = 3


@dataclass(eq=False)
class Label:
    """A number in the code that is known only later: a position, or a function's number of registers."""

    value: int = -1
    is_position: bool = False


@dataclass(eq=False)
class Registers:
    """Those of one function."""

    of_variables: dict[ir.Var, int] = field(default_factory=dict)
    count: int = 0
    spare: list[int] = field(default_factory=list)
    most_arguments: int = 0
    size: Label = field(default_factory=Label)
    first_argument: Label = field(default_factory=Label)

    def new(self) -> int:
        self.count += 1
        return self.count - 1

    def temporary(self) -> int:
        return self.spare.pop() if self.spare else self.new()

    def of(self, variable: ir.Var) -> int:
        if variable not in self.of_variables:
            self.of_variables[variable] = self.new()
        return self.of_variables[variable]

    def close(self) -> None:
        self.first_argument.value, self.size.value = self.count, self.count + self.most_arguments


def operand_in(bank: Bank, index: int) -> int:
    return index * 4 + bank


class Listing:
    def __init__(self) -> None:
        self._code: list[int | Label] = []
        self.spans: list[tuple[Span, ...]] = []
        """For each position in the code, the author's line and its inlined callers."""
        self.constants: list[object] = []
        self._numbers: dict[object, int] = {}
        self._jumps: dict[int, Label] = {}
        """By position, where each plain jump leads."""
        self.span = BUILT_IN
        """The line for which code is being written."""

    def add(self, *words: int | Label) -> None:
        self._code += words
        self.spans += [chain_of(self.span)] * len(words)

    def jump(self, target: Label) -> None:
        self._jumps[len(self._code)] = target
        self.add(Op.JUMP, target)

    def place(self, label: Label) -> None:
        label.value, label.is_position = len(self._code), True

    def constant(self, value: object) -> int:
        """Its operand. Equal values are not always the same to the core, such as 1 and `True`."""
        key: object = (type(value), value) if isinstance(value, int | str | None) else id(value)
        if key not in self._numbers:
            self._numbers[key] = len(self.constants)
            self.constants.append(value)
        return operand_in(Bank.CONSTANT, self._numbers[key])

    def finished(self) -> list[int]:
        return [self._resolved(word) if isinstance(word, Label) else int(word) for word in self._code]

    def _resolved(self, label: Label) -> int:
        """A jump to a jump goes straight on to where that one leads."""
        for _ in range(_LONGEST_CHAIN if label.is_position else 0):
            label = self._jumps.get(label.value, label)
        assert label.value >= 0
        return label.value
