"""What the games say about each card."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from rulewright.lab.aggregates import Moments, Tally
from rulewright.lab.playing import WIN_UNITS
from rulewright.lab.statistics import WinRateEdge, takers_edge
from rulewright.model.declarations import Component, Model
from rulewright.packs.stand_ins import stand_ins


@dataclass(frozen=True)
class CardStats:
    component: Component
    is_stand_in: bool
    offered: int
    """How many players were offered it, over all games. `takers` counts those who took it."""
    takers: int
    offers: int
    picks: int
    games: int
    """The games in which anyone picked or took it."""
    when: float | None
    """How far a game had gone when a player first took it, from 0 to 1."""
    win_rate: float | None
    edge: WinRateEdge | None

    @property
    def expected(self) -> float | None:
        return None if self.edge is None or self.win_rate is None else min(max(self.win_rate - self.edge.size, 0), 1)

    def to_json(self) -> dict[str, object]:
        counts = ("offered", "takers", "offers", "picks", "when", "win_rate", "expected")
        named = {"id": self.component.id, "kind": self.component.kind.id, "stand_in": self.is_stand_in}
        return named | {name: getattr(self, name) for name in counts}


def cards_of(model: Model, tally: Tally) -> list[CardStats]:
    """Statistics for each component, leaving out the kinds of which none was ever offered or taken."""
    details, invented = tally.details, {found.path for found in stand_ins(model.pack)}
    groups: defaultdict[str, list[tuple[Moments, Moments]]] = defaultdict(list)
    for (name, peers), takers in sorted(details.takers.items(), key=lambda item: item[0]):
        groups[name].append((details.peers[peers], takers))

    def card(component: Component) -> CardStats:
        name, takers = component.id, Moments()
        for _, group in groups[name]:
            takers.merge(group)
        return CardStats(
            component,
            f"components.{component.kind.id}.{name}" in invented,
            details.cards[name, "offered"],
            takers.count,
            details.cards[name, "offers"],
            details.cards[name, "picks"],
            details.cards[name, "games"],
            details.cards[name, "when"] / takers.count / 100 if takers.count else None,
            takers.mean / WIN_UNITS if takers.count else None,
            takers_edge(groups[name], model.players),
        )

    by_kind = ([card(component) for component in kind.components] for kind in model.kinds.values())
    return [one for cards in by_kind if any(one.offered or one.takers for one in cards) for one in cards]
