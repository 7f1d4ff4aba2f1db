- name: a first building comes from the border and goes on the bottom row
  covers: [NON-082, NON-083, NON-085, NON-091, NON-X06]
  setup: [zeik]
  given: |
    clean
    lay_out_grid
  run: build
  play: [garden_house, {offered: ["1,4", "2,4", "3,4", "4,4"], pick: "2,4"}]
  expect: wealth == (5 coin, 1 shell) and town[2, 4].top is garden_house and building_grid[5, 1] is empty

- name: the first tile is any of the fourteen on the border
  covers: [NON-083]
  setup: [zeik]
  given: |
    clean
    coin = 30
    lay_out_grid
  run: build
  play:
    - {offered: [demon_lab, crystal_lab, workshop, building_hq, garden_house, inn, school, snail_building, toolmakers_home, bottlery, demon_archive, crystal_mine, gem_study, infirmary, "no"]}

- name: each plot of the surface's bottom row gives a shell
  covers: [NON-091, NON-088]
  setup: [zeik]
  given: clean
  expect: all(town[column, 4].bonus == 1 shell for column in 1..4)

- name: a tile taken from a side opens three others, and none changes place
  covers: [NON-084, NON-X03, NON-038, NON-086, NON-R29]
  setup: [zeik]
  given: |
    clean
    coin = 30
    lay_out_grid
    let before = building_grid.pieces
  run: |
    build
    build
  play:
    - workshop
    - "2,4"
    - {offered: [crystal_lab, building_hq, market_hall, "no", sell], pick: market_hall}
    - {offered: ["1,4", "3,4", "2,3", sell], pick: "2,3"}
  expect: building_grid.pieces == before - town.pieces and building_grid[3, 1] is empty and building_grid[3, 2] is empty

- name: a tile taken from a corner opens two others
  covers: [NON-084, NON-X03]
  setup: [zeik]
  given: |
    clean
    coin = 30
    lay_out_grid
  run: |
    build
    build
  play: [demon_lab, "2,4", {offered: [crystal_lab, inn, "no", sell]}]

- name: a plot gives its tool, and a book icon one book
  covers: [NON-088, NON-092, NON-090, NON-201, NON-087]
  setup: [zeik]
  given: |
    clean
    lay_out_grid
    move first(building_grid.pieces where it is garden_house) to town[1, 4]
  run: |
    build
    produce
  play: [school, "1,3"]
  expect: wealth == (8 coin, 1 book, 1 tool)

- name: a surcharge is paid on top of the price
  covers: [NON-089, NON-093, NON-087]
  setup: [zeik]
  given: |
    clean
    lay_out_grid
    move first(building_grid.pieces where it is inn) to town[3, 3]
  run: build
  play: [snail_building, "3,2"]
  expect: wealth == (5 coin)

- name: a plot whose surcharge cannot be paid is refused, whatever it would give
  covers: [NON-089, NON-R30]
  setup: [zeik]
  given: |
    clean
    lay_out_grid
    move first(building_grid.pieces where it is inn) to town[1, 2]
    coin = 4
  run: build
  play: [snail_building, {refused: ["1,1"]}]

- name: the Building HQ takes a coin off later buildings, but not off the fee
  covers: [NON-193, NON-R30]
  setup: [zeik]
  given: |
    clean
    staff([old_builder])
    lay_out_grid
    move first(building_grid.pieces where it is building_hq) to town[1, 4]
  run: pay_specialist
  play: [old_builder, garden_house, "2,4"]
  expect: coin == 10 - 2 - 4

- name: the Building HQ costs its full price
  covers: [NON-193]
  setup: [zeik]
  given: |
    clean
    lay_out_grid
  run: build
  play: [building_hq, "2,4"]
  expect: coin == 6

- name: a tile cannot be swapped with itself
  covers: [NON-R31]
  setup: [zeik]
  given: |
    clean
    lay_out_grid
  run: swap_tiles
  play: [inn, {refused: [inn], pick: school}]
  expect: building_grid[1, 2].top is school and building_grid[5, 2].top is inn

- name: a grid has five columns and four rows
  covers: [NON-037]
  setup: [zeik]
  expect: count(building_grid.columns) == 5 and count(building_grid.rows) == 4

- name: a grid that has lost four tiles can offer six
  covers: [NON-X04, NON-084]
  setup: [zeik]
  given: |
    clean
    coin = 30
    lay_out_grid
    for column in 1..3: move building_grid[column + 1, 1].top to town[column, 4]
    move building_grid[2, 2].top to town[4, 4]
  run: build
  play: [{offered: [demon_lab, garden_house, inn, market_hall, town_hall, shell_beach, "no"]}]

- name: the Building HQ makes a tile of 1 coin free
  covers: [NON-R30]
  set: {components.building.snail_building.price: 1}
  setup: [zeik]
  given: |
    clean
    lay_out_grid
    move first(building_grid.pieces where it is building_hq) to town[1, 4]
    remove building_grid[1, 2].top
    coin = 0
  run: build
  play: [snail_building, "2,4"]
  expect: coin == 0 and count(town.pieces) == 2
