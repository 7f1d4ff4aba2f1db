kinds: {card: {active_in: [played], active_when: not self.spent, state: {spent: false}}}
components:
  card:
    axe: {ability: {after: work, do: gain 1 wood}}
    pick: {ability: {after: work, do: gain 1 stone}}
    saw: {ability: {after: work, other_than_this: true, do: gain 1 wood}}
    drill: {ability: {after: work, other_than_this: true, do: gain 1 stone}}
zones: {hand: {per: player, contains: card}, played: {per: player}}
procedures:
  work: |
    if gold == 1:
      move axe to played
      move pick to hand
    if gold == 2:
      move saw to played
      move drill to hand
scenarios:
  - name: needs both the zone and the condition
    given: |
      move pick to played
      pick.spent = true
    run: work
    expect: wood == 0 and stone == 0
  - name: a card hears an event if it is active at its start or at its end
    given: |
      gold = 1
      move pick to played
    run: work
    expect: wood == 1 and stone == 1
  - name: with other_than_this, it must be active at both
    given: |
      gold = 2
      move drill to played
    run: work
    expect: wood == 0 and stone == 0
  - {name: an active card fires, given: move axe to played, run: work, expect: wood == 1}
