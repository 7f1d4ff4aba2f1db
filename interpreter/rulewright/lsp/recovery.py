"""Error recovery: repairs a half-written file so that the checker can read the rest of it.

A faulty line is finished off, replaced or emptied. No line moves, so what is found in the repaired text stands at the
same place in the author's.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from rulewright.diagnostics import Diagnostic, RulesError, SourceFile, Span
from rulewright.language.parser import parse_effect, parse_formula
from rulewright.lsp.entries import Syntax, Value, entries_in, read_tree
from rulewright.packs.schema_keys import holds

_MOST_FAULTS = 12
_PARTNERS = {"(": ")", "[": "]", "{": "}"}
_UNKNOWN = "_unwritten"


def closers(line: str) -> str:
    """What would close the quotes and brackets that a line leaves open."""
    pending: list[str] = []
    for character in line:
        is_in_text = pending[-1:] == ['"']
        if pending[-1:] == [character]:
            pending.pop()
        elif character == "{" or (character in '(["' and not is_in_text):
            pending.append(_PARTNERS.get(character, character))
    return "".join(reversed(pending))


def with_line(file: SourceFile, number: int, line: str) -> SourceFile:
    return replace(file, text="\n".join([*file.lines[: number - 1], line, *file.lines[number:]]))


def fault_in(file: SourceFile) -> int | None:
    """The first line that keeps a file from being read."""
    return _faulty_line(lambda: read_tree(file))


def _faulty_line(read: Callable[[], object]) -> int | None:
    try:
        read()
    except RulesError as error:
        return error.diagnostics[0].span.line
    return None


def _repaired(
    lines: list[str], fault: Callable[[list[str]], int | None], versions: Callable[[str], Iterable[str]]
) -> list[str]:
    """Try other versions of the line at fault and of the one before, and keep the one that parses furthest."""
    for _ in range(_MOST_FAULTS):
        if (blamed := fault(lines)) is None:
            break
        suspects = [number for number, line in enumerate(lines[:blamed]) if line.strip()][:-3:-1]
        ranked = sorted(
            (rank, -number, version) for number in suspects for rank, version in enumerate(versions(lines[number]))
        )
        best, reached = None, blamed
        for _, number, version in ranked:
            trial = [*lines[:-number], version, *lines[1 - number :]]
            if (line := fault(trial)) is None:
                return trial
            if line > reached:
                best, reached = trial, line
        lines = best or ["" if number in suspects[:1] else line for number, line in enumerate(lines)]
    return lines


def readable(file: SourceFile) -> SourceFile:
    def versions(line: str) -> tuple[str, ...]:
        return line + closers(line), f"{line}:", line + ": " + closers(line), ""

    lines = _repaired(file.lines, lambda lines: fault_in(replace(file, text="\n".join(lines))), versions)
    return replace(file, text="\n".join(lines))


def _finished(line: str) -> Iterator[str]:
    """Ways to finish a line of code, the smallest change first."""
    line = line.rstrip()
    operands = ("", _UNKNOWN if line.endswith(".") else f" {_UNKNOWN}", f" else {_UNKNOWN}")
    for ending, operand in product(("", ":", ": return", " return"), operands):
        yield line + operand + closers(line) + ending


def _statements(line: str) -> Iterator[str]:
    yield from _finished(line)
    indent = line[: len(line) - len(line.lstrip())]
    # A name that the line makes is kept, for the lines below that use it.
    if made := re.match(r"( *(?:\[\w+\] *)?let +\w+)|( *(?:\[\w+\] *)?(?:may +)?(?:choose|for) +\w+)", line):
        start = f"{made[1]} = {_UNKNOWN}" if made[1] else f"{made[2]} in {_UNKNOWN}"
        yield from (start, f"{start}:")
    yield from (f"{indent}return", f"{indent}if true:", f"{indent}{_UNKNOWN}:", "")


def parsable(file: SourceFile, value: Value, line: int, keeping: str = "") -> SourceFile:
    """The file with one effect or formula repaired, if that can be done without losing the word `keeping`."""
    lines, first = value.node.text.split("\n"), value.node.span
    start, end = 0, len(lines)
    if holds(value.path).content == "conditions":  # each line is a formula of its own
        start, end = line - first.line, line - first.line + 1
    for offset, new in enumerate(parsable_code(lines[start:end], value.syntaxes, keeping), start):
        if (old := lines[offset]) != new and first.line + offset <= len(file.lines):
            source, column = file.lines[first.line + offset - 1], 0 if offset else first.column - 1
            file = with_line(file, first.line + offset, source[:column] + source[column:].replace(old, new, 1))
    return file


def parsable_code(lines: list[str], syntaxes: Iterable[Syntax], keeping: str = "") -> list[str]:
    """The lines of an effect or a formula, repaired. If that cannot be done, they stay as they are."""
    for code in syntaxes:
        repaired = _repaired(lines, _code_fault(code), _statements if code == "effect" else _finished)
        text = "\n".join(repaired)
        # A lone line that could only be thrown away as an effect may still be finished as a formula.
        if keeping in text and text.strip() not in ("", "return") and _code_fault(code)(repaired) is None:
            return repaired
    return lines


def _code_fault(code: Syntax) -> Callable[[list[str]], int | None]:
    parse = parse_effect if code == "effect" else parse_formula

    def fault(lines: list[str]) -> int | None:
        text = "\n".join(lines)
        return _faulty_line(lambda: parse(text, Span(SourceFile("", text), 1, 1)))

    return fault


def repaired(file: SourceFile, faults: Sequence[Diagnostic]) -> SourceFile:
    """The file with those errors repaired that would make the checker skip a whole definition."""
    if fault_in(file) is not None:
        return readable(file)
    values = [entry for entry in entries_in(read_tree(file)) if isinstance(entry, Value)]
    for fault in faults:
        span = fault.span
        if fault.code == "syntax":
            before = (v for v in values if (v.node.span.line, v.node.span.column) <= (span.line, span.column))
            if value := max(before, key=lambda v: (v.node.span.line, v.node.span.column), default=None):
                file = parsable(file, value, span.line)
        elif fault.code in ("unknown-key", "duplicate", "bad-value") and _is_loose_end(span, fault.code):
            file = with_line(file, span.line, "")
    return file


def _is_loose_end(span: Span, code: str) -> bool:
    """A line with nothing under it, whose key is misspelt, repeated or has no value yet."""
    line = span.source_line
    indent = len(line) - len(line.lstrip())
    below = next((other for other in span.file.lines[span.line :] if other.strip()), "")
    is_own_line = bool(span.line) and span.column == indent + 1 and len(below) - len(below.lstrip()) <= indent
    return is_own_line and (code != "bad-value" or not line.partition(":")[2].strip())
