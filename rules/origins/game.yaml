format: 2
game:
  id: origins
  title: "Origins: First Builders"
  players: 2..4
  summary: Send dice that age to meet the visitors, and build a city, an army and three temples.
  credits: Adam Kwapiński; published by Board&Dice. This pack is unofficial.

enums:
  colour: [red, purple, blue, orange, yellow]

resources:
  stone: {start: 1}
  food: {start: 1}
  wisdom: {start: 1}
  gold: {start: 1}
  basic:
    label: basic resource
    one_of: [stone, food, wisdom]
    exchanges:
      gold_is_wild: {pay: 1 gold}
  superiority: {}
  vp: {label: VP}

state:
  round: 0
  first_player: {type: player, label: Bastion}

phases:
  game:
    steps: [round]
  round:
    repeat: {until: game_is_over}
    do: round += 1
    steps: [action_phase, end_of_round]
  action_phase:
    label: Actions
    turns: {from: first_player, until_all_pass: for_good}
    actions: [main]
    turn: |
      if not me.passed:
        may "Spend a Superiority token for another action?":
          pay 1 superiority
          act main

invariants:
  nothing_is_owed: all(held(me, good) >= 0 for good in [stone, food, wisdom, gold, superiority, vp])
  every_strategist_has_a_base: empty_bases >= 0
  dice_show_real_faces: all(die.value in 1..die.highest for die in ready + visiting + seats where die is die)
  no_citizen_is_lost: round == 0 or count(every(citizen) where it not in box) == citizens_per_colour * count(colour)
  no_building_is_lost: not any(tile in box for tile in every(market_building))
  advisors_differ: count(distinct(die.colour for die in advisors)) == count(advisors)
  a_seat_takes_one_die: count(distinct(die.district for die in seats)) == count(seats)
  floors_are_only_moved: all(floor_stock[shade] >= 0 and towers[shade] >= 1 for shade in colour)
  the_market_has_no_colour_twice: count(distinct(tile.colour for tile in market.pieces)) == count(market.pieces)
  the_city_is_one_piece: |
    city is empty or count(reach(city[0, 0], it.neighbours where it is not empty)) == count(city.occupied)
