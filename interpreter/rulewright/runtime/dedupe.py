"""Merges the options that a player cannot tell apart, so that identical copies are one option."""

from collections.abc import Sequence
from typing import Any

from rulewright.runtime.machine import Machine
from rulewright.values.text import ValueFormat


def deduplicated(machine: Machine, options: Sequence[Any], player: int, form: ValueFormat) -> Sequence[Any]:
    """Keep the first of each set of options that the player sees to be alike. Hidden pieces all stay apart."""
    slots, tables = machine.slots, machine.tables
    if form == "piece":
        # Usually the component and the place alone tell each piece from all the others.
        component_id, place, size = tables.component_id, tables.place, len(slots)
        if len({None if p is None else slots[component_id + p] * size + slots[place + p] for p in options}) == len(
            options
        ):
            return options
    elif form != "action":
        return options if len(set(options)) == len(options) else [*dict.fromkeys(options)]
    elif len(dict(options)) == len(options):
        return options
    are_actions = form == "action"
    kept: dict[object, Any] = {}
    for option in options:
        key = option
        if (piece := option[1] if are_actions else option) is not None:
            traits = tables.traits[piece](slots)
            place, seen = traits[:2]
            if seen >> player & 1 and place not in tables.ordered:
                key = (option[0], traits) if are_actions else traits
        kept.setdefault(key, option)
    return [*kept.values()]
