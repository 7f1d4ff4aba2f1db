"""A face-down deck that is drawn from, and never shuffled.

Its pieces come in the order in which they are written, the same in every game.
"""

from collections import Counter

from rulewright.lint.checks import Finding, Findings, ModelIndex

CLAIMS_ABSENCE = True
BAD = """
kinds: {card: {}}
components:
  card: {ace: {}, king: {}}
zones:
  deck: {contains: card, seen_by: nobody}
  hand: {per: player, holds: card}
phases:
  game: {turn: draw 1 from deck to hand}
"""
GOOD = BAD.replace("phases:", "phases:\n  setup: {do: shuffle deck}")


def check(index: ModelIndex) -> Findings:
    flow = index.flow
    unshuffled = flow.zones_in(index.given_as("source", "refilled")) - flow.zones_in(index.given_as("shuffled"))
    designs = Counter((zone, key) for one in index.model.components.values() for zone, key, _ in one.placements)
    for zone in {zone for (zone, _), count in designs.items() if count > 1} & unshuffled:
        if zone.audience == "nobody":
            hint = f"Write `shuffle {zone.id}` in the setup."
            yield Finding(zone.span, f"`{zone.id}` is drawn from face down, but never shuffled.", hint)
