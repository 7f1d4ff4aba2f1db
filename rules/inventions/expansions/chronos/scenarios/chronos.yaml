# His turns and his era changes are tested with the solo game, which shares them.

- name: Chronos is a third colour, first in turn order, and one colour is a non-player
  covers: [INV-R34]
  players: 2
  set: {first_seat: 2}
  run: tell "Set up."
  expect: |
    turn_order == [chronos, p2, p1] and count(neutral_milestones) == 1 and count(chronos.private_milestone) == 1
    wealth_piles_by_letter == [2, 2, 2, 2, 2, 2, 2] and chronos.hand is empty and chronos.pillar_supply is empty

- name: Chronos picks first in the stone age, and then the players in reverse turn order
  covers: [INV-037, INV-R34]
  players: 2
  start: stone_age
  play: [{asked: p2, expect: "owned(chronos, map.pieces) == 1"}]

- name: Chronos shares with a player and keeps no score
  covers: [INV-241, INV-R34]
  players: 2
  given: |
    known_table
    chronos.pawn = map[region_7]
    lay_invention(sword, map[region_1], chronos, p2)
  run: |
    as chronos: take_turn
  expect: sword in p2.inventions and all(who.vp == 0 for who in seats) and top(chronos.bot_tiles) is wealth_a

- name: at the end of era 2 Chronos advances, and then the non-player
  covers: [INV-223, INV-R34]
  players: 2
  given: |
    known_table
    round_of_era = 3
    chronos.pawn = map[region_7]
  run: advance_round_marker
  expect: top(chronos.private_milestone) == coinage and bronze in neutral_milestones and chronos.pawn == map[region_1]

- name: all three take their 13 turns, and Chronos cannot win
  covers: [INV-R34]
  players: 2
  play: [{pick_first_until: false}]
  expect: count(turns_seen) == 39 and chronos.vp == 0 and chronos.influence == 0
  over: true
