format: 2
kinds:
  building: {active_in: [yard]}
components:
  building:
    well:
      copies: 2
      ability: {action: Draw water, group: anytime, limit: 1 per turn, do: gain 1 gold}
zones: {yard: {per: player, contains: well}}
actions: {rest: {group: main, do: pass}}
phases: {game: {actions: [main], free: [anytime]}}
scenarios:
  - name: each of two wells once in a turn
    play: [{offered: [rest, well], pick: well}, {offered: [rest, well], pick: well}, {asked: p2}]
    expect: p1.gold == 2 and p2.gold == 0
