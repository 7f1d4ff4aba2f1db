"""The names that can stand at a path of the YAML, as its keys or in its text."""

from collections.abc import Mapping

from rulewright.lsp import symbols
from rulewright.lsp.entries import Steps
from rulewright.lsp.layout import in_ability
from rulewright.lsp.symbols import Names, Symbol, all_declared, declared, of_sort, words
from rulewright.model import types
from rulewright.model.declarations import Board, Enum, Field, Kind, Model, Record, Resource, StateVariable, Zone
from rulewright.model.fields import fields_of
from rulewright.packs.clauses import Clause

_TIMINGS = ("instead", "before", "after", "modify", "extend", "restrict", "prefer")
_TYPE_WORDS = (*types.NAMED, "cell", "list of", "zone of", "maybe")


def keys_to_pick(model: Model, parent: Steps) -> Names:
    """Keys that name something defined elsewhere."""
    match parent:
        case ("components",):
            return all_declared(model.kinds.values())
        case ("components", kind, _) if kind in model.kinds:
            return all_declared(fields_of(model.kinds[kind]))
        case ("boards", name, "legend" | "cells", _) if isinstance(board := model.names.get(name), Board):
            return all_declared(fields_of(board))
        case ("boards", name, "cells") if name in model.names:
            return symbols.parts(model.names[name], "cell", "links")
        case ("display", "colours" | "symbols" | "tints" | "icons" | "shapes" | "patterns"):
            return _displayed(model)
        case ("display", "dice" | "sides"):
            return all_declared(model.kinds.values())
        case ("display", "sizes" | "positions" | "rows"):
            return all_declared(model.boards)
        case ("display", "markers" | "groups" | "visits"):
            return _zones(model)
    return {}


def keys_at(model: Model, parent: Steps) -> Names:
    match parent:
        case ("params" | "enums" | "records" | "automata" | "values",):
            return all_declared(model.names.values())
        case ("resources" | "state" | "zones" | "boards" as section,):
            nodes = model.pack.section(section)
            return all_declared(one for one in model.attributes if nodes.get(one.id) is one.node)
        case ("procedures" | "actions" | "phases",):
            return all_declared(model.effects.values())
        case ("kinds",):
            return all_declared(model.kinds.values())
        case ("rules",):
            return all_declared(ability for ability in model.abilities if ability.component is None)
        case ("components", _):
            return all_declared(model.components.values())
        case ("kinds" | "boards" as section, name, "fields" | "state"):
            holder = model.kinds.get(name) if section == "kinds" else model.names.get(name)
            return all_declared(holder.attributes.values()) if isinstance(holder, Kind | Board) else {}
        case ("records", name) if name in model.names:
            return symbols.parts(model.names[name], "part")
        case ("boards", name, "links") if name in model.names:
            return symbols.parts(model.names[name], "cell", "links")
        case ("scoring", "lines"):
            return {name: declared(line) for name, line in model.game_scoring.lines.items()}
    return keys_to_pick(model, parent)


def names_at(model: Model, clauses: Mapping[str, Clause], path: Steps) -> Names | None:
    """None where the text is not made of names."""
    if (key := in_ability(path)) in _TIMINGS:
        return symbols.events(model, key)
    if key in ("group", "limit"):
        path = ("actions", "", key)
    match path:
        case (
            ("kinds", _, "parent")
            | ("resources", _, "lies_on")
            | ("zones" | "boards", _, "holds")
            | ("display", "unowned")
        ):
            return all_declared(model.kinds.values())
        case ("state" | "zones", _, "per"):
            return all_declared(model.holders) | words(["table", "player"])
        case ("state" | "zones" | "boards", _, "by") | (_, _, "state", _, "by"):
            return of_sort(model, Enum)
        case ("state" | "resources", _, "resets") | (_, _, "state", _, "resets") | ("actions", _, "limit"):
            return symbols.endings(model)
        case ("resources", _, "one_of"):
            return of_sort(model, Resource)
        case ("zones", _, "contains"):
            return all_declared([*model.components.values(), *model.kinds.values()])
        case ("kinds", _, "active_in") | ("display", "count") | ("display", "layout" | "rows" | "visits", _):
            return _zones(model)
        case ("kinds", kind, "back") | ("components", kind, _, "stand_in") if kind in model.kinds:
            return all_declared(fields_of(model.kinds[kind]))
        case ("components", kind, _, name) if kind in model.kinds:
            return _printed(model, next((f for f in fields_of(model.kinds[kind]) if f.id == name), None))
        case ("enums", name) if isinstance(enum := model.names.get(name), Enum):
            return symbols.members(enum)
        case ("boards", name, "links", _) if name in model.names:
            return symbols.parts(model.names[name], "cell", "links")
        case ("phases", _, "steps"):
            return all_declared(model.effects.values())
        case ("phases", _, "actions" | "free") | ("actions", _, "group"):
            return symbols.groups(model)
        case ("campaign", "keep"):
            return of_sort(model, StateVariable)
        case ("display", "hide" | "show" | "fold" | "passing") | ("display", "dice" | "markers" | "groups", _):
            return _displayed(model)
        case ("display", "sides", kind, _) if kind in model.kinds:
            return all_declared(one for holder in model.kinds[kind].lineage for one in holder.attributes.values())
        case ("scenarios", "start"):
            return symbols.phases(model)
        case ("scenarios", "covers"):
            return {name: Symbol("clause", name, clause.span, clause) for name, clause in clauses.items()}
        case ("scenarios", "as" | "winners") | ("scenarios", "play", "asked"):
            return words(f"p{seat + 1}" for seat in range(model.players))
        case ("kinds", _, "fields", _) | ("kinds", _, "fields", _, "type"):
            return _types(model) | words(["effect", "formula"])
        case ("records", _, _) | (*_, "takes", _) | ("boards", _, "fields", _) | (*_, "type" | "returns"):
            return _types(model)
    return None


def _zones(model: Model) -> Names:
    return all_declared(zone for zone in model.attributes if isinstance(zone, Zone))


def _types(model: Model) -> Names:
    named = of_sort(model, Board) | of_sort(model, Enum) | of_sort(model, Record) | all_declared(model.kinds.values())
    return words(_TYPE_WORDS) | named


def _printed(model: Model, field: Field | None) -> Names | None:
    """A constant text or piece is not read as a formula."""
    if field is None or field.style != "constant" or field.type.sort not in ("text", "piece"):
        return None
    if field.type.sort == "text":
        return {}
    kind = field.type.declaration
    return all_declared(kind.all_components if kind else model.components.values())


def _displayed(model: Model) -> Names:
    """A hint is for all that has its name, so where names clash this is only one of them."""
    found = all_declared(attribute for holder in model.holders for attribute in holder.attributes.values())
    for enum in model.names.values():
        found |= symbols.members(enum) if isinstance(enum, Enum) else {}
    return found | all_declared([*model.components.values(), *model.kinds.values(), *model.names.values()])
