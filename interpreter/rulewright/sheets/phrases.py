"""Formulas in English, from their syntax."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import assert_never

from rulewright.builtins import FUNCTIONS
from rulewright.builtins.list_functions import count
from rulewright.diagnostics import listed
from rulewright.language import syntax as s
from rulewright.model.declarations import (
    Attribute,
    Board,
    Holder,
    Kind,
    Model,
    Param,
    Resource,
    Routine,
    Variable,
    spoken,
)

_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by", "mod": "modulo", "..": "to"}
_COMPARISONS = {
    "==": "is", "!=": "is not", "<": "is less than", "<=": "is at most", ">": "is more than", ">=": "is at least",
    "in": "is in", "not in": "is not in",
}  # fmt: skip
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<", "in": "not in", "not in": "in"}
_QUANTIFIERS = {"true": ("some", "no"), "false": ("every", "not every")}
"""By the item that settles a function: the word for when it holds, and for when it does not."""
_OWNERS: dict[Holder, str] = {"player": "your", "team": "your team's"}
_NAMES = {
    "me": "you",
    "it": "it",
    "box": "the box",
    "player_count": "the number of players",
    "actor": "the acting player",
    "cause": "the card that caused this",
}


class Phrases(ABC):
    """For the rules of one kind's components, or with no kind for those of the game."""

    def __init__(self, model: Model, kind: Kind | None = None) -> None:
        self.model, self.kind = model, kind
        self.prose = " ".join(one.text for one in model.components.values()).lower()

    def of(self, formula: s.Expression) -> str:
        match formula:
            case s.Literal(value=value):
                return str(value).lower()
            case s.Text(parts=parts):
                return "“" + "".join(part if isinstance(part, str) else self.of(part) for part in parts) + "”"
            case s.Name(id=name):
                return self.name(name)
            case s.Dotted(subject=subject, name=s.Name(id="id")):
                return self.call("id", (subject,))
            case s.Dotted(subject=s.Name(id="it" | "me" as owner), name=name) if not _after_dot(name.id):
                return f"{'its' if owner == 'it' else 'your'} {spoken(name.id)}"
            case s.Dotted(subject=subject, name=name):
                return f"{_after_dot(name.id) or f'the {spoken(name.id)} of'} {self.of(subject)}"
            case s.Call(callee=s.Dotted(subject=subject, name=name), arguments=arguments):
                return self.call(name.id, (subject, *arguments))
            case s.Call(callee=callee, arguments=arguments):
                return self.call(s.spelled(callee), arguments)
            case s.Index(subject=s.ListOf(items=items), keys=(key,)):
                return f"{listed(map(self.of, items), 'or')}, as {self.of(key)} is 1, 2 and so on"
            case s.Index(subject=s.Name(id=name), keys=keys) if cell := self.cell(name, keys):
                return cell
            case s.Index(subject=subject, keys=keys):
                return f"{self.of(subject)} for {', '.join(map(self.of, keys))}"
            case s.ListOf(items=items):
                return listed(map(self.of, items)) or "nothing"
            case s.Quantity(amount=amount, resource=resource):
                is_one = isinstance(amount, s.Call) or self.of(amount).partition(" ")[0] == "1"
                return self.amount(amount, f" {self.resource(resource, is_one)}")
            case s.Conditional(then=then, condition=condition, otherwise=otherwise):
                return f"{self.of(then)} if {self.test(condition)}, otherwise {self.of(otherwise)}"
            case s.Query(name=name, source=source, condition=condition, result=result):
                where = self.filter(condition, name) if condition else ""
                if result and name:
                    return f"{self.of(result)} for each {spoken(name.id)} in {self.of(source)}{where}"
                return f"{self.of(source)}{where}"
            case s.Unary(operator="-", operand=operand):
                return f"-{self.inner(operand)}"
            case s.Binary() if len(parts_of_bundle := _added(formula)) > 1:
                return listed(map(self.of, parts_of_bundle))
            case s.Binary(operator="or", left=left, right=right):
                return f"{self.of(left)}{',' if len(_added(left)) > 1 else ''} or {self.of(right)}"
            case s.Binary(operator=operator, left=left, right=right) if operator in _OPERATORS:
                first = self.of(left) if operator in "+-" else self.inner(left)
                return f"{first} {_OPERATORS[operator]} {self.inner(right)}"
            case s.Unary() | s.Binary() | s.Is() | s.Possible():
                return self.test(formula)
        assert_never(formula)

    def cell(self, name: str, keys: Sequence[s.Expression]) -> str | None:
        """As the table words it, if `name` is a board and the keys spell out one of its cells."""
        board, address = self.model.names.get(name), ",".join(map(self.key, keys))
        if not isinstance(board, Board) or board.by or address not in board.geometry.names:
            return None
        label = self.name(name) if board.holder == "player" else board.label if len(self.model.boards) > 1 else None
        return board.geometry.cell_words(board.geometry.names.index(address), label)

    def key(self, formula: s.Expression) -> str:
        return formula.id if isinstance(formula, s.Name) else self.of(formula)

    def inner(self, formula: s.Expression) -> str:
        """In brackets, where the order of the arithmetic would be unclear."""
        return f"({self.of(formula)})" if isinstance(formula, s.Binary | s.Conditional) else self.of(formula)

    def name(self, name: str) -> str:
        declared = self.model.names.get(name)
        if name == "self" and self.kind:
            return f"this {self.kind.label}"
        is_own_name = name in _NAMES and (name in self.model.components or name in self.model.enums_by_member)
        if declared is None and not is_own_name and (words := _NAMES.get(name) or _english(name, [])):
            return words
        if isinstance(declared, Param) and declared.type.kind == "number":
            return str(declared.value)
        if isinstance(declared, Attribute):
            return f"{_OWNERS.get(declared.holder, 'the')} {declared.label}"
        if declared is None and name in self.model.components:
            return self.model.components[name].label
        if declared is None and (name in self.model.enums_by_member or len(name) == 1):
            return spoken(name)
        label = declared.label if declared else spoken(name)
        return f"your {label.removeprefix('my ')}" if label.startswith("my ") else f"the {label}"

    def resource(self, formula: s.Expression, is_one: bool = True) -> str:
        declared = self.model.names.get(s.spelled(formula))
        if not isinstance(declared, Resource):
            return f"of {self.of(formula)}"
        # Only the pack's own texts can tell "2 coins" from "2 wood".
        is_counted = re.search(rf"\d {re.escape(declared.label.lower())}s\b", self.prose)
        return f"{declared.label}s" if is_counted and not is_one else declared.label

    def named(self, formula: s.Expression) -> str:
        """Where a resource's name means the resource, and not how much of it the player has."""
        is_resource = isinstance(self.model.names.get(s.spelled(formula)), Resource)
        return self.resource(formula) if is_resource else self.of(formula)

    def amount(self, formula: s.Expression, unit: str = "") -> str:
        """`2 * count(xs) vp` is "2 VP for each of xs"."""
        match formula:
            case s.Call(callee=s.Name(id=name), arguments=(items,)) if _is_count(name):
                return f"1{unit} for each of {self.of(items)}"
            case s.Binary(operator="*", left=rate, right=s.Call() as call) if _is_count(s.spelled(call.callee)):
                return f"{self.inner(rate)}{unit} for each of {self.of(call.arguments[0])}"
            case s.Binary(operator="+", left=s.Literal() as left, right=right):
                return f"{self.of(left)}{unit}, plus {self.amount(right, unit)}"
        words = self.of(formula)
        return f"{words}{unit}" if not unit or " " not in words else f"{unit.strip()} equal to {words}"

    def call(self, name: str, arguments: Sequence[s.Expression]) -> str:
        declared = self.model.names.get(name)
        if isinstance(declared, Routine):
            return f"the {declared.label}{self.details(declared.parameters, arguments)}"
        if name == "every":
            return f"all the {spoken(s.spelled(arguments[0]))} pieces"
        words = [self.of(argument) for argument in arguments]
        if name == "roll" and len(words) == 1:
            return f"a roll of a {words[0]}-sided die"
        if _is_count(name):
            words = [word.removeprefix("the ") for word in words]
        return _english(name, words) or f"the {spoken(name)} of {listed(words)}"

    def details(self, parameters: Sequence[Variable], arguments: Sequence[s.Expression]) -> str:
        """A number means nothing without its parameter's name."""
        words = [
            f"{spoken(parameter.name)}: {self.of(given)}" if parameter.type.kind == "number" else self.named(given)
            for parameter, given in zip(parameters, arguments, strict=False)
        ]
        return f" ({', '.join(words)})" if words else ""

    def filter(self, condition: s.Expression, item: s.Name | None) -> str:
        words, subject = self.test(condition), self.of(item) if item else "it"
        if not _joins(condition, "and", "or"):
            if words.startswith(f"{subject} is "):
                rest = words.removeprefix(f"{subject} is ")
                return f" that are {rest}" if not rest.startswith(("a ", "an ")) else f" that count as {rest}"
            if words.startswith("its "):
                return f" whose {words.removeprefix('its ')}"
        return f" where {words}"

    def test(self, formula: s.Expression, holds: bool = True) -> str:
        """As a clause that can follow "if"."""
        be = "is" if holds else "is not"
        match formula:
            case s.Unary(operator="not", operand=operand):
                return self.test(operand, not holds)
            case s.Binary(operator="and" | "or" as joint, left=left, right=right):
                other = "or" if joint == "and" else "and"
                sides = [
                    f"({self.test(side, holds)})" if _joins(side, other) else self.test(side, holds)
                    for side in (left, right)
                ]
                return f" {joint if holds else other} ".join(sides)
            case s.Binary(operator="==" | "!=" as operator, left=s.Dotted(name=s.Name(id="id")) as left, right=right):
                be = "is" if holds == (operator == "==") else "is not"
                if isinstance(right, s.Dotted) and right.name.id == "id":
                    return f"{self.of(left.subject)} {be} of the same name as {self.of(right.subject)}"
                return f"{self.of(left.subject)} {be} {self.of(right)}"
            case s.Binary(operator=operator, left=left, right=right) if operator in _COMPARISONS:
                compared = self.named(right) if operator in ("==", "!=") else self.of(right)
                words = f"{self.of(left)} {_COMPARISONS[operator if holds else _OPPOSITES[operator]]} {compared}"
                return f"you are {words.removeprefix('you is ')}" if words.startswith("you is ") else words
            case s.Is(subject=subject, quality=quality):
                return f"{self.of(subject)} {be} {self.quality(quality.id)}"
            case s.Call(callee=s.Name(id="during"), arguments=(event,)):
                return f"this {be} during “{spoken(s.spelled(event)).replace('.', ': ')}”"
            case s.Call(callee=s.Name(id="caused_by"), arguments=(event,)):
                return f"this {be} caused by “{spoken(s.spelled(event)).replace('.', ': ')}”"
            case s.Call(callee=callee, arguments=(s.Query() as query,)) if query.result and _quantifiers(callee):
                some = _quantifiers(callee)[not holds]
                where = f" where {self.test(query.condition)}" if query.condition else ""
                item = spoken(query.name.id) if query.name else "item"
                return f"for {some} {item} in {self.of(query.source)}{where}, {self.test(query.result)}"
            case s.Call(callee=s.Name(id=name), arguments=arguments) if self.is_a_clause(name):
                return ("" if holds else "it is not so that ") + self.call(name, arguments)
            case s.Possible(block=block):
                return f"you {'can' if holds else 'cannot'} {self.deed(block)}"
            case s.Literal(value=value):
                return "always" if bool(value) == holds else "never"
            case s.Dotted(subject=subject, name=name):
                return f"{self.of(subject)} {be} “{spoken(name.id).removeprefix('is ')}”"
        words = self.of(formula).removeprefix("the ").removeprefix("your ")
        return f"“{words}” {'holds' if holds else 'does not hold'}"

    def is_a_clause(self, function: str) -> bool:
        forms = () if function in self.model.names else FUNCTIONS.get(function, ())
        return any(form.result == "truth" and form.english for form in forms)

    def quality(self, name: str) -> str:
        if kind := self.model.kinds.get(name):
            return f"{'an' if kind.label[0].lower() in 'aeiou' else 'a'} {kind.label}"
        return self.model.components[name].label if name in self.model.components else spoken(name)

    @abstractmethod
    def deed(self, block: s.Block) -> str:
        """Statements, which a formula holds only inside `possible`."""


def _english(function: str, arguments: Sequence[str]) -> str:
    """A built-in function in its declared wording; empty if it has none."""
    forms = (form for form in FUNCTIONS.get(function, ()) if len(form.parameters) == len(arguments))
    return next((form.english.format(*arguments) for form in forms), "")


def _after_dot(function: str) -> str:
    return next((form.english_after_dot for form in FUNCTIONS.get(function, ())), "")


def _is_count(function: str) -> bool:
    return any(form.implementation is count for form in FUNCTIONS.get(function, ()))


def _quantifiers(callee: s.Expression) -> tuple[str, ...]:
    return next((_QUANTIFIERS.get(form.settled_by or "", ()) for form in FUNCTIONS.get(s.spelled(callee), ())), ())


def _added(formula: s.Expression) -> list[s.Expression]:
    """The amounts of `1 wood + 2 stone, 1 gold`."""
    if isinstance(formula, s.Binary) and formula.operator in (",", "+"):
        parts = [*_added(formula.left), *_added(formula.right)]
        if formula.operator == "," or any(isinstance(part, s.Quantity) for part in parts):
            return parts
    return [formula]


def _joins(formula: s.Expression, *operators: str) -> bool:
    return isinstance(formula, s.Binary) and formula.operator in operators
