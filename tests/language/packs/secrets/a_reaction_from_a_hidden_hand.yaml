format: 2
game: {id: case, players: 2}
kinds: {card: {active_in: [hand]}}
components:
  card:
    trinket: {}
    ambush: {ability: {after: raid, by: others, optional: true, do: gain 2 gold}}
zones:
  deck: {contains: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
actions: {raid: gain 1 gold, rest: pass}
phases:
  setup:
    do: |
      shuffle deck
      draw 1 from deck to last(players).hand
  game: {actions: [raid, rest]}
scenarios:
  - name: the holder may use it
    given: |
      move p2.hand to deck
      move ambush to p2.hand
    run: raid
    play: [{asked: p2, offered: [ambush, "no"], pick: ambush}]
    expect: p2.gold == 2 and knows(p1, ambush)
  - name: a player without it is asked too
    given: |
      move p2.hand to deck
      move trinket to p2.hand
    run: raid
    play: [{asked: p2, offered: ["no"], pick: "no"}]
  - {name: but not one with an empty hand, given: move p2.hand to deck, run: raid, expect: gold == 1}
  - name: nor one whose hand is known
    given: |
      move p2.hand to deck
      move trinket to p2.hand
      reveal p2.hand
    run: raid
    expect: gold == 1
