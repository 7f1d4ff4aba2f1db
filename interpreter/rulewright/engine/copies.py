"""Identical copies are one option."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from rulewright.compiler.layout import Layout, keys_of
from rulewright.model.declarations import Kind
from rulewright.runtime.frames import Slots
from rulewright.runtime.signals import Form


class Copies:
    def __init__(self, layout: Layout) -> None:
        world = layout.world
        self.ordered = {number for number, place in layout.places.items() if place.zone and place.zone.ordered}
        columns = [
            (layout.ranges[attribute.holder], layout.columns[attribute, key])
            for attribute in layout.model.attributes
            if isinstance(attribute.holder, Kind)
            for key in keys_of(attribute)
        ]
        columns += [(layout.ranges[resource.lies_on], column) for resource, column in layout.piece_columns.items()]
        shared = (world.place, world.seen, world.design, world.owner)
        self.traits = [
            itemgetter(
                *(column + piece for column in shared), *(column + piece for held, column in columns if piece in held)
            )
            for piece in layout.ranges[None]
        ]
        """For each piece, reads its place, who has seen it, and all else in which it could differ from a copy."""
        self.world = world

    def merged(self, slots: Slots, options: Sequence[Any], player: int, form: Form) -> Sequence[Any]:
        """Keep the first of each set of options that the player sees to be alike. Hidden pieces all stay apart."""
        if form == "piece":
            # Mostly a piece's component and place alone tell it from all the others.
            design, place, size = self.world.design, self.world.place, len(slots)
            outlines = {None if p is None else slots[design + p] * size + slots[place + p] for p in options}
            if len(outlines) == len(options):
                return options
        elif form != "action":
            return options if len(set(options)) == len(options) else [*dict.fromkeys(options)]
        elif len(dict(options)) == len(options):
            return options
        return self._compared_in_full(slots, options, player, form == "action")

    def _compared_in_full(self, slots: Slots, options: Sequence[Any], player: int, are_actions: bool) -> Sequence[Any]:
        traits, ordered, own = self.traits, self.ordered, 1 << player
        kept: dict[object, Any] = {}
        for option in options:
            key = option
            if (piece := option[1] if are_actions else option) is not None:
                looks = traits[piece](slots)
                if looks[1] & own and looks[0] not in ordered:
                    key = (option[0], looks) if are_actions else looks
            if key not in kept:
                kept[key] = option
        return options if len(kept) == len(options) else [*kept.values()]
