- name: the table is set up as in Summer, but each row has three levels of two notches
  covers: [SOL-072, SOL-073]
  players: 4
  expect: |
    all(count(player.free_notches) == 12 and count(player.hand) == 3 for player in players)
    all(all(count(free_notches where it.row == when and it.level == n) == 2 for n in 1..3) for when in time)
    count(display[day]) == 4 and p3.stored == 1 wood and p4.stored == 1 stone and airship == sky[3, 3]

- name: a city is supplied as in Summer, but the player picks a notch and gets no Summer bonus
  covers: [SOL-074, SOL-075, SOL-076, SOL-R20]
  given: |
    open_sky([two_wood])
    make_city(sky[3, 2], night)
    ready_to_deliver(night)
  play: [play_card, two_wood, "3,2", {refused: [day_1a, night_2a, night_3a], pick: night_1a}, {asked: p2}]
  expect: star == 2 and goods == 0 and count(delivered) == 1 and count(filled_notches) == 1 and storage == 7

- name: a first day tile takes either day notch of level 1, and only that notch's power
  covers: [SOL-075, SOL-076, SOL-077, SOL-R20]
  given: ready_to_deliver(day)
  run: deliver(day)
  play:
    - {offered: [day_1a, day_1b], pick: day_1b}
  expect: stored == (1 wood, 1 wheat) and storage == 6

- name: one notch of level 1 opens level 2, but not level 3
  covers: [SOL-077, SOL-X07]
  given: |
    fill_one(day_1a)
    ready_to_deliver(day)
  run: deliver(day)
  play:
    - {refused: [day_1a, day_3a], pick: day_2a}

- name: notches of the other row open nothing
  covers: [SOL-075, SOL-077]
  given: |
    fill_row(night, 4)
    ready_to_deliver(day)
  run: deliver(day)
  play:
    - {refused: [day_2a, day_2b, day_3a, night_3a], pick: day_1a}

- name: one notch on each of levels 1 and 2 opens level 3, but not the second of level 2
  covers: [SOL-077, SOL-078, SOL-R20]
  given: |
    for slot in [night_1a, night_2b, day_1a]: fill_one(slot)
    ready_to_deliver(night)
  run: deliver(night)
  play:
    - {refused: [night_2a], pick: night_3a}

- name: both notches of level 1 open the second of level 2, but not the second of level 3
  covers: [SOL-078, SOL-X07]
  given: |
    fill_row(day, 2)
    fill_one(day_2b)
    fill_one(first(free_notches where it.row == day and it.level == 3 and it != day_3a))
    ready_to_deliver(day)
  run: deliver(day)
  play:
    - {offered: [day_2a], refused: [day_3a], pick: day_2a}

- name: both notches of levels 1 and 2 open the second of level 3
  covers: [SOL-078, SOL-X07]
  given: |
    fill_row(day, 5)
    ready_to_deliver(day)
  run: deliver(day)
  expect: not any(slot.row == day for slot in free_notches)

- name: a Winter board stores six resources
  covers: [SOL-079]
  given: |
    open_sky([two_wood])
    water = 5
  play: [play_card, two_wood, "3,2", {asked: p2}]
  expect: water == 6

- name: each of two notches enlarges its owner's storage by one, for good
  covers: [SOL-080, SOL-R21]
  players: 3
  given: |
    open_sky([two_wood])
    for when in time: fill_row(when, 6)
    as p2: fill_one(day_1a)
    water = 7
  play: [play_card, two_wood, "3,2", {asked: p2}]
  expect: water == 8 and (player.storage for player in players) == [8, 7, 6]

- name: pairs of tiles score nothing, but their stars and the resources left still do
  covers: [SOL-081, SOL-R20]
  given: |
    for when in time: fill_row(when, 2)
    gain 3 wood, 5 star
  expect: score == sum(tile.stars for tile in delivered) + 1 + 5

# The powers below are stand-ins.

- name: the night supplies give a stone and a water
  covers: [SOL-076]
  given: ready_to_deliver(night)
  run: deliver(night)
  play: [night_1b]
  expect: stored == (1 stone, 1 water)

- name: the day market gives any two resources
  given: |
    fill_one(day_1a)
    ready_to_deliver(day)
  run: deliver(day)
  play: [day_2b, wood, water]
  expect: stored == (1 wood, 1 water)

- name: the night market gives any two resources
  given: |
    fill_one(night_1a)
    ready_to_deliver(night)
  run: deliver(night)
  play: [night_2b, stone, stone]
  expect: stored == 2 stone

- name: the tailwind takes one resource off a journey
  given: |
    open_sky([one_wood])
    for slot in [day_1a, day_2a]: fill_one(slot)
    wood = 1
  play: [play_card, one_wood, {refused: ["1,1"], pick: "2,1"}]
  expect: stored == 1 water

- name: the tailwind gives nothing back for an adjacent space
  given: |
    open_sky([one_wood])
    for slot in [day_1a, day_2a]: fill_one(slot)
  play: [play_card, one_wood, "3,2", {asked: p2}]
  expect: stored == 1 water

- name: a player who is shut out may still discard when the tailwind makes a journey free
  covers: [SOL-026, SOL-074, SOL-R06]
  given: |
    open_sky([one_wood])
    block_the_airship
    for slot in [day_1a, day_2a]: fill_one(slot)
  play:
    - offered: [play_card, discard_card]

- name: the patrons give a star for a later delivery, but not for their own
  given: |
    fill_one(night_1a)
    ready_to_deliver(night)
  run: |
    deliver(night)
    let at_first = star
    ready_to_deliver(night)
    deliver(night)
  play: [night_2a, night_3a]
  expect: at_first == 0 and star == 1

- name: the day reward gives four stars
  given: |
    fill_row(day, 4)
    ready_to_deliver(day)
  run: deliver(day)
  play: [day_3b]
  expect: star == 4

- name: the night reward and the patrons add up
  given: |
    fill_row(night, 4)
    ready_to_deliver(night)
  run: deliver(night)
  play: [night_3b]
  expect: star == 4 + 1

- name: renown scores the tiles of its own row, once its notch is filled
  covers: [SOL-076]
  given: |
    for slot in [day_1a, day_2a, day_3a, night_1a, night_2a]: fill_one(slot)
    as p2:
      for slot in [day_1a, night_1a, night_2a, night_3a]: fill_one(slot)
      fill_row(night, 1)
  expect: p1.score.powers == 3 and p2.score.powers == 4
