"""Matches the arguments of a built-in against the signatures in its table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rulewright.builtins import Builtin
from rulewright.diagnostics import RulesError, Span, plural
from rulewright.language import syntax
from rulewright.model import conversions, types
from rulewright.model.context import Scope
from rulewright.model.typed_ast import Term
from rulewright.model.types import Type

if TYPE_CHECKING:
    from rulewright.model.expressions import ExpressionChecker

Given = syntax.Expression | Term
"""An argument: as written, or already checked if it is the subject of `subject.name(...)`."""

_PLAIN = {**types.NAMED, "cell": types.CELL}
_OF_THE_GRID = {"G": "", "H": "", "E": "edges", "K": "corners"}
_DESCRIBED = {"T": "a value", "P": "a piece", "C": "a cell", "list": "a list", "zone": "a zone", "board": "a board"}


@dataclass
class Bindings:
    """What `T`, `P` and `C` have turned out to be, for one signature."""

    scope: Scope
    span: Span
    known: dict[str, Type] = field(default_factory=dict)

    def resolve(self, pattern: str) -> Type | None:
        head, _, rest = pattern.partition(" ")
        if head == "component":
            return Type("enum", self.scope.model.component_enum)
        if head in _OF_THE_GRID:
            return self._of_the_grid(head)
        if head == "terrain":
            return self._terrain()
        if not rest:
            return _PLAIN.get(head) or self.known.get(head)
        inner = self.resolve(rest.removeprefix("of "))
        if inner is None or head == "board":
            return None
        if head == "maybe":
            return inner.or_none()
        return Type("zone", inner=inner) if head == "zone" else Type("list", inner=inner, is_line=head == "line")

    def _of_the_grid(self, letter: str) -> Type:
        given = self.known.get("C", types.CELL).declaration
        grids = [given.grid or given] if given else [one for one in self.scope.model.boards if one.overlays]
        shape = _OF_THE_GRID[letter]
        boards = [grid.overlays[shape] for grid in grids if shape in grid.overlays] if shape else grids
        if not boards:
            hint = f"Declare a board for them, with `shape: {shape or 'edges'}` and `of:` the grid."
            raise RulesError.at(self.span, "missing-key", f"This needs the {shape or 'edges'} of a grid.", hint)
        cell = Type("cell", boards[0]) if len(boards) == 1 else types.CELL
        return types.holdings(cell) if letter == "H" else cell

    def _terrain(self) -> Type:
        """What is printed along the sides of the piece that was given, or of those on the grid."""
        kind = (self.known.get("P") or self._of_the_grid("H")).declaration
        enums = {one.sides for one in (kind.family if kind else self.scope.model.kinds.values()) if one.sides}
        if len(enums) != 1:
            raise RulesError.at(self.span, "wrong-type", "This needs tiles of a kind that has `sides`.")
        return Type("enum", enums.pop())

    def result(self, pattern: str) -> Type:
        if pattern.endswith("C") and "C" not in self.known:
            kind = self.known.get("P", types.PIECE)
            boards = [b for b in self.scope.model.boards if conversions.comparable(Type("piece", b.holds), kind)]
            self.known["C"] = Type("cell", boards[0]) if len(boards) == 1 else types.CELL
        resolved = self.resolve(pattern)
        assert resolved is not None, pattern
        return resolved

    def accept(self, term: Term, pattern: str) -> Term | None:
        if pattern.startswith("list of"):
            if (items := conversions.as_list(term)) is None:
                return None
            term = conversions.as_lists(items) if pattern.startswith("list of list") else items
        if pattern.split()[-1] in _PLAIN:
            return conversions.converted(term, self.result(pattern))
        return term if self.bind(term.type, pattern) else None

    def bind(self, given: Type, pattern: str) -> bool:
        match pattern.split(" ", 2):
            case ["list", "of", rest]:
                return given.kind == "list" and (self.bind(given.item, rest) or given.item == types.NONE)
            case ["zone", "of", rest]:
                return given.kind in ("zone", "cell") and self.bind(types.holdings(given), rest)
            case ["board", "holding", rest]:
                return given.kind == "board" and self.bind(types.holdings(given), rest)
            case ["board", "of", rest]:
                return given.kind == "board" and self.bind(Type("cell", given.declaration), rest)
        if pattern != "T" and given.kind != {"P": "piece", "C": "cell"}[pattern]:
            return False
        given = given if pattern == "T" else given.sure
        shared = types.common(self.known.get(pattern, given), given)
        if shared is not None:
            self.known[pattern] = shared
        return shared is not None


def match_arguments(
    checker: ExpressionChecker, forms: Sequence[Builtin], arguments: Sequence[Given], span: Span
) -> tuple[Builtin, tuple[Term, ...], Bindings]:
    """Pick the first form that takes the arguments. Each argument is checked once, however many forms there are."""
    usage = f"For example: `{forms[0].example}`."
    candidates: list[tuple[Builtin, list[Term], Bindings]] = [
        (form, [], Bindings(checker.scope, span)) for form in forms if len(form.parameters) == len(arguments)
    ]
    if not candidates:
        counts = " or ".join(dict.fromkeys(str(len(form.parameters)) for form in forms))
        message = (
            f"`{forms[0].name}` takes {counts} in its brackets, but is given {plural(len(arguments), 'value')} here."
        )
        raise RulesError.at(span, "wrong-arguments", message, usage)
    for position, argument in enumerate(arguments):
        patterns = [form.parameters[position][1] for form, _, _ in candidates]
        bindings = candidates[0][2]
        if " -> " in patterns[0] and isinstance(argument, syntax.Expression):
            item, _, result = patterns[0].partition(" -> ")
            candidates[0][1].append(checker.each(argument, bindings.result(item), bindings.result(result)))
            del candidates[1:]
            continue
        if isinstance(argument, Term):
            term = argument
        else:
            hint = bindings.resolve(patterns[0]) if len(set(patterns)) == 1 else None
            is_list = patterns[0].startswith("list") and len(set(patterns)) == 1
            term = checker.check(argument, hint or (types.EMPTY_LIST if is_list else None))
        fitting = [
            (form, [*given, accepted], bound)
            for (form, given, bound), pattern in zip(candidates, patterns, strict=True)
            if (accepted := bound.accept(term, pattern))
        ]
        if not fitting:
            error = conversions.mismatch(term, bindings.resolve(patterns[0]) or _DESCRIBED[patterns[0].split()[0]])
            found = error.diagnostics[0]
            raise RulesError.at(found.span, found.code, found.message, found.hint or usage)
        candidates = fitting
    form, given, bound = candidates[0]
    return form, tuple(given), bound
