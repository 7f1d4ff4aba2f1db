- name: a building costs its slot's Wisdom and its own Stone, and the market slides up and is refilled in its colour
  covers: [ORI-085, ORI-086, ORI-087, ORI-088, ORI-X08]
  given: |
    bare_table
    holding((3 stone, 3 wisdom))
    sell(spare where it is stone_circle, 3)
    for n in [1, 2, 4, 5]: sell(stacks[[yellow, blue, orange, red, purple][n]], n)
    let following = top(stacks[orange])
  run: construct
  play: [stone_circle, building, "1,0", "no"]
  expect: |
    goods == (1 stone, 1 wisdom) and city[1, 0].top is stone_circle
    market_colours == [yellow, blue, red, purple, orange]
    market[5].top == following and count(stacks[orange]) == 13

- name: after a refill, the next tile of that stack is turned face up
  covers: [ORI-089, ORI-X08]
  given: |
    bare_table
    remove stacks[blue] where it is not obelisk
    for one in spare: hide one
    sell(stacks[blue], 1)
    reveal top(stacks[blue])
  run: |
    construct
    choose one in stacks[blue]
  play: [farm, "1,0", {offered: ["stacks[blue]#1", obelisk]}]

- name: a tile whose Wisdom or Stone the player lacks can only be a Farm, and the top of a stack is not for sale
  covers: [ORI-085, ORI-097, ORI-R35]
  given: |
    bare_table
    holding((2 stone, 1 wisdom))
    sell(spare where it is armory, 1)
    sell(spare where it is mint, 2)
    sell(spare where it is statue, 3)
    sell(spare where it is portal, 4)
  run: "repeat 2 times: construct"
  play:
    - {offered: [armory, mint, statue, portal], pick: statue}
    - {refused: [building], pick: farm}
    - "1,0"
    - "@1"
    - {refused: [building], pick: farm}
    - "2,0"
  expect: goods == (2 stone, 1 wisdom) and count(farms) == 2

- name: a new tile goes edge to edge with the city, never on a tile or at a corner
  covers: [ORI-090, ORI-091, ORI-X10]
  given: |
    bare_table
    sell(spare where it is mint, 1)
  run: construct
  play:
    - offered: ["0,-1", "-1,0", "1,0", "-1,1", "1,1", "0,2"]
      refused: ["0,0", "0,1", "1,-1", "2,0"]

- name: placing a tile asks for no orientation, and moves no other tile
  covers: [ORI-092, ORI-R34]
  given: |
    bare_table
    holding(2 stone)
    sell(spare where it is mint, 1)
  run: construct
  play: [building, "0,-1", {offered: ["yes", "no"], pick: "no"}]
  expect: city.occupied == [city[0, -1], city[0, 0], city[0, 1]] and city[0, 0].top is agora

- name: tiles are adjacent along their edges only
  covers: [ORI-090, ORI-X09]
  given: |
    bare_table
    put(spare where it is outpost, city[1, 0])
    put(spare where it is mage_tower, city[1, -1])
    put(spare where it is mint, city[2, -1])
  run: use_at(city[1, -1])
  play:
    - offered: [outpost, mint]
      expect: |
        (city[2, -1].neighbours where it is not empty) == [city[1, -1]]
        (city[0, 1].neighbours where it is not empty) == [city[0, 0]]

- name: a new building may be activated, counts itself, and activates no other
  covers: [ORI-093, ORI-094, ORI-095, ORI-193]
  given: |
    bare_table
    holding(2 stone)
    put(spare where it is mint, city[1, 1])
    sell(spare where it is harbor, 1)
  run: construct
  play: [building, "1,0", "yes"]
  expect: vp == 4 and goods is empty

- name: a declined ability is lost, and does not come back in a new round
  covers: [ORI-093, ORI-094]
  given: |
    bare_table
    holding(2 stone)
    sell(spare where it is mint, 1)
  play: [visit_site, site_2, lower, building, "1,0", "no", pass_turn, pass_turn]
  expect: round == 2 and goods is empty

- name: a Farm costs nothing, uses up a market tile, and has no colour and no ability
  covers: [ORI-097, ORI-098, ORI-099, ORI-X11]
  given: |
    bare_table
    holding((2 stone, 2 wisdom))
    sell(spare where it is stone_circle, 3)
    for n in [1, 2, 4, 5]: sell(stacks[[yellow, blue, orange, red, purple][n]], n)
  run: construct
  play: [stone_circle, {offered: [building, farm], pick: farm}, {refused: ["1,-1", "0,0"], pick: "1,0"}]
  expect: |
    goods == (2 stone, 2 wisdom) and vp == 0
    city[1, 0].top.face == farm and city[1, 0].top.colour is none and buildings(orange) == 0
    market_colours == [yellow, blue, red, purple, orange]

- name: with its stack empty, a tile leaves the bottom slot empty and the game goes on
  covers: [ORI-R35]
  given: |
    bare_table
    for n in 1..5: sell(stacks[[yellow, blue, orange, red, purple][n]], n)
    remove stacks[yellow]
  run: construct
  play: ["@1", farm, "1,0"]
  expect: market_colours == [blue, orange, red, purple] and market[5] is empty and not game_is_over

- name: a Farm is the back of the tile that was taken for it
  covers: [ORI-098, ORI-099]
  given: |
    bare_table
    sell(spare where it is mint, 1)
  run: construct
  play: [farm, "1,0"]
  expect: city[1, 0].top is mint and count(farms) == 1

- name: a city reaches 12 tiles from its Agora, and no further
  covers: [ORI-R34]
  start: end_of_round
  expect: max(cell.x for cell in city) == 12 and min(cell.y for cell in city) == -12

- name: a refill lays one tile, and shows everyone the next of its stack
  covers: [ORI-088, ORI-089]
  given: |
    bare_table
    for one in spare: hide one
    sell(stacks[red], 1)
    let left = count(stacks[blue])
  run: refill_market(blue)
  expect: market_colours == [red, blue] and count(stacks[blue]) == left - 1 and knows(p2, top(stacks[blue]))

- name: a colour that is in the market beside others is not refilled
  covers: [ORI-R35]
  given: |
    bare_table
    sell(stacks[red], 1)
    sell(stacks[blue], 2)
  run: refill_market(blue)
  expect: market_colours == [red, blue]
