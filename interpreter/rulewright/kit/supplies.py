"""The tokens and dice that a game needs and that are not printed."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from rulewright.diagnostics import RulesError
from rulewright.engine import Observation
from rulewright.faces.content import STAND_IN
from rulewright.faces.mats import counters_of
from rulewright.faces.palette import PLAIN, capitalised
from rulewright.faces.sizes import is_die, names_of
from rulewright.faces.text import Sign
from rulewright.kit.contents import Contents, Lot
from rulewright.model import typed_ast
from rulewright.model.declarations import Component, Model, Resource, Routine, StateVariable, Zone, spoken
from rulewright.model.walk import parts

SAMPLE_GAMES = 3
_MOST_DECISIONS, _USUAL_SIDES, _MOST_SINGLES, _MOST_TOKENS = 1500, 6, 40, 100


class Supply(NamedTuple):
    sign: Sign
    name: str
    amount: str


def supplies(contents: Contents) -> list[Supply]:
    palette, model = contents.faces.palette, contents.model
    found = [
        Supply(
            palette.sign(resource.id),
            capitalised(resource.label),
            _estimate(most, model.players if resource.holder == "player" else 1),
        )
        for resource, most in _most_in_use(contents).items()
    ]
    found += _unprinted_pieces(contents)
    found += [Supply(Sign("", "die", PLAIN), f"Die with {sides} sides", "1") for sides in rolled_dice(model)]
    for state in markers_of(contents):
        sign = Sign("", palette.icon(state.id) or "pawn", palette.colour(state.id) or PLAIN)
        amount = "1" if state.holder == "table" else f"1 in each {state.holder}'s colour"
        found.append(Supply(sign, f"{capitalised(state.label).removesuffix(' marker')} marker", amount))
    spare = Sign("", "cube", PLAIN)
    counters = (one for seat in contents.mats for one, _ in counters_of(contents.faces, seat))
    if any(not isinstance(one, Resource) for one in counters):
        found.append(Supply(spare, "For the other spaces of the player boards", "spare cubes, or a pencil"))
    states = (one for one in model.attributes if type(one) is StateVariable and not isinstance(one.holder, str))
    unseen = {*palette.display.hidden, *palette.display.dice.values()}
    if marks := dict.fromkeys(one.label for one in states if not one.is_implied and one.id not in unseen):
        found.append(Supply(spare, "To mark pieces and cells", f"spare cubes, for: {', '.join(marks)}"))
    return found


def _estimate(most: int, holders: int) -> str:
    amount = max(5 * holders, -(-most * 3 // 10) * 5)
    if amount > _MOST_TOKENS:
        return "keep count on paper"
    return f"about {amount}" + ", some of them worth 5" * (amount > _MOST_SINGLES)


def _unprinted_pieces(contents: Contents) -> Iterator[Supply]:
    gathered: dict[Component, list[Lot]] = {}
    for lot in (lot for lot in contents.lots if not contents.is_printed(lot.component)):
        gathered.setdefault(lot.component, []).append(lot)
    labels = Counter(component.label for component in gathered)
    for component, lots in gathered.items():
        content, rolls = contents.faces.content(component, None), is_die(contents.model, component.kind)
        icon = contents.faces.palette.icon(component.id, *names_of(component.kind)) or ("die" if rolls else "pawn")
        name = content.title if labels[component.label] == 1 else capitalised(spoken(component.id))
        copies, is_own = lots[0].copies, lots[0].seat is not None
        amount = f"{copies}{(' die' if copies == 1 else ' dice') * rolls}" + " in each player's colour" * is_own
        yield Supply(
            Sign("", icon, PLAIN if is_own else content.colour), name + STAND_IN * component.has_stand_ins, amount
        )


def markers_of(contents: Contents) -> dict[StateVariable, Zone | None]:
    """The state that a pawn shows: a cell, or a place on the track that `display.markers` gives it."""
    model, display = contents.model, contents.faces.palette.display
    states = [one for one in model.named(StateVariable).values() if isinstance(one.holder, str)]
    tracks = {state: model.named(Zone).get(track) for track, state in display.markers.items()}
    return {
        one: tracks.get(one.id)
        for one in states
        if one.id in tracks or (one.type.kind == "cell" and one.id not in display.hidden)
    }


def resources_of(contents: Contents) -> list[Resource]:
    """Those that are counted with tokens."""
    display = contents.faces.palette.display
    unseen = {*display.hidden, *display.markers.values()}
    return [one for one in contents.model.resources if not one.members and one.id not in unseen]


def rolled_dice(model: Model) -> list[int]:
    """The sides of each die that a rule rolls. Where a formula gives them, a usual die is taken."""
    routines: list[Routine] = [*model.effects.values(), *(offer.routine for offer in model.offers)]
    routines += [hook.routine for event in model.events.values() for hook in event.hooks]
    routines += [routine for component in model.components.values() for routine in component.routines.values()]
    calls = (part for routine in routines for part in parts(*routine.body) if isinstance(part, typed_ast.Call))
    rolls = (call.arguments[0] for call in calls if call.routine.id == "roll" and not call.routine.is_written)
    return sorted({sides.value if isinstance(sides, typed_ast.Constant) else _USUAL_SIDES for sides in rolls} - {0, 1})


def _most_in_use(contents: Contents) -> dict[Resource, int]:
    """The most of each resource that was held at once in a few random games. A game that fails counts up to there."""
    resources, most = resources_of(contents), Counter[Resource]()
    for seed in range(SAMPLE_GAMES if resources else 0):
        with suppress(RulesError):
            state = contents.game.start(seed)
            table, draws = state.observe(0), Random(seed)
            for _ in range(_MOST_DECISIONS):
                most |= Counter({one: _held(table, one) for one in resources})
                if state.over:
                    break
                state.play(draws.choice(state.legal()))
    return {one: most[one] for one in resources}


def _held(table: Observation, resource: Resource) -> int:
    return sum(abs(reading.value or 0) for reading in table.readings(resource))
