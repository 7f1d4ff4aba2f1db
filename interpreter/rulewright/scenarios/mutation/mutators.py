"""The small mistakes that could be made in one effect or formula."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rulewright.builtins import FUNCTIONS, VERBS, Effect
from rulewright.diagnostics import RulesError, SourceFile, Span
from rulewright.language import syntax as s
from rulewright.language.parser import parse_effect, parse_formula
from rulewright.model.together import PROPOSE
from rulewright.packs.nodes import TRUTH_WORDS
from rulewright.scenarios.mutation.sites import SiteRole


class Replacement(NamedTuple):
    """Puts `text` in the place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


def _both_ways(*pairs: tuple[str, str]) -> dict[str, tuple[str, ...]]:
    return {one: (other,) for pair in pairs for one, other in (pair, pair[::-1])}


# Each ordering gets two mutants: off by one, and negated.
_ORDERINGS = {"<": ("<=", ">="), "<=": ("<", ">"), ">": (">=", "<="), ">=": (">", "<")}
_COMPARISONS = _ORDERINGS | _both_ways(("==", "!="), ("in", "not in"))
_OPERATORS = _COMPARISONS | _both_ways(("+", "-"), ("*", "/"), ("and", "or")) | {"mod": ("/",)}
_FUNCTIONS = _both_ways(*((one.name, one.opposite) for forms in FUNCTIONS.values() for one in forms if one.opposite))
_NEVER_DROPPED = s.Compound | s.Let | s.Choose | s.Labelled
"""Statements with a block, or with a name that other lines need."""
NOTHING = "require true"
"""Stands in for a dropped statement, since a block cannot be empty."""
_TOKENS = re.compile(r'"[^"\n]*"|#[^\n]*|[\s\S]')


@lru_cache(maxsize=20_000)
def changes_in(text: str, role: SiteRole) -> tuple[Replacement, ...]:
    if text in TRUTH_WORDS:
        return (Replacement(0, len(text), "false" if TRUTH_WORDS[text] else "true"),)
    mutator = _Mutator(text.rpartition(" per ")[0] if role == "limit" else text)
    parsed = mutator.parsed(is_effect=role == "effect")
    negated = [change for part in parsed for change in mutator.negations(part)] if role == "condition" else []
    return tuple(sorted({*(change for part in parsed for change in mutator.within(part)), *negated}))


class _Mutator:
    def __init__(self, text: str) -> None:
        self.text = text
        self.line_starts = list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))

    def parsed(self, is_effect: bool) -> tuple[s.SyntaxNode, ...]:
        origin = Span(SourceFile("", self.text), 1, 1)
        try:
            return parse_effect(self.text, origin) if is_effect else (parse_formula(self.text, origin),)
        except RulesError:
            # A value may be a block of statements. What is neither has no mutants.
            return () if is_effect else self.parsed(is_effect=True)

    def within(self, part: s.SyntaxNode) -> Iterator[Replacement]:
        if _only_narrates(part):
            return
        yield from self.own(part)
        yield from self.negations(getattr(part, "condition", None))
        for child in s.children(part.change if isinstance(part, s.Until) else part):
            yield from self.within(child)

    def own(self, part: s.SyntaxNode) -> Iterator[Replacement]:
        match part:
            case s.Literal(value=bool(truth)):
                yield Replacement(*self.extent(part), "false" if truth else "true")
            case s.Literal(value=int(number)):
                yield from (Replacement(*self.extent(part), str(n)) for n in (number - 1, number + 1) if n >= 0)
            case s.Binary(operator=operator) if operator in _OPERATORS:
                yield from self.reworded(part.left, re.escape(operator).replace(r"\ ", " +"), *_OPERATORS[operator])
            case s.Is():
                yield from self.reworded(part.subject, r"is(?! +not\b)", "is not")
                yield from self.reworded(part.subject, r"is +not\b", "is")
            case s.Unary(operator=operator):
                if match := re.compile(r"not\b *|-").match(self.text, self.extent(part)[0]):
                    yield from [Replacement(*match.span(), "")] if match[0].startswith(operator) else ()
            case s.Call(callee=s.Name() as name) if name.id in _FUNCTIONS:
                yield Replacement(*self.extent(name), *_FUNCTIONS[name.id])
            case s.Name(id="opponents"):
                yield Replacement(*self.extent(part), "others")
            case s.Delay():
                yield from self.other_moments(self.extent(part)[0], part.moment)
            case s.Until():
                (start, end), changed = self.extent(part), self.extent(part.change)[1]
                yield from (Replacement(start, end, NOTHING), Replacement(changed, end, ""))
                yield from self.other_moments(changed, part.moment)
            case s.Verb(name=s.Name(id=name)) if name == PROPOSE:
                pass
            case s.AtOnce():
                start = self.extent(part)[0]
                yield Replacement(start, self.text.index(":", start), "if true")
            case _ if isinstance(part, s.Statement) and not isinstance(part, _NEVER_DROPPED):
                yield Replacement(*self.extent(part), NOTHING)

    def other_moments(self, start: int, moment: s.Moment) -> Iterator[Replacement]:
        """The other end of a later turn or phase, and anyone's in the place of mine. `start` is before its words."""
        end = self.extent(moment.event)[0]
        if moment.is_next and (match := re.compile(r"\b(start|end) +of\b").search(self.text, start, end)):
            yield Replacement(*match.span(1), "start" if moment.is_end else "end")
        if moment.is_mine and (match := re.compile(r"\bmy +next\b").search(self.text, start, end)):
            yield Replacement(*match.span(), "next")

    def negations(self, condition: s.SyntaxNode | None) -> Iterator[Replacement]:
        """Wrap a condition in `not`, unless `own` already negates it by changing its operator."""
        is_comparison = isinstance(condition, s.Binary) and condition.operator in _COMPARISONS
        if isinstance(condition, s.Expression) and not is_comparison and not isinstance(condition, s.Is | s.Unary):
            start, end = self.extent(condition)
            yield Replacement(start, end, f"not ({self.text[start:end]})")

    def reworded(self, left: s.Expression, pattern: str, *others: str) -> Iterator[Replacement]:
        """Replace the operator that follows an operand."""
        if match := re.compile(rf"(?:[\s)]|#.*\n)*({pattern})").match(self.text, self.extent(left)[1]):
            yield from (Replacement(*match.span(1), other) for other in others)

    def extent(self, part: s.Expression | s.Statement) -> tuple[int, int]:
        """The offsets of a node in the text. Its span ends with its first line, but an open bracket continues it."""
        start = self.line_starts[part.span.line - 1] + part.span.column - 1
        inner = () if isinstance(part, s.Text) else s.children(part)
        ends = (self.extent(child)[1] for child in inner if not isinstance(child, s.Branch))
        end, depth = max((start + part.span.length, *ends)), 0
        for token in _TOKENS.finditer(self.text, start):
            depth += (token[0] in ("(", "[")) - (token[0] in (")", "]"))
            if token.end() >= end and depth <= 0:
                return start, token.end()
        return start, len(self.text)


def _only_narrates(part: s.SyntaxNode) -> bool:
    match part:
        case s.Text():
            return True
        case s.Conditional():
            return _only_narrates(part.then) and _only_narrates(part.otherwise)
        case s.Verb():
            return any(form.effects & ~Effect.ASKS == Effect.TELLS for form in VERBS.get(part.name.id, ()))
        case s.If():
            return all(map(_only_narrates, (*part.then, *part.otherwise)))
        case s.For(in_any_order=False) | s.As():
            return all(map(_only_narrates, part.body))
    return False
