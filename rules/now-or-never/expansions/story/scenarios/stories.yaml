- name: reputation starts at 0, and the first chapter is the default
  covers: [NON-298, NON-002, NON-015]
  setup: [zeik]
  expect: all(player.reputation == 0 for player in players) and this_chapter == 1 and items is empty

- name: a chapter has its own stories, and changes the setup
  covers: [NON-297]
  set: {chapter: 2}
  setup: [zeik]
  given: space = map[5, 1]
  expect: all(player.shell == 1 for player in players) and story_here(false) == ch2_b

- name: each hero reads their own story for a letter or a location
  covers: [NON-299, NON-300, NON-X24]
  setup: [zeik]
  given: |
    clean
    space = map[2, 1]
    p2.space = map[10, 1]
    let zeik_a = story_here(false)
    let halia_d = p2.story_here(false)
    space = map[10, 1]
    let zeik_d = story_here(false)
    space = crystal_meteorite.cell
    mission = space
  expect: |
    zeik_a == ch1_a_zeik and halia_d == ch1_d_halia and zeik_d == ch1_d
    story_here(true) == ch1_crystal_meteorite_zeik

- name: digging out the robot with a total of 7 gives its reward, and the token only for income
  covers: [NON-300, NON-301, NON-310, NON-312, NON-X25]
  setup: [zeik]
  chance: [3]
  given: |
    hero_at(map[5, 1])
    put_token(first(every(search_token) where it is old_professor), space)
  run: |
    search
    let before_income = wealth
    produce
  play: [{offered: [ch1_b_1, ch1_b_2], pick: ch1_b_1}, {expect: heart == 10, pick: 4}]
  expect: before_income == (12 coin, 1 tool) and coin == 13 and heart == 6 and token_at(space) is none

- name: a roll of 3 and five hearts make 8, which earns the bonus
  covers: [NON-307, NON-311, NON-X27, NON-X28, NON-X25]
  setup: [zeik]
  chance: [3]
  given: hero_at(map[5, 1])
  run: search
  play: [ch1_b_1, {offered: [0, 1, 2, 3, 4, 5], pick: 5}]
  expect: heart == 5 and wealth == (13 coin, 1 tool, 1 experience)

- name: reprogramming the robot with a total of 8 gives reputation and Robot Y9
  covers: [NON-X26, NON-310, NON-314]
  setup: [zeik]
  chance: [4]
  given: hero_at(map[5, 1])
  run: |
    search
    produce
  play: [ch1_b_2, 4]
  expect: reputation == 2 and robot_y9 in items and wealth == (12 coin)

- name: reprogramming it with a total of 10 adds a tool and one experience
  covers: [NON-X26, NON-311]
  setup: [zeik]
  chance: [4]
  given: hero_at(map[5, 1])
  run: search
  play: [ch1_b_2, 6]
  expect: reputation == 2 and wealth == (10 coin, 1 tool, 1 experience)

- name: a choice must be made before the roll, and a total below the skill gains nothing
  covers: [NON-305, NON-313, NON-R67]
  setup: [zeik]
  chance: [4]
  given: |
    hero_at(map[5, 2])
    die = 1
    mana = 0
  play:
    - move_hero
    - 2
    - "5,1"
    - "no"
    - search
    - {offered: [ch1_b_1, ch1_b_2], expect: die != 4, pick: ch1_b_2}
    - {expect: die == 4, pick: 3}
    - {asked: p2}
  expect: heart == 7 and reputation == 0 and wealth == (10 coin) and token_at(space) is not none

- name: with several players no reward is shown before the choice
  covers: [NON-303]
  setup: [zeik]
  given: hero_at(map[5, 1])
  run: search
  play: [{offered: [ch1_b_1, ch1_b_2], expect: previewed is empty}]

- name: a lone player is shown the rewards of every choice first
  covers: [NON-304]
  players: 1
  set: {game.players: 1}
  setup: [zeik]
  given: hero_at(map[5, 1])
  run: search
  play: [{offered: [ch1_b_1, ch1_b_2], expect: "previewed == [ch1_b_1, ch1_b_2]"}]

- name: a lone player is shown a choice's villagers too
  covers: [NON-304, NON-R69]
  players: 1
  set: {game.players: 1}
  setup: [zeik]
  given: hero_at(map[8, 1])
  run: search
  play: [{offered: [ch1_c_1, ch1_c_2], expect: count(previewed) == 2 and score.best_reputation == 3}]

- name: a choice with a payment needs it, and a failure does not refund it
  covers: [NON-306, NON-R67]
  setup: [namal]
  chance: [1]
  given: |
    hero_at(map[2, 1])
    coin = 1
  run: search
  play: [{offered: [ch1_a_1, ch1_a_2], pick: ch1_a_1}, 0]
  expect: coin == 0 and shell == 0

- name: a choice whose payment I lack is refused
  covers: [NON-306]
  setup: [namal]
  given: |
    hero_at(map[2, 1])
    coin = 0
  run: search
  play: [{refused: [ch1_a_1]}]

- name: a skill test that takes the last heart gives nothing
  covers: [NON-309]
  setup: [zeik]
  chance: [3]
  given: |
    hero_at(map[5, 1])
    heart = 3
  run: search
  play: [ch1_b_1, 3]
  expect: heart == 0 and wealth == (10 coin) and search_tokens is empty

- name: a won story fight gives the reward and the token
  covers: [NON-308, NON-310, NON-312]
  setup: [zeik]
  chance: [3, 3]
  given: hero_at(map[3, 2])
  run: search
  play: [ch1_e_1, again]
  expect: heart == 6 and wealth == (16 coin) and reputation == 2 and count(search_tokens) == 1

- name: a lost story fight gives only the one experience
  covers: [NON-309, NON-308, NON-R52]
  setup: [zeik]
  chance: [3]
  given: |
    hero_at(map[3, 2])
    heart = 2
  run: search
  play: [ch1_e_1]
  expect: heart == 0 and wealth == (10 coin, 1 experience) and reputation == 0 and token_at(space) is not none

- name: Resistance saves a heart of a skill test, which still counts
  covers: [NON-235, NON-R55]
  setup: [zeik]
  chance: [3]
  given: |
    hero_at(map[5, 1])
    move resistance to blue_slots
  run: search
  play: [ch1_b_1, 3]
  expect: heart == 8 and tool == 1

- name: Resistance saves one heart in a whole story fight
  covers: [NON-235, NON-R55]
  setup: [zeik]
  chance: [3, 3]
  given: |
    hero_at(map[3, 2])
    move resistance to blue_slots
  run: search
  play: [ch1_e_1, again]
  expect: heart == 7

- name: a story's villager joins me
  covers: [NON-310]
  setup: [zeik]
  chance: [4]
  given: hero_at(map[8, 1])
  run: search
  play: [ch1_c_1, 3, shell_villager]
  expect: count(unhoused) == 1

- name: a loss of reputation cannot be refused, and the track has two ends
  covers: [NON-314, NON-R69]
  setup: [zeik]
  chance: [3]
  given: |
    hero_at(map[3, 2])
    as p2: gain 20 reputation
  run: |
    search
    let after_story = reputation
    lose 5 reputation
  play: [ch1_e_2, 0]
  expect: after_story == -1 and reputation == -2 and p2.reputation == 10

- name: five reputation score the 2 points of the space before, and the most scores 3 more
  covers: [NON-315, NON-X29, NON-317, NON-R69]
  setup: [zeik]
  given: |
    clean
    reputation = 5
    p2.reputation = 2
  expect: |
    score.reputation == 2 and score.best_reputation == 3
    p2.score.reputation == 1 and p2.score.best_reputation == 0

- name: negative reputation scores its value, and all who tie for the most score 3
  covers: [NON-316, NON-317, NON-R69]
  players: 3
  setup: [zeik]
  given: |
    clean
    reputation = -1
    p2.reputation = -2
    p3.reputation = -1
  expect: |
    (player.score.reputation for player in players) == [-1, -2, -1]
    (player.score.best_reputation for player in players) == [3, 0, 3]

- name: a story can start a mission, which only its owner can search
  covers: [NON-318, NON-319]
  setup: [zeik]
  chance: [4]
  given: hero_at(map[10, 1])
  run: |
    search
    space = crystal_meteorite.cell
    p2.space = space
    let theirs = true
    as p2: theirs = possible(search_mission) or possible(search)
  play: [ch1_d_1, 0]
  expect: mission == crystal_meteorite.cell and possible(search_mission) and not theirs

- name: a finished mission is removed, and gives a token from the box for income
  covers: [NON-320, NON-321, NON-318]
  setup: [namal]
  chance: [4]
  given: |
    hero_at(crystal_meteorite.cell)
    mission = space
  run: search_mission
  play: [ch1_crystal_meteorite_2, 0]
  expect: mission is none and count(search_tokens) == 1 and count(search_box) == 3 and wealth == (11 coin, 1 crystal)

- name: a story can move the mission on
  covers: [NON-320]
  setup: [namal]
  chance: [4]
  given: |
    hero_at(crystal_meteorite.cell)
    mission = space
  run: search_mission
  play: [ch1_crystal_meteorite_1, 3]
  expect: mission == monument.cell

- name: a story can say to discard the token
  covers: [NON-321]
  setup: [zeik]
  chance: [4]
  given: |
    hero_at(monument.cell)
    mission = space
  run: search_mission
  play: [ch1_monument_2, 0]
  expect: mission is none and search_tokens is empty and coin == 14

- name: a failed mission stays
  covers: [NON-R68]
  setup: [zeik]
  chance: [1]
  given: |
    hero_at(monument.cell)
    mission = space
  run: search_mission
  play: [ch1_monument_2, 0]
  expect: mission == monument.cell and search_tokens is empty

- name: a mission on a search token leaves the choice of the two, and an empty box gives no token
  covers: [NON-R68]
  setup: [zeik]
  chance: [4]
  given: |
    hero_at(monument.cell)
    move monument to map[3, 2]
    mission = monument.cell
    remove search_box
  run: take_hero_action(1)
  play:
    - "3,2"
    - "no"
    - {offered: [visit, search, search_mission, finish], pick: search_mission}
    - ch1_monument_1
    - 4
    - shell_villager
  expect: mission is none and search_tokens is empty and token_at(space) is not none

- name: the Metal Hound's token gives only income
  covers: [NON-R54, NON-301]
  setup: [zeik]
  given: |
    clean
    move metal_hound to played_quests
    put_token(first(every(search_token) where it is old_professor), map[10, 4])
  play: [metal_hound, "10,4"]
  expect: experience == 0 and count(search_tokens) == 1

- name: the buried robot takes a skill of 6 to dig out and of 8 to reprogram
  covers: [NON-X25, NON-X26]
  setup: [zeik]
  expect: ch1_b_1.skill == 6 and ch1_b_2.skill == 8

- name: a roll that already earns the bonus costs no heart
  covers: [NON-307, NON-R67]
  setup: [zeik]
  chance: [4]
  given: clean
  run: let total = skill_test(1)
  expect: total == 4 and heart == 10

- name: a hero may heal after the roll of a skill test, to have more hearts to add
  covers: [NON-R01, NON-307]
  setup: [zeik]
  chance: [4]
  given: |
    clean
    move life_candle to played_quests
    heart = 2
  run: skill_test(6)
  play: [{offered: [0, 1, 2, life_candle], pick: life_candle}, {offered: [0, 1, 2, 3, 4], pick: 2}]
  expect: heart == 6

- name: a player who is short of coins for a story's choice may sell first
  covers: [NON-306, NON-R01]
  setup: [namal]
  given: |
    hero_at(map[2, 1])
    coin = 0
    tool = 1
  run: search
  play: [sell, one_tool, {offered: [ch1_a_1, ch1_a_2]}]

- name: a story with no reputation in it changes none
  covers: [NON-310, NON-314]
  setup: [zeik]
  given: clean
  run: conclude(ch1_b_1, false)
  expect: reputation == 0 and wealth == (12 coin, 1 tool) and unhoused is empty

- name: each space of the reputation track scores the nearest points printed at or below it
  covers: [NON-315, NON-316, NON-R69]
  setup: [zeik]
  given: let points = [0]
  run: |
    for space in -2..10:
      reputation = space
      points += [score.reputation]
  expect: points == [0] + [-2, -1, 0, 0, 1, 1, 2, 2, 4, 4, 6, 6, 9]

- name: Resistance saves nothing against an enemy on the map
  covers: [NON-R55]
  setup: [zeik]
  chance: [1]
  given: |
    clean
    move resistance to blue_slots
  run: combat(1, 3)
  expect: heart == 7

- name: with the param off, a failed mission is over
  covers: [NON-R68]
  set: {failed_missions_stay: false}
  setup: [zeik]
  chance: [1]
  given: |
    hero_at(monument.cell)
    mission = space
  run: search_mission
  play: [ch1_monument_2, 0]
  expect: mission is none and search_tokens is empty

- name: a mission token is reason enough to ask for a board action, for its owner and on its space
  covers: [NON-R02]
  setup: [zeik]
  given: |
    hero_at(map[5, 3])
    p2.space = space
    mission = space
  expect: has_board_action and not p2.has_board_action

- name: a choice whose payment takes the last heart ends the turn before the roll
  covers: [NON-133]
  set: {components.story_choice.ch1_b_1.payment: 2 heart}
  setup: [zeik]
  given: |
    hero_at(map[5, 1])
    heart = 2
  run: search
  play: [ch1_b_1]
  expect: heart == 0 and die == 0 and search_tokens is empty
