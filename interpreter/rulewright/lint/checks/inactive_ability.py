"""Abilities that are never active.

Their kind is `active_in` a zone that never gets a piece, or that holds another kind.
"""

from collections.abc import Iterator

from rulewright.diagnostics import listed
from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex
from rulewright.lint.queries import filled_zones

CODE = "inactive-ability"
SEVERITY = "warning"
CLAIMS_ABSENCE = True
BAD = """
kinds:
  card: {active_in: [played]}
components:
  card:
    axe: {ability: {after: farm, do: gain 1 wood}}
zones:
  hand: {per: player, contains: card}
  played: {per: player}
actions:
  farm: gain 1 wood
  play: remove top(hand)
"""
GOOD = BAD.replace("play: remove top(hand)", "play: move top(hand) to played")


def check(index: ModelIndex) -> Iterator[Finding]:
    filled = filled_zones(index)
    for kind in {ability.component.kind for ability in index.model.abilities if ability.component}:
        takers = [zone for zone in kind.active_in if zone.holds is None or zone.holds in kind.lineage]
        if kind.active_in_span and kind.active_in and filled.isdisjoint(takers):
            zones = listed((f"`{zone.id}`" for zone in kind.active_in), "or")
            yield Finding(
                kind.active_in_span, f"No `{kind.id}` ever lies in {zones}, so its abilities are never active."
            )
