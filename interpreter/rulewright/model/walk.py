"""Generic traversal of checked terms and statements, for the tools that read a model."""

from collections.abc import Iterator
from dataclasses import fields

from rulewright.model import typed_ast
from rulewright.model.declarations import Routine, RuleEvent, Variable

Part = typed_ast.Term | typed_ast.Statement | typed_ast.Branch | typed_ast.Hooked
_FIELDS = {
    sort: [field.name for field in fields(sort) if field.name not in ("span", "type")]
    for sort in vars(typed_ast).values()
    if isinstance(sort, type) and issubclass(sort, Part)
}
_CHILD_FIELDS: dict[type, list[str]] = _FIELDS | {typed_ast.Constant: []}
_BLOCK_FIELDS = {sort: [field.name for field in fields(sort) if field.type == "Block"] for sort in _FIELDS}


def children(part: Part) -> list[Part]:
    """What is written directly inside a part. The routines that it calls are not."""
    found: list[Part] = []
    for name in _CHILD_FIELDS[type(part)]:
        value = getattr(part, name)
        if type(value) in _FIELDS:
            found.append(value)
        elif isinstance(value, tuple):
            found += [item for item in value if type(item) in _FIELDS]
    return found


def parts(*roots: Part) -> list[Part]:
    """The roots and all that is inside them, each once, in the order of writing."""
    found: dict[Part, None] = {}
    pending = list(reversed(roots))
    while pending:
        if (part := pending.pop()) not in found:
            found[part] = None
            pending += reversed(children(part))
    return list(found)


def needs_a_player(routine: Routine, within: tuple[Routine, ...] = (), sharing: bool = False) -> bool:
    """Whether a value does more with `me` than hand it on to other values that do not.

    With `sharing`, a use that gives the same for all of a team does not count.
    """
    found = parts(*routine.body)
    calls = [part for part in found if isinstance(part, typed_ast.Call)]
    uses = {part for part in found if isinstance(part, typed_ast.Local) and part.variable is routine.me}
    uses -= {child for part in found if sharing and _asks_for_the_team(part) for child in children(part)}
    callees = {call.routine for call in calls if call.me in uses} - {routine, *within}
    has_hooks = routine.event and routine.event.hooks
    is_used = has_hooks or uses - {call.me for call in calls} or typed_ast.Dispatch in map(type, found)
    return bool(is_used) or any(needs_a_player(callee, (*within, routine), sharing) for callee in callees)


def _asks_for_the_team(part: Part) -> bool:
    is_lookup = isinstance(part, typed_ast.Operator) and part.operator == "team_of"
    return is_lookup or (isinstance(part, typed_ast.Apply) and part.builtin.name in ("team", "opponents"))


def blocks_of(part: Part) -> Iterator[typed_ast.Block]:
    """The blocks directly inside a part."""
    return filter(None, (getattr(part, name) for name in _BLOCK_FIELDS[type(part)]))


def triggered_by(part: Part) -> list[Routine | RuleEvent]:
    """The routines that a part itself calls, and the events that it makes happen."""
    values = (getattr(part, name) for name in _CHILD_FIELDS[type(part)])
    return [value for value in values if isinstance(value, Routine | RuleEvent)]


def shape(part: object) -> object:
    """Equal for two parts that say the same, wherever they are written."""
    if isinstance(part, typed_ast.Constant):
        return part.value, part.span.text if part.type.kind != "text" else ""
    if isinstance(part, Part):
        return type(part), *(shape(getattr(part, name)) for name in _FIELDS[type(part)])
    if isinstance(part, Variable):
        return part if part.name == "me" else part.name
    return tuple(map(shape, part)) if isinstance(part, tuple) else part
