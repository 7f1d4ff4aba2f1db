format: 2
game:
  id: solenia
  title: Solenia
  players: 2..4
  summary: Fly over a scrolling sky of day and night, gather goods on its islands and deliver them to its cities.
  credits: Sébastien Dujardin; published by Pearl Games. This pack is unofficial.

params:
  first_seat: {value: 0, in_scenarios: 1, help: "Who starts; with 0, it is drawn."}
  hand_size: 3
  storage_limit: 8

enums:
  time: [day, night]

resources:
  wood: {}
  wheat: {}
  stone: {}
  water: {}
  goods: {label: of any resource, one_of: [wood, wheat, stone, water]}
  star: {}

state:
  first_player: {type: player}

values:
  storage: storage_limit

rules:
  storage_limit:
    help: An expulsion pays out in full first, and checks the limit itself.
    after: gain
    when: goods > storage and not during(expel)
    do: discard_excess

procedures:
  discard_excess: |
    if goods > storage:
      tell "{me} has room for only {storage} resources."
      lose goods - storage goods

phases:
  game:
    turns: {from: first_player, until: all(player.hand is empty for player in players)}
    actions: [play_card, discard_card]
    turn: |
      if airship != home:
        expel
        scroll
      draw 1 from deck to hand

invariants:
  storage_is_respected: goods <= storage or during(gain) or during(expel)
  nothing_is_owed: star >= 0 and all(held(me, good) >= 0 for good in goods)
  no_card_is_lost: (count(deck + hand + discard) + count(my_cards)) * player_count == count(every(airship_card))
  hands_stay_small: count(hand) <= hand_size
  no_tile_is_lost: not any(tile in box for tile in every(delivery_tile))
  notches_take_tiles: count(filled_notches) <= count(delivered)
  the_airship_stays_near_home: airship is none or distance(airship, home) <= 1
