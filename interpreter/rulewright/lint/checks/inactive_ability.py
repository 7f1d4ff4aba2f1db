"""Abilities that are never active.

They, or their kind, are `active_in` a zone that never gets a piece, or that holds another kind.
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
    found = set()
    for ability in (ability for ability in index.model.abilities if ability.component):
        kind, zones, _ = ability.activity
        takers = [zone for zone in zones if zone.holds is None or zone.holds in kind.lineage]
        span = ability.source("active_in").key_span if ability.own_zones else kind.active_in_span
        if span and zones and index.filled_zones.isdisjoint(takers):
            names = listed((f"`{zone.id}`" for zone in zones), "or")
            what = "this ability is" if ability.own_zones else "its abilities are"
            found.add(Finding(span, f"No `{kind.id}` ever lies in {names}, so {what} never active."))
    return found
