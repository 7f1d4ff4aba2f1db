"""Types as declarations write them: `number`, `list of board cell`, `maybe colour`."""

from collections.abc import Sequence
from functools import lru_cache

from rulewright.diagnostics import RulesError
from rulewright.language.parser import parse_type
from rulewright.language.syntax import Name
from rulewright.model import types
from rulewright.model.context import Context
from rulewright.model.declarations import Board, Enum, Record, Variable
from rulewright.model.types import Type
from rulewright.packs.nodes import Node

_OTHER_WORDS = {"int": "number", "integer": "number", "bool": "truth", "boolean": "truth", "string": "text"}


@lru_cache(maxsize=5_000)
def words_in(node: Node) -> tuple[Name, ...]:
    if not node.text.strip():
        raise RulesError.at(node.where, "bad-value", "A type is needed here, such as `number`.")
    return parse_type(node.text, node.span)


def type_in(context: Context, node: Node) -> Type:
    return type_named(context, words_in(node))


def parameters_in(context: Context, node: Node) -> list[Variable]:
    """The `takes` of a definition."""
    parameters = []
    for name, type_node in node.entries_at("takes").items():
        parameters.append(Variable(name, types.BROKEN))
        with context.report.recovering():
            context.check_usable(name, type_node.where)
            is_block = type_node.text.strip() == "effect" and "effect" not in {
                *context.model.kinds,
                *context.model.names,
            }
            parameters[-1].type = types.EFFECT if is_block else type_in(context, type_node)
    return parameters


def type_named(context: Context, words: Sequence[Name]) -> Type:
    model, first = context.model, words[0]
    match [word.id for word in words]:
        case ["maybe", _, *_]:
            return type_named(context, words[1:]).or_none()
        case ["list", "of", _, *_]:
            return types.list_of(type_named(context, words[2:]))
        case ["zone", "of", _]:
            held = type_named(context, words[2:])
            if held.kind == "piece":
                return Type("zone", inner=held)
        case ["cell"]:
            return Type("cell", model.boards[0]) if len(model.boards) == 1 else types.CELL
        case [name, "cell"]:
            if isinstance(board := model.names.get(name), Board):
                return Type("cell", board)
            context.unknown(name, first.span, "There is no board named", (board.id for board in model.boards))
        case [name]:
            if name in model.kinds:
                return Type("piece", model.kinds[name])
            if isinstance(found := model.names.get(name), Enum | Record):
                return Type("enum" if isinstance(found, Enum) else "record", found)
            if name in types.NAMED:
                return types.NAMED[name]
            hint = f"Write `{_OTHER_WORDS[name]}`." if name in _OTHER_WORDS else _TYPES_ARE
            declared = (key for key, value in model.names.items() if isinstance(value, Enum | Record))
            known = [*types.NAMED, "cell", "effect", *model.kinds, *declared]
            context.unknown(name, first.span, "There is no type named", known, hint)
    raise RulesError.at(first.span.through(words[-1].span), "bad-value", "This is not a type.", _TYPES_ARE)


_TYPES_ARE = f"A type is {', '.join(types.NAMED)}, cell, `list of TYPE`, or the name of an enum, a kind or a record."
