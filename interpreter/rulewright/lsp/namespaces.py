"""The names that can stand at a path of the YAML, as its keys or in its text."""

from collections.abc import Callable, Mapping

from rulewright.lsp import symbols
from rulewright.lsp.symbols import Names, Symbol, all_declared, of_sort, words
from rulewright.model import types
from rulewright.model.declarations import Board, Enum, Field, Kind, Model, Record, Resource, StateVariable, Zone
from rulewright.model.fields import field_at, fields_of, holder_at
from rulewright.packs.clauses import Clause
from rulewright.packs.schema_keys import KeyPath, holds, keys_hold

_TYPE_WORDS = dict.fromkeys(types.NAMED, "") | {
    "number": "A whole number.",
    "truth": "Yes or no.",
    "text": "Words to print.",
    "bundle": "Amounts of resources, such as a cost.",
    "resource": "One of the resources.",
    "player": "One of the players.",
    "piece": "A card, a tile or a token.",
    "zone": "A place that holds pieces.",
    "cell": "A cell of a board.",
    "list of": "Several of the type that follows.",
    "zone of": "A place for the kind that follows.",
    "maybe": "The type that follows, or nothing.",
}
_EFFECT = {"effect": "What happens, such as when a card is played."}
_FORMULA = {"formula": "After a type: it is worked out in play."}

NAMES_BY_SORT: dict[str, Callable[[Model, KeyPath], Names]] = {
    "anything": lambda model, _: _anything(model),
    "attribute": lambda model, path: _attributes(holder_at(model, path)),
    "board": lambda model, _: all_declared(model.boards),
    "cell": lambda model, path: symbols.cells(board) if isinstance(board := holder_at(model, path), Board) else {},
    "component": lambda model, _: all_declared(model.components.values()),
    "enum": lambda model, _: of_sort(model, Enum),
    "event": lambda model, path: symbols.events(model, path[-1]),
    "face": lambda model, path: _faces(holder_at(model, path)),
    "field": lambda model, path: all_declared(fields_of(holder)) if (holder := holder_at(model, path)) else {},
    "group": lambda model, _: symbols.groups(model),
    "holder": lambda model, _: all_declared(model.holders) | words(["table", "team", "player"]),
    "kind": lambda model, _: all_declared(model.kinds.values()),
    "line": lambda model, path: symbols.scoring_lines(model) if path[0] == "scoring" else {},
    "member": lambda model, path: symbols.members(enum) if isinstance(enum := model.names.get(path[1]), Enum) else {},
    "option": lambda model, _: {},
    "part": lambda model, path: symbols.parts(one) if isinstance(one := model.names.get(path[1]), Record) else {},
    "phase": lambda model, _: symbols.phases(model),
    "resource": lambda model, _: of_sort(model, Resource),
    "routine": lambda model, _: all_declared(model.effects.values()),
    "rule": lambda model, _: all_declared(ability for ability in model.abilities if ability.component is None),
    "scope": lambda model, _: symbols.endings(model),
    "seat": lambda model, _: words(f"p{seat + 1}" for seat in range(model.players)),
    "state": lambda model, _: of_sort(model, StateVariable),
    "value": lambda model, _: all_declared(model.names.values()),
    "variable": lambda model, path: _declared_in(model, path[0]),
    "zone": lambda model, _: all_declared(zone for zone in model.attributes if isinstance(zone, Zone)),
}
"""For each sort that a schema marks with `name of` or `id of`. Clauses are not in the model, and so not here."""


def keys_at(model: Model, parent: KeyPath) -> Names:
    sort = keys_hold(parent).kind
    return NAMES_BY_SORT[sort](model, parent) if sort else {}


def names_at(model: Model, clauses: Mapping[str, Clause], path: KeyPath) -> Names | None:
    """None where the text is not made of names."""
    content, sort = holds(path)
    match content:
        case "name" if sort == "clause":
            return {name: Symbol("clause", name, clause.span, clause) for name, clause in clauses.items()}
        case "name" | "id":
            return NAMES_BY_SORT[sort](model, path)
        case "limit":
            return symbols.endings(model)
        case "contents":
            return all_declared([*model.components.values(), *model.kinds.values()])
        case "field value":
            return _printed(model, field_at(model, path))
        case "field type" if path[0] == "kinds":
            return _types(model) | _explained(_EFFECT | _FORMULA)
        case "type" if path[0] == "procedures" and "takes" in path:
            return _types(model) | _explained(_EFFECT)
        case "type" | "field type":
            return _types(model)
    return None


def _attributes(holder: Kind | Board | None) -> Names:
    owners: list[Kind] | list[Board] = holder.lineage if isinstance(holder, Kind) else [holder] if holder else []
    return all_declared(attribute for owner in owners for attribute in owner.attributes.values())


def _faces(holder: Kind | Board | None) -> Names:
    return symbols.members(holder.faces) if isinstance(holder, Kind) and holder.faces else {}


def _declared_in(model: Model, section: str) -> Names:
    nodes = model.pack.section(section)
    return all_declared(one for one in model.attributes if nodes.get(one.id) is one.node)


def _types(model: Model) -> Names:
    named = of_sort(model, Board) | of_sort(model, Enum) | of_sort(model, Record) | all_declared(model.kinds.values())
    return _explained(_TYPE_WORDS) | named


def _explained(meanings: Mapping[str, str]) -> Names:
    return {word: Symbol("keyword", word, subject=meaning) for word, meaning in meanings.items()}


def _printed(model: Model, field: Field | None) -> Names | None:
    """A constant text or piece is not read as a formula."""
    if field is None or field.style != "constant" or field.type.kind not in ("text", "piece"):
        return None
    if field.type.kind == "text":
        return {}
    kind = field.type.declaration
    return all_declared(kind.all_components if kind else model.components.values())


def _anything(model: Model) -> Names:
    """A display hint applies to everything of its name, so where names clash this is only one of them."""
    found = all_declared(attribute for holder in model.holders for attribute in holder.attributes.values())
    found |= symbols.all_members(model)
    return found | all_declared([*model.components.values(), *model.kinds.values(), *model.names.values()])
