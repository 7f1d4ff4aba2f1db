kinds: {card: {active_in: [played], active_when: not self.spent, state: {spent: false}}}
components:
  card:
    axe: {ability: {after: work, do: gain 1 wood}}
    pick: {ability: {after: work, do: gain 1 stone}}
zones: {hand: {per: player, contains: card}, played: {per: player}}
procedures:
  work: |
    if gold > 0:
      move axe to played
      move pick to hand
scenarios:
  - name: needs both the zone and the condition
    given: |
      move pick to played
      pick.spent = true
    run: work
    expect: wood == 0 and stone == 0
  - name: candidates are fixed at the start, and checked again
    given: |
      gold = 1
      move pick to played
    run: work
    expect: wood == 0 and stone == 0
  - {name: an active card fires, given: move axe to played, run: work, expect: wood == 1}
