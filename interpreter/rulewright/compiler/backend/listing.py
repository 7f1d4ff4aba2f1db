"""Bytecode as it is being written, with its constants; and at the end, as numbers."""

from dataclasses import dataclass

from rulewright.compiler.backend.instructions import ENDINGS, Entry, Frame, Instruction, Label, Operand, Register
from rulewright.compiler.backend.peephole import destination, shorten
from rulewright.core.bytecode import Header, Op
from rulewright.diagnostics import Span
from rulewright.ir.locations import BUILT_IN, chain_of

_EVERY_REGISTER = 2**31 - 1


@dataclass(frozen=True)
class Assembled:
    code: list[int]
    spans: dict[int, tuple[Span, ...]]
    """By its position, the line of each instruction and then its inlined callers."""
    constants: list[object]
    """In the order in which they lie in memory."""
    register_count: int


class Listing:
    def __init__(self) -> None:
        self.span = BUILT_IN
        """The line for which code is being written."""
        self.stretch = object()
        """Stands for the innermost loop, or else the chunk: code that is entered afresh each time that it runs."""
        self._constants: list[object] = []
        self._positions: dict[object, int] = {}
        self._entries: list[Entry] = []
        self._instructions: list[Instruction] = []
        self._waiting: list[Label] = []
        """The labels of the next instruction."""

    def add(self, op: int, result: Register | None, *operands: Operand | Entry) -> None:
        self._add(Instruction(op, result, [*operands], [], self.span))
        if op not in ENDINGS:
            self._instructions[-1].exits.append(following := Label())
            self._waiting.append(following)

    def test(self, op: Op, yes: Label, no: Label, *operands: Operand) -> None:
        self._add(Instruction(op, None, [*operands], [yes, no], self.span))

    def jump(self, target: Label) -> None:
        self._add(Instruction(Op.JUMP, None, [], [target], self.span))

    def _add(self, instruction: Instruction) -> None:
        for label in self._waiting:
            label.instruction = instruction
        self._waiting.clear()
        for operand in instruction.operands:
            if type(operand) is Register:
                operand.uses += 1
                operand.is_passing = operand.uses == 1 and operand.stretch is self.stretch
        if result := instruction.result:
            result.writes.append(instruction)
            result.stretch = result.stretch or self.stretch
        self._instructions.append(instruction)

    def place(self, label: Label) -> None:
        self._waiting.append(label)

    def enter(self, entry: Entry, frame: Frame) -> None:
        entry.frame = frame
        self._entries.append(entry)
        self.place(entry.start)

    def constant(self, value: object) -> int:
        """Its operand. Two values that are not tuples are the same to the core just if they have the same operand."""
        key: object = (type(value), value) if isinstance(value, int | str | None) or value == () else id(value)
        if key not in self._positions:
            self._constants.append(value)
            self._positions[key] = -len(self._constants)
        return self._positions[key]

    def assembled(self, first_register: int) -> Assembled:
        shorten(self._instructions)
        stop = max(entry.frame.placed(first_register) for entry in self._entries if entry.frame)
        writer = _Writer(first_register)
        for entry in self._entries:
            writer.function(entry)
        constants = [value.position if isinstance(value, Entry) else value for value in reversed(self._constants)]
        return Assembled(writer.finished(), writer.spans, constants, stop - first_register)


class _Writer:
    """Writes what can be reached, each instruction after the one that runs into it."""

    def __init__(self, first_register: int) -> None:
        self.first_register = first_register
        self.code: list[int] = []
        self.spans: dict[int, tuple[Span, ...]] = {}
        self.gaps: list[tuple[int, Instruction | Entry]] = []
        """The places in the code that are to have the position of something."""

    def function(self, entry: Entry) -> None:
        frame, header = entry.frame, [0] * Header.SIZE
        assert frame is not None
        header[Header.FIRST], header[Header.STOP] = frame.first, frame.placed(self.first_register)
        header[Header.COLLECTED] = frame.count * frame.collects
        header[Header.REACH] = _EVERY_REGISTER if frame.can_pause else header[Header.STOP]
        entry.position = len(self.code)
        self.code += header
        pending = self.run_from(destination(entry.start))
        while pending:
            if (instruction := pending.pop()).position < 0:
                pending += self.run_from(instruction)

    def run_from(self, instruction: Instruction) -> list[Instruction]:
        """Write up to a test or an ending. Gives where that leads."""
        while len(instruction.exits) == 1 and instruction.op != Op.JUMP and instruction.position < 0:
            self.write(instruction, [])
            instruction = destination(instruction.exits[0])
        if len(instruction.exits) != 1 or instruction.position < 0:  # a second copy is quicker than a jump to it
            self.write(instruction, exits := [*map(destination, instruction.exits)])
            return exits[::-1]
        self.code += Op.JUMP, instruction.position
        return []

    def write(self, instruction: Instruction, exits: list[Instruction]) -> None:
        code, op, operands = self.code, instruction.op, instruction.operands
        if op == Op.CALL and isinstance(callee := operands[0], Entry) and callee.frame and callee.frame.collects:
            op = Op.RUN
        instruction.position = len(code)
        self.spans[len(code)] = chain_of(instruction.span)
        code.append(op)
        for word in (*exits, *filter(None, [instruction.result]), *operands):
            if type(word) is Register:
                code.append(word.frame.first + word.index)
            elif isinstance(word, int):
                code.append(word)
            else:
                assert not isinstance(word, Register)
                self.gaps.append((len(code), word))
                code.append(0)

    def finished(self) -> list[int]:
        for gap, target in self.gaps:
            self.code[gap] = target.position
        return self.code
