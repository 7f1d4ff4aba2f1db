kinds: {card: {active_in: [played]}}
components:
  card:
    moat:
      abilities:
        income: {after: raid, by: anyone, do: gain 1 gold}
        defence: {after: raid, by: anyone, active_in: [hand], do: gain 1 stone}
        drain: {action: Drain, group: main, active_in: [hand], do: gain 1 wood}
zones: {hand: {per: player, contains: moat}, played: {per: player, holds: card}}
procedures: {raid: pass}
actions: {rest: {group: main, do: pass}, sleep: {group: main, do: pass}}
scenarios:
  - {name: in the hand, run: raid, expect: stone == 1 and gold == 0}
  - {name: in play, given: move moat to played, run: raid, expect: stone == 0 and gold == 1}
  - {name: its action from the hand, run: act main, play: [{offered: [rest, sleep, moat.drain]}]}
  - {name: and not in play, given: move moat to played, run: act main, play: [{offered: [rest, sleep]}]}
