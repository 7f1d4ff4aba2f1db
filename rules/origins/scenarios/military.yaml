- name: the track has a start, three spaces between dividers and a final space
  covers: [ORI-100, ORI-106]
  given: bare_table
  run: |
    let tokens_held = [me.superiority]
    repeat 16 times:
      advance(1)
      tokens_held = tokens_held + [me.superiority]
  expect: tokens_held == [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5]

- name: an advance of 2 passes one marker, lands on top of another and wins a token at the divider
  covers: [ORI-103, ORI-104, ORI-106, ORI-X06]
  players: 3
  given: |
    bare_table
    march_to(2)
    as p2: march_to(3)
    as p3: march_to(4)
  run: advance(2)
  expect: army_stack(4) == [p3, p1] and superiority == 1 and vp == 0

- name: crossing two dividers at once wins two tokens
  covers: [ORI-106]
  given: |
    bare_table
    march_to(3)
  run: advance(4)
  expect: strength == 7 and superiority == 2

- name: an advance stops at the final space, which gives 9 VP to each who reaches it
  covers: [ORI-107, ORI-R25]
  given: |
    bare_table
    march_to(15)
    as p2: march_to(16)
  run: advance(3)
  expect: army_stack(16) == [p2, p1] and vp == 9 and superiority == 1

- name: a marker on the final space moves neither forward nor back
  covers: [ORI-108]
  given: |
    bare_table
    march_to(16)
    as p2: march_to(16)
  run: |
    advance(2)
    end_of_round
  expect: army_stack(16) == [p1, p2] and vp == 0 and superiority == 0

- name: the military action may advance and then attack
  covers: [ORI-068, ORI-109, ORI-R22]
  given: |
    bare_table
    march_to(4)
  run: military_action
  play: [{offered: [advance, attack], pick: advance}, {offered: [attack, done], pick: attack}]
  expect: strength == 5 and goods == 1 food and vp == 2

- name: the military action may attack and then advance
  covers: [ORI-068, ORI-109]
  given: |
    bare_table
    march_to(3)
  run: military_action
  play: [attack, {offered: [advance, done], pick: advance}]
  expect: strength == 4 and goods == 1 stone and vp == 1

- name: an attack gives its space's bonus, and a VP for each divider crossed and each weaker marker
  covers: [ORI-110, ORI-111, ORI-112, ORI-X07, ORI-R24]
  players: 4
  given: |
    bare_table
    march_to(7)
    as p2: march_to(7)
    as p3: march_to(5)
    as p4: march_to(8)
    p3.vp = 5
  run: attack
  expect: goods == 1 wisdom and vp == 3 and strength == 7 and p3.vp == 5 and p3.strength == 5

- name: markers on one space are equal, whichever is on top
  covers: [ORI-105, ORI-112]
  given: |
    bare_table
    march_to(4)
    as p2: march_to(4)
  run: |
    for player in players:
      as player: attack
  expect: p1.vp == 1 and p2.vp == 1

- name: an attack from the start space gives nothing to anyone in the stack
  covers: [ORI-101, ORI-102]
  given: bare_table
  run: |
    for player in players:
      as player: attack
  expect: all(player.vp == 0 and player.goods is empty for player in players)

- name: the first space, the final space and a blank space give only the VP
  covers: [ORI-102, ORI-117, ORI-R24]
  given: |
    bare_table
    holding(1 stone)
  run: |
    for space in [1, 4, 16]:
      march_to(space)
      attack
  expect: goods == 1 stone and vp == 1 + 2 + 6

- name: an exchange space turns one basic resource into a Gold, if the attacker wishes
  covers: [ORI-113, ORI-R07, ORI-R24]
  given: |
    bare_table
    holding(3 food)
    march_to(2)
  run: "repeat 2 times: attack"
  play: ["no", "yes"]
  expect: goods == (2 food, 1 gold) and vp == 2

- name: an attacker with nothing to exchange still scores
  covers: [ORI-113]
  given: |
    bare_table
    march_to(10)
  run: attack
  expect: goods is empty and vp == 4

- name: some spaces give a Stone, a Food or a Wisdom
  covers: [ORI-114, ORI-R07]
  given: bare_table
  run: |
    for space in [3, 5, 6, 7]:
      march_to(space)
      attack
  expect: goods == (2 stone, 1 food, 1 wisdom)

- name: some spaces give 1 Gold, and one gives 2
  covers: [ORI-115]
  given: bare_table
  run: |
    for space in [8, 13, 15]:
      march_to(space)
      attack
  expect: goods == 4 gold

- name: some spaces give a basic resource beside the one pictured
  covers: [ORI-116]
  given: bare_table
  run: |
    for space in [9, 11, 12, 14]:
      march_to(space)
      attack
  play: [{refused: [gold], pick: food}, food, food, food]
  expect: goods == (1 stone, 5 food, 1 wisdom, 1 gold)
