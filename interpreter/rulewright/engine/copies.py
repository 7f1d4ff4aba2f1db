"""Identical copies are one option."""

from collections.abc import Sequence
from typing import Any

from rulewright.compiler.layout import Layout, keys_of
from rulewright.model.declarations import Kind
from rulewright.runtime.frames import Slots


class Copies:
    def __init__(self, layout: Layout) -> None:
        world = self.world = layout.world
        self.ordered = {number for number, place in layout.places.items() if place.zone and place.zone.ordered}
        columns = [
            (layout.ranges[attribute.holder], layout.columns[attribute, key])
            for attribute in layout.model.attributes
            if isinstance(attribute.holder, Kind)
            for key in keys_of(attribute)
        ]
        columns += [(layout.ranges[resource.lies_on], column) for resource, column in layout.piece_columns.items()]
        shared = (world.design, world.owner, world.seen)
        self.traits = [
            (*(column + piece for column in shared), *(column + piece for held, column in columns if piece in held))
            for piece in layout.ranges[None]
        ]
        """For each piece, the slots in which it could differ from a copy in the same place."""

    def merged(self, slots: Slots, options: Sequence[Any], player: int, are_actions: bool) -> Sequence[Any]:
        """Keep the first of each set of pieces that the player sees to be alike. Hidden pieces all stay apart."""
        if are_actions and all(piece is None for _, piece in options):
            return options
        place_column, seen_column, own = self.world.place, self.world.seen, 1 << player
        kept: dict[object, Any] = {}
        for option in options:
            piece = option[1] if are_actions else option
            key = option
            if piece is not None and slots[seen_column + piece] & own:
                place = slots[place_column + piece]
                if len(slots[place]) > 1 and place not in self.ordered:
                    key = (are_actions and option[0], place, *[slots[slot] for slot in self.traits[piece]])
            kept.setdefault(key, option)
        return list(kept.values())
