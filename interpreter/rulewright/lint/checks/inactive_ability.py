"""Abilities that are never active.

Their kind is `active_in` a zone that never gets a piece, or that holds another kind.
"""

from rulewright.diagnostics import listed
from rulewright.lint.checks import Finding, Findings, ModelIndex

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


def check(index: ModelIndex) -> Findings:
    for kind in {ability.component.kind for ability in index.model.abilities if ability.component}:
        takers = [zone for zone in kind.active_in if zone.holds is None or zone.holds in kind.lineage]
        if kind.active_in_span and kind.active_in and index.filled_zones.isdisjoint(takers):
            zones = listed((f"`{zone.id}`" for zone in kind.active_in), "or")
            message = f"No `{kind.id}` ever lies in {zones}, so its abilities are never active."
            yield Finding(kind.active_in_span, message)
