"""What several checks infer before play: constant values, the bounds of resources, and what a block can change."""

from collections.abc import Iterable
from typing import Any, assert_never

from rulewright.builtins import Effect
from rulewright.builtins.piece_functions import component_of, label
from rulewright.builtins.tile_functions import covered, fits, side
from rulewright.diagnostics import RulesError
from rulewright.lint.model_index import ModelIndex, stored_state
from rulewright.model import constants, typed_ast
from rulewright.model.declarations import Field, Kind, Resource, Routine, StateVariable
from rulewright.model.entry_points import GAME
from rulewright.model.walk import Part, parts


def value_of(term: typed_ast.Term) -> Any:
    """Its value if that is known before play, and otherwise None."""
    try:
        return constants.evaluate(term) if constants.is_constant(term) else None
    except RulesError:
        return None


def literal_value(index: ModelIndex, term: typed_ast.Term) -> Any:
    """Its value if that is known before play and depends on no param, and otherwise None."""
    if not constants.is_constant(term):
        return None
    is_literal = all(index.is_literal(part) for part in parts(term) if isinstance(part, typed_ast.Constant))
    return value_of(term) if is_literal else None


def fixed_result(routine: Routine | None) -> Any:
    """The result of a value, if that is a constant which no ability modifies; otherwise None."""
    match routine:
        case Routine(body=(typed_ast.Return(value=value),)) if value and not (routine.event and routine.event.hooks):
            if isinstance(value, typed_ast.Call) and not routine.event:
                return fixed_result(value.routine)
            return value_of(value)
    return None


def caps(index: ModelIndex, resources: Iterable[Resource]) -> dict[Resource, int]:
    """The most that a player can ever hold, by each of these resources and wildcards that has a fixed `max`."""
    found: dict[Resource, int] = {}
    for resource in resources:
        most = [fixed_result(model.names[resource.id].ceiling) for model in index.models]  # type: ignore[union-attr]
        if None not in most and not resource.lies_on and not any(map(index.can_pass_bounds, resource.counted)):
            has_debts = any(member.least < 0 for member in resource.members)
            for one in (resource, *(() if has_debts else resource.members)):
                found[one] = min(max(most), found.get(one, max(most)))
    return found


def read_of_face(part: Part) -> typed_ast.Term | None:
    """The piece, if this part reads something of it that does not show while it is hidden."""
    match part:
        case typed_ast.Apply() if part.builtin.implementation in (component_of, label, fits, covered, side):
            return part.arguments[0]
        case typed_ast.IsA(what=what) if not isinstance(what, Kind) or what.apparent is not what:
            return part.subject
        case typed_ast.Printed(field=Field(holder=Kind() as kind)) if part.field not in kind.back:
            return part.subject
    return None


def has_effect(found: Iterable[Part], effects: Effect) -> bool:
    """Whether one of the parts is a verb with any of these effects."""
    return any(isinstance(part, typed_ast.Do) and part.verb.effects & effects for part in found)


def ends_from_inside(found: list[Part]) -> set[str]:
    """The scopes that these parts can end."""
    scopes = {part.scope for part in found if isinstance(part, typed_ast.End)}
    return scopes | {GAME} if has_effect(found, Effect.ENDS) else scopes


def can_change(index: ModelIndex, condition: typed_ast.Term, done: list[Part]) -> bool:
    """Whether anything in `done` could change the outcome of a condition."""
    read = index.all_run_by(condition)
    verbs = [part for part in done if isinstance(part, typed_ast.Do)]
    stored = stored_state(index.model, done)
    reads_a_piece = any(isinstance(part, typed_ast.Term) and part.type.kind in ("piece", "cell") for part in read)
    if reads_a_piece and any(state.is_implied for state in stored):
        return True  # a piece that is turned shows and covers something else
    changed: set[object] = {*stored, *(part.variable for part in done if isinstance(part, typed_ast.Let))}
    changed |= {state for state in index.model.attributes if isinstance(state, StateVariable) and state.resets}
    amounts = [amount for do in verbs for amount in do.verb.given_as(do.arguments, "gained", "paid", "lost")]
    changed |= index.flow.resources_in(amounts)
    if any(resource.exchanges for resource in index.model.resources) and amounts:
        changed.update(index.model.resources)
    sets_owner = any(isinstance(part, typed_ast.Store) and isinstance(part.target, typed_ast.Apply) for part in done)
    moves = sets_owner or has_effect(verbs, Effect.MOVES | Effect.REVEALS | Effect.PASSES | Effect.ENDS)

    def is_affected(part: typed_ast.Lookup) -> bool:
        match part:
            case typed_ast.Local():
                return part.variable in changed
            case typed_ast.Member(attribute=StateVariable() as state):
                return state in changed or (moves and bool(getattr(state, "lies_on", None)))
            case typed_ast.Member() | typed_ast.Contents() | typed_ast.Box():
                return moves
            case typed_ast.Apply():
                return Effect.READS_TURN in part.builtin.effects or bool(part.builtin.effects and (moves or amounts))
            case typed_ast.Call(routine=routine):
                return bool(routine.event and routine.event.hooks)
            case typed_ast.Possible() | typed_ast.During() | typed_ast.CauseOf():
                return True
        assert_never(part)

    return any(is_affected(part) for part in read if isinstance(part, typed_ast.Lookup))
