- name: an idea goes to a region with no card, with the tile's number of citizens
  covers: [INV-105, INV-106, INV-107, INV-R09]
  given: |
    known_table
    move [plough, cart] to hand
    lay_idea(bread, map[region_1], p2)
  run: present_idea
  play: [plough, {refused: [region_1], pick: region_4}, {offered: [1, 2], pick: 1}, culture]
  expect: |
    card_in(map[region_4]) == plough and not plough.invented and owned(me, map[region_4].presenters) == 2
    at_home == [0, 2, 1] and count(academy) == 1 and count(hand) == 1

- name: other types and exhausted Specialists cannot present
  covers: [INV-106, INV-R24]
  given: |
    known_table
    move [plough, cart] to hand
    staff(1, 3, 0, 0)
    draw 2 from reserve to exhausted[technology]
  run: present_idea
  play: [{offered: [plough], pick: plough}, {offered: [region_1, region_2, region_3, region_6]}]

- name: two ideas are presented before any is replaced, and the offer is refilled last
  covers: [INV-108, INV-109, INV-110, INV-R08, INV-R53]
  given: |
    known_table
    move [plough, cart] to hand
  run: take_turn
  play:
    - present_space
    - plough
    - region_6
    - 0
    - "yes"
    - cart
    - region_1
    - 0
    - {offered: [irrigation, glass, chariot, caravan], pick: irrigation}
    - {offered: [glass, chariot, caravan], pick: caravan}
  expect: |
    count(hand) == 2 and irrigation in hand and caravan in hand
    (card for card in idea_offer) == [glass, chariot, market] and top(top_idea) == sundial

- name: inventing needs a presented idea whose milestone I can reach
  covers: [INV-111, INV-112, INV-113, INV-115, INV-116]
  given: |
    known_table
    staff(3, 3, 3, 0)
    post_diplomat(p1, herding)
    move language to milestone_discard
    lay_idea(plough, map[region_1], p2)
    lay_idea(horse_riding, map[region_2], p2)
    lay_idea(bread, map[region_3], p1)
    lay_idea(storytelling, map[region_4], p2)
    lay_idea(painted_vase, map[region_5], p1)
    lay_idea(sundial, map[region_6], p1)
    lay_invention(sickle, map[region_7], p2, p2)
  run: invent
  play: [{offered: [region_1, region_2, region_3, region_4]}]

- name: an opponent's milestone is open once its era is past, or to my diplomat
  covers: [INV-113, INV-114, INV-116, INV-R33]
  players: 4
  given: |
    known_table
    era = 3
    staff(3, 3, 3, 0)
    as p3: jump_to(bronze)
    as p4: jump_to(coinage)
    post_diplomat(p1, coinage)
    lay_idea(painted_vase, map[region_1], p2)
    lay_idea(sundial, map[region_2], p2)
    lay_idea(market, map[region_3], p2)
    lay_idea(banknote, map[region_4], p2)
  run: invent
  play: [{offered: [region_1, region_3]}]

- name: inventing places a Specialist, exhausts the extras and flips the card
  covers: [INV-117, INV-118, INV-119, INV-120, INV-121]
  given: |
    known_table
    jump_to(geometry)
    lay_idea(cathedral, map[region_1], p2)
    staff(0, 2, 0, 1)
  run: invent
  play: [region_1, 0, 0, 1]
  expect: |
    cathedral.invented and owned(me, map[region_1].inventors) == 1 and hopes == [0, 0, 1]
    worn_out == [0, 1, 1] and at_home == [0, 0, 0] and academy is empty

- name: the inventor cannot also be the extra Specialist
  covers: [INV-119, INV-R26]
  given: |
    known_table
    post_diplomat(p1, pottery)
    lay_idea(glass, map[region_1], p2)
    staff(3, 1, 3, 0)
  run: tell "Glass needs two artisans."
  expect: not possible(invent)

- name: innovating another's invention gives a Specialist, and its chain action for a token
  covers: [INV-122, INV-123, INV-124, INV-125, INV-079]
  given: |
    known_table
    chain_token = 2
    lay_invention(granary, map[region_1], p1, p2)
    lay_invention(sickle, map[region_2], p2, p1)
    lay_idea(bread, map[region_3], p2)
    lay_invention(loom, map[region_4], p2, p2)
  run: innovate
  play: [{offered: [region_1, region_4], pick: region_1}, 1, {offered: [granary, "no"], pick: granary}]
  expect: |
    owned(me, map[region_1].innovators) == 1 and at_home == [2, 1, 1] and count(academy) == 1 and count(reserve) == 21
    influence == 3 and chain_token == 1

- name: innovating with no token or reserve gives nothing, and fills the only space
  covers: [INV-125, INV-R25, INV-R26]
  given: |
    known_table
    lay_invention(granary, map[region_1], p2, p2)
    move reserve to map[region_7]
  run: innovate
  play: [region_1, 0]
  expect: at_home == [0, 1, 1] and influence == 1 and not possible(innovate)

- name: only an invention on which I have a role can be shared
  covers: [INV-126, INV-127]
  given: |
    known_table
    lay_invention(bread, map[region_1], p1, p2)
    lay_invention(sickle, map[region_2], p2, p1)
    lay_invention(loom, map[region_3], p2, p2)
    move top(reserve) to map[region_3].innovators
    lay_invention(granary, map[region_4], p2, p2)
    populate(p1, map[region_4], 2)
    lay_idea(plough, map[region_5], p1)
  run: share
  play: [{offered: [region_1, region_2, region_3]}]

- name: sharing rewards the presenter, the inventor and the innovator
  covers: [INV-128, INV-129, INV-130, INV-131, INV-132]
  players: 3
  given: |
    known_table
    lay_invention(sword, map[region_4], p2, p3)
    move top(reserve) to map[region_4].innovators
  run: share
  play: [region_4, done]
  expect: |
    p2.vp == 6 and vp == 0 and p3.vp == 0 and sword in p3.inventions and map[region_4].card_slot is empty
    (owned(who, map[region_4]) for who in players) == [2, 2, 1] and count(reserve) == 22
    map[region_4].presenters is empty and map[region_4].inventors is empty and map[region_4].innovators is empty

- name: the sharer takes the region's wealth tile, or else a wild aspiration
  covers: [INV-133, INV-R26]
  given: |
    known_table
    on_track(culture, [1])
    lay_invention(bread, map[region_2], p1, p1)
    lay_invention(sickle, map[region_3], p1, p2)
  run: |
    share
    share
  play: [region_2, {offered: [wealth, aspiration, done], pick: wealth}, region_3, aspiration]
  expect: |
    count(progress_track) == 2 and last(progress_track) is wealth_b and count(map[region_2].wealth_pile) == 1 and wild_aspirations == 1
    vp == 4 and bread in inventions and owned(me, map[region_2]) == 2

- name: a letter that I own, built or not, cannot be taken again
  covers: [INV-134, INV-104, INV-R19]
  given: |
    known_table
    move top(map[region_1].wealth_pile) to progress_track
    move top(map[region_2].wealth_pile) to progress_grid[1, 1]
    lay_invention(bread, map[region_1], p1, p1)
    lay_invention(sickle, map[region_2], p1, p1)
  run: |
    share
    share
  play: [region_1, {refused: [wealth], pick: done}, region_2, {refused: [wealth], pick: done}]

- name: a wealth tile displaces an aspiration, but never a tile
  covers: [INV-135, INV-R20]
  given: |
    known_table
    on_track(culture, [1, 2, 3])
    aspire(economy)
    lay_invention(bread, map[region_1], p1, p1)
    lay_invention(sickle, map[region_2], p1, p1)
  run: |
    share
    share
    convert_aspirations
  play: [region_1, wealth, region_2, {refused: [wealth], pick: done}]
  expect: count(progress_track) == 4 and last(progress_track) is wealth_a and hopes == [0, 0, 0]

- name: the sharer takes at most one reward, and may take none
  covers: [INV-133]
  given: |
    known_table
    lay_invention(bread, map[region_1], p1, p1)
    lay_invention(sickle, map[region_2], p1, p1)
  run: |
    share
    share
  play: [region_1, {offered: [wealth, aspiration, done], pick: aspiration}, done]
  expect: wild_aspirations == 1 and progress_track is empty

- name: a presented idea is replaced only once
  covers: [INV-109, INV-R53]
  given: |
    known_table
    ideas_to_replace = 1
  run: |
    replace_ideas
    replace_ideas
  play: [glass]
  expect: count(hand) == 1 and ideas_to_replace == 0
