"""The tokens and dice that a game needs and that are not printed."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import NamedTuple

from rulewright.diagnostics import RulesError, plural
from rulewright.engine import Observation
from rulewright.faces.mats import counters_of
from rulewright.faces.palette import PLAIN, capitalised
from rulewright.faces.sizes import is_die, names_of
from rulewright.faces.text import Sign
from rulewright.kit.contents import Contents, Lot
from rulewright.model import typed_ast
from rulewright.model.declarations import Component, Model, Resource, Routine
from rulewright.model.walk import parts

SAMPLE_GAMES = 3
_MOST_DECISIONS, _USUAL_SIDES, _MOST_SINGLES = 1500, 6, 40


class Supply(NamedTuple):
    sign: Sign
    name: str
    amount: str


def supplies(contents: Contents) -> list[Supply]:
    palette, model = contents.faces.palette, contents.model
    found = []
    for resource, most in _most_in_use(contents).items():
        amount = f"about {max(5, -(-most * 3 // 10) * 5)}"
        amount += ", with some worth 5 or 10; or keep count on paper" * (most > _MOST_SINGLES)
        found.append(Supply(palette.sign(resource.id), capitalised(resource.label), amount))
    gathered: dict[Component, list[Lot]] = {}
    for lot in (lot for lot in contents.lots if not contents.is_printed(lot.component)):
        gathered.setdefault(lot.component, []).append(lot)
    for component, lots in gathered.items():
        content, rolls = contents.faces.content(component, None), is_die(model, component.kind)
        icon = palette.icon(component.id, *names_of(component.kind)) or ("die" if rolls else "pawn")
        amount = plural(lots[0].copies, "die" if rolls else "piece").replace("dies", "dice")
        amount += " in each player's colour" * (lots[0].seat is not None)
        found.append(
            Supply(Sign("", icon, PLAIN if lots[0].seat is not None else content.colour), content.title, amount)
        )
    found += [Supply(Sign("", "die", PLAIN), f"Die with {sides} sides", "1") for sides in rolled_dice(model)]
    for track, state in palette.display.markers.items():
        if (declared := model.names.get(state)) and (where := model.names.get(track)):
            amount = "1 in each player's colour" if getattr(declared, "holder", "") == "player" else "1"
            found.append(Supply(Sign("", "disc", PLAIN), f"Marker for the {where.label}", amount))
    counters = (one for seat in contents.mats for one, _ in counters_of(contents.faces, seat))
    if others := sum(not isinstance(one, Resource) for one in counters):
        amount = f"{others} spare dice or scraps of paper"
        found.append(Supply(Sign("", "cube", PLAIN), "For the other counters on the boards", amount))
    return found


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
