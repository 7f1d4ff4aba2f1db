"""Describes a symbol: one line for a list of completions, and Markdown for a hover."""

import re
from collections.abc import Iterator

from rulewright.diagnostics import plural
from rulewright.lsp.symbols import Symbol
from rulewright.model.declarations import (
    Attribute,
    Component,
    Declaration,
    Enum,
    Field,
    Model,
    Param,
    Routine,
    RuleEvent,
    StateVariable,
    Variable,
    Zone,
)
from rulewright.model.types import Type
from rulewright.packs.clauses import Clause
from rulewright.packs.nodes import Node

_MOST_LINES = 24
_GIVEN = {
    "it": "The item that is being looked at.",
    "self": "The piece on which this is written.",
    "actor": "The player whose event it is.",
}


def written(type_: Type) -> str:
    """A type as a declaration writes it."""
    name = type_.declaration.id if type_.declaration else ""
    match type_.kind:
        case "list":
            text = f"list of {written(type_.item)}"
        case "family":
            text = f"{written(type_.item)} by {name}"
        case "zone":
            text = f"zone of {written(type_.item)}" if type_.item.declaration else "zone"
        case "cell" | "board":
            text = f"{name} {type_.kind}".strip()
        case "broken":
            text = "unknown"
        case _:
            text = name or type_.kind
    return f"maybe {text}" if type_.maybe and type_.kind != "none" else text


def _signature(parameters: list[Variable], result: Type | None) -> str:
    takes = ", ".join(f"{one.name}: {written(one.type)}" for one in parameters)
    return (f"({takes})" if takes else "") + (f" -> {written(result)}" if result else "")


def summary(symbol: Symbol) -> str:
    subject, start = symbol.subject, f"{symbol.role} {symbol.name}"
    match subject:
        case list() if symbol.role in ("function", "verb"):
            return "\n".join(dict.fromkeys(form.signature for form in subject))
        case Routine() | RuleEvent():
            return start + _signature(subject.parameters, subject.result)
        case Field(dispatcher=Routine() as routine):
            return f"{subject.style} {symbol.name}{_signature(routine.parameters[1:], routine.result)}"
        case Variable() | Param() | Field():
            return f"{start}: {written(subject.type)}"
        case Attribute():
            held = f" of {subject.holds.id}" if isinstance(subject, Zone) and subject.holds else ""
            type_ = f": {written(subject.type)}" if isinstance(subject, StateVariable) else held
            by = f", by {subject.by.id}" if subject.by else ""
            return start + type_ + (f", per {subject.holder}" if subject.holder in ("player", "team") else "") + by
        case Component():
            return f"{subject.kind.id} {symbol.name}"
        case Node() if symbol.role == "part":
            return f"field {symbol.name}: {subject.text}"
    return start


def help_on(symbol: Symbol) -> str:
    subject = symbol.subject
    match subject:
        case str():
            return subject
        case Clause():
            return subject.text
        case list() if symbol.role == "group":
            return f"The actions {', '.join(f'`{name}`' for name in subject)}."
        case list():
            return "\n\n".join(dict.fromkeys(f"{form.help} For example: `{form.example}`" for form in subject))
        case Variable():
            return _GIVEN.get(subject.name, "")
        case Enum() if symbol.role == "member":
            return f"One of {', '.join(f'`{name}`' for name in subject.members)}."
        case Declaration():
            return subject.help or subject.node.text_at("text")
    return ""


def hover_text(symbol: Symbol, model: Model) -> str:
    subject = symbol.subject
    sections = [fenced(summary(symbol), "text"), help_on(symbol)]
    if isinstance(subject, Param) and isinstance(subject.value, int | str):
        value = str(subject.value).lower() if isinstance(subject.value, bool) else str(subject.value)
        if value != subject.node.text_at("value"):
            sections.append(f"With {plural(model.players, 'player')} it is `{value}`.")
    if isinstance(subject, Declaration) and symbol.role != "member" and not subject.is_implied:
        node = subject.node.without(["help", "text"]) if subject.node.entries else subject.node
        if lines := list(_yaml(subject.id, node, "")) if node.value else []:
            sections.append(fenced("\n".join(lines[:_MOST_LINES] + ["  ..."] * (len(lines) > _MOST_LINES)), "yaml"))
    if isinstance(event := subject.event if isinstance(subject, Routine) else subject, RuleEvent) and event.hooks:
        hooks = dict.fromkeys(f"`{hook.ability.full_id}` ({hook.timing})" for hook in event.hooks)
        sections.append(f"Hooked by {', '.join(hooks)}.")
    return "\n\n".join(filter(None, sections))


def fenced(text: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


def _yaml(key: str, node: Node, indent: str) -> Iterator[str]:
    """A definition as it is after the merge, which may have come from a sheet, a file and a patch."""
    if node.entries:
        yield f"{indent}{key}:"
        for name, child in node.entries.items():
            yield from _yaml(name, child, f"{indent}  ")
    elif "\n" in node.text:
        yield f"{indent}{key}: |"
        yield from (f"{indent}  {line}" for line in node.text.rstrip().split("\n"))
    else:
        yield f"{indent}{key}: {node.one_line()}"
