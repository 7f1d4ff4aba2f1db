- name: a card on a day city gives its value in stars, and one day tile of the player's choice must be paid for
  covers: [SOL-025, SOL-035, SOL-036, SOL-037, SOL-039]
  set:
    components.delivery_tile.day_tile_1.cost: 2 stone
    components.delivery_tile.day_tile_2.cost: 2 water
    components.delivery_tile.day_tile_3.cost: 3 stone
    components.delivery_tile.night_tile_1.cost: 2 stone
  given: |
    open_sky([two_wood])
    drop_the_notches
    make_city(sky[3, 2], day)
    display_only([day_tile_1, day_tile_2, day_tile_3, night_tile_1])
    gain 2 stone, 3 water
  play:
    - play_card
    - two_wood
    - "3,2"
    - {offered: [day_tile_1, day_tile_2], refused: [day_tile_3, night_tile_1], expect: star == 2, pick: day_tile_2}
    - asked: p2
  expect: |
    stored == (2 stone, 1 water) and star == 2 and p2.goods == 0
    count(delivered) == 1 and day_tile_2 in delivered

- name: a day city is refused to a player who can only pay for a night tile
  covers: [SOL-037, SOL-038, SOL-R04]
  given: |
    open_sky([one_wood])
    drop_the_notches
    make_city(sky[3, 2], day)
    make_city(sky[3, 4], night)
    ready_to_deliver(night)
  play: [play_card, one_wood, {refused: ["3,2"], pick: "3,4"}]
  expect: star == 1 and goods == 0 and top(delivered).time == night

- name: a night city is refused when no night tile is on display
  covers: [SOL-038, SOL-R15]
  given: |
    open_sky([one_wood])
    make_city(sky[3, 2], night)
    ready_to_deliver(day)
  play: [play_card, one_wood, {refused: ["3,2"]}]

- name: a city is refused to a player with the wrong resources, however many
  covers: [SOL-036, SOL-R04]
  given: |
    open_sky([two_wood])
    make_city(sky[3, 2], night)
    display_only([night_tile_6])
    gain 3 wood, 1 wheat, 1 stone, 1 water, 9 star
  play: [play_card, two_wood, {refused: ["3,2"]}]

- name: resources spent on a journey cannot also be delivered
  covers: [SOL-R03, SOL-R04]
  given: |
    open_sky([one_wood])
    make_city(sky[3, 1], night)
    ready_to_deliver(night)
  play: [play_card, one_wood, {refused: ["3,1"]}]

- name: a journey to a city is paid with what the delivery does not need
  covers: [SOL-028, SOL-R03, SOL-R04]
  given: |
    open_sky([one_wood])
    drop_the_notches
    make_city(sky[3, 1], night)
    display_only([night_tile_6])
    gain 1 wood, 2 wheat, 1 stone
  play: [play_card, one_wood, "3,1", {refused: [wood, wheat], pick: stone}]
  expect: goods == 0 and night_tile_6 in delivered

- name: a delivered tile is replaced from the pile of its own time
  covers: [SOL-041]
  given: |
    drop_the_notches
    ready_to_deliver(night)
    let coming = top(delivery_piles[night])
  run: deliver(night)
  expect: count(display[night]) == 1 and coming in display[night] and display[day] is empty

- name: an empty pile leaves a gap in the display
  covers: [SOL-R15]
  given: |
    drop_the_notches
    ready_to_deliver(day)
    move delivery_piles[day] to p2.delivered
  run: deliver(day)
  expect: display[day] is empty and count(delivered) == 1

- name: a card of value 1 on a night city gives a star, and the second night tile a water
  covers: [SOL-035, SOL-040, SOL-050, SOL-X03]
  given: |
    open_sky([one_wood])
    make_city(sky[3, 2], night)
    display_only([night_tile_6])
    fill_row(night, 1)
    gain 1 wood, 2 wheat
  play: [play_card, one_wood, "3,2", night_tile_6, {asked: p2}]
  expect: |
    star == 1 and stored == 1 water and night_tile_6 in delivered
    count(filled_notches) == 2 and night_2 in filled_notches

- name: a tile takes the first free notch of its own row, however full the other is
  covers: [SOL-040, SOL-043]
  given: |
    fill_row(night, 3)
    ready_to_deliver(day)
  run: deliver(day)
  expect: day_1 in filled_notches and count(filled_notches) == 4 and stored == 1 wood

- name: the display is refilled before the notch's bonus is chosen
  covers: [SOL-041, SOL-042, SOL-045]
  given: |
    fill_row(day, 2)
    ready_to_deliver(day)
    let coming = top(delivery_piles[day])
  run: deliver(day)
  play:
    - {offered: [1 wood, 1 wheat], expect: "coming in display[day] and goods == 0", pick: 1 wheat}
  expect: stored == 1 wheat and star == 0

- name: the second day notch gives a wheat
  covers: [SOL-044]
  given: |
    fill_row(day, 1)
    ready_to_deliver(day)
  run: deliver(day)
  expect: stored == 1 wheat and star == 0

- name: the fourth day notch gives a wood and a wheat
  covers: [SOL-046]
  given: |
    fill_row(day, 3)
    ready_to_deliver(day)
  run: deliver(day)
  expect: stored == (1 wood, 1 wheat) and star == 0

- name: the fifth day notch gives five stars
  covers: [SOL-047]
  given: |
    fill_row(day, 4)
    ready_to_deliver(day)
  run: deliver(day)
  expect: goods == 0 and star == 5

- name: the sixth day notch gives five stars
  covers: [SOL-048]
  given: |
    fill_row(day, 5)
    ready_to_deliver(day)
  run: deliver(day)
  expect: goods == 0 and star == 5

- name: the first night notch gives a stone
  covers: [SOL-049]
  given: ready_to_deliver(night)
  run: deliver(night)
  expect: stored == 1 stone and star == 0

- name: the third night notch gives a stone or a water
  covers: [SOL-051]
  given: |
    fill_row(night, 2)
    ready_to_deliver(night)
  run: deliver(night)
  play:
    - {offered: [1 stone, 1 water], pick: 1 stone}
  expect: stored == 1 stone and star == 0

- name: the fourth night notch gives a stone and a water
  covers: [SOL-052]
  given: |
    fill_row(night, 3)
    ready_to_deliver(night)
  run: deliver(night)
  expect: stored == (1 stone, 1 water) and star == 0

- name: the fifth night notch gives five stars
  covers: [SOL-053]
  given: |
    fill_row(night, 4)
    ready_to_deliver(night)
  run: deliver(night)
  expect: goods == 0 and star == 5

- name: the sixth night notch gives five stars
  covers: [SOL-054]
  given: |
    fill_row(night, 5)
    ready_to_deliver(night)
  run: deliver(night)
  expect: goods == 0 and star == 5

- name: a seventh tile of one time is kept and scores, but fills no notch
  covers: [SOL-R14]
  given: |
    fill_row(day, 6)
    ready_to_deliver(day)
    let seventh = top(display[day])
    let scored = score.tiles
  run: deliver(day)
  expect: |
    count(delivered) == 7 and count(filled_notches) == 6 and goods == 0 and star == 0
    score.tiles == scored + seventh.stars

- name: a notch's bonus is subject to the storage limit
  covers: [SOL-034, SOL-R13]
  set: {components.delivery_tile.day_tile_1.cost: 1 stone}
  given: |
    open_sky([one_wood])
    make_city(sky[3, 2], day)
    display_only([day_tile_1])
    fill_row(day, 3)
    gain 1 stone, 7 water
  play: [play_card, one_wood, "3,2", {asked: p1, offered: [wood, wheat, water], pick: water}, {asked: p2}]
  expect: stored == (1 wood, 1 wheat, 6 water)

- name: by the other reading, a player whose row is full cannot deliver
  covers: [SOL-R14]
  set: {full_rows_deliver: false}
  given: |
    fill_row(day, 6)
    ready_to_deliver(day)
  expect: not possible(deliver(day))
