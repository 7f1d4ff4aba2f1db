"""Merges the options that make no difference to a player, so that identical copies are one option."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import Any

from rulewright.runtime.frames import PLAYER, POINT, Frame, Slots
from rulewright.runtime.machine import Machine
from rulewright.runtime.references import references
from rulewright.runtime.static_tables import StaticTables
from rulewright.values.text import ValueFormat


def appearance(tables: StaticTables, slots: Slots, player: int, form: ValueFormat, option: Any) -> Hashable:
    """Equal for the options that a player sees to be alike. Hidden pieces all differ."""
    name, piece = option if form == "action" else (None, option)
    if form not in ("piece", "action") or piece is None:
        return option  # type: ignore[no-any-return]
    traits = tables.traits[piece](slots)
    place, seen = traits[:2]
    return (name, tables.component_ids[piece], traits) if seen >> player & 1 and place not in tables.ordered else option


def deduplicated(machine: Machine, frame: Frame, options: Sequence[Any]) -> Sequence[Any]:
    """Keep the first of each set of options that look alike.

    A copy that the rules have singled out stays apart, such as one that was picked a moment ago or whose ability has
    been used. It follows the ordinary copy. A copy that is in someone's secret plan does not stay apart, but gives
    way to one that is free.
    """
    slots, tables, form = machine.slots, machine.tables, frame[POINT].question.form
    if form == "piece":
        # Usually the component and the place alone tell each piece from all the others.
        names, place = tables.component_ids, tables.place
        if len({None if p is None else (names[p], slots[place + p]) for p in options}) == len(options):
            return options
    elif form != "action":
        return options if len(set(options)) == len(options) else [*dict.fromkeys(options)]
    elif len(dict(options)) == len(options):
        return options
    groups: dict[Hashable, list[Any]] = defaultdict(list)
    for option in dict.fromkeys(options):
        groups[appearance(tables, slots, frame[PLAYER], form, option)].append(option)
    mentions: dict[int, Counter[Hashable]] | None = None
    kept, planned = [], set[int]()
    for alike in groups.values():
        pieces = [option[1] if form == "action" else option for option in alike]
        if len(alike) == 1 or tables.interchangeable[pieces[0]]:
            kept.append(alike[0])
            continue
        if mentions is None:
            mentions = defaultdict(Counter)
            for piece, key in references(machine, frame):
                mentions[piece][key] += 1
            planned = {piece for piece, _ in references(machine, frame, in_plans=True)}
        by_mentions: dict[frozenset[tuple[Hashable, int]], Any] = {}
        for piece, option in sorted(zip(pieces, alike, strict=True), key=lambda pair: pair[0] in planned):
            by_mentions.setdefault(frozenset(mentions[piece].items()), option)
        kept += [by_mentions[key] for key in sorted(by_mentions, key=lambda key: sum(count for _, count in key))]
    return kept
