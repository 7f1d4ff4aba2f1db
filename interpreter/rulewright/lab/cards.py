"""What the games say about each card."""

from collections import defaultdict
from dataclasses import dataclass

from rulewright.lab.aggregates import Moments, Stratum, Tally
from rulewright.lab.playing import WIN_UNITS
from rulewright.lab.statistics import WinRateEdge, takers_edge
from rulewright.model.declarations import Component, Model


@dataclass(frozen=True)
class CardStats:
    component: Component
    offered: int
    """How many players were offered it. This, `offers`, `picks` and `when` are of the detailed games."""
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
        named = {"id": self.component.id, "kind": self.component.kind.id, "stand_in": self.component.has_stand_ins}
        return named | {name: getattr(self, name) for name in counts}


def cards_of(model: Model, tally: Tally) -> list[CardStats]:
    """Statistics for each component, leaving out the kinds of which none was ever offered or taken."""
    peers = defaultdict[Stratum, Moments](Moments)
    takers_of = defaultdict[str, defaultdict[Stratum, Moments]](lambda: defaultdict(Moments))
    for (stratum, share), alike in sorted(tally.peers.items()):
        peers[stratum].record(share, alike.count)
        for name, takers in alike.takers.items():
            takers_of[name][stratum].record(share, takers)

    def card(component: Component) -> CardStats:
        name = component.id
        strata = [(peers[stratum], group) for stratum, group in takers_of[name].items()]
        takers, wins = sum(group.count for _, group in strata), sum(group.total for _, group in strata)
        counts = {measure: tally.cards[name, measure] for measure in ("offered", "offers", "picks")}
        when = tally.cards[name, "when"] / timed / 100 if (timed := tally.cards[name, "timed"]) else None
        win_rate = wins / takers / WIN_UNITS if takers else None
        edge = takers_edge(strata, model.players, len(set(model.allegiances[: model.players])))
        return CardStats(
            component, takers=takers, games=tally.used[name], when=when, win_rate=win_rate, edge=edge, **counts
        )

    by_kind = ([card(component) for component in kind.components] for kind in model.kinds.values())
    return [one for cards in by_kind if any(one.offered or one.takers for one in cards) for one in cards]
