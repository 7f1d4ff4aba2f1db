# Scenarios for docs/recipes.md. Each `##` line starts those of the recipe with that heading.

## Worker placement
- name: a space is blocked until the workers come home, and the palace needs its price
  play:
    - {asked: p1, offered: [mint, stall, shrine], pick: mint}
    - {asked: p2, offered: [stall, shrine], pick: shrine}
    - {asked: p1, offered: [stall, palace], pick: stall}
    # The second player cannot afford the palace, which is all that is left.
    - {asked: p1, offered: [mint, stall, shrine, palace], pick: palace}
    - asked: p2
  expect: p1.vp == 5 and p1.coins == 3 and p2.vp == 1 and count(p2.home) == 2

## A sliding market
- name: a tile costs its space, and those behind it slide down
  given: |
    move market.pieces to pile
    for space in market: move first(pile where it.worth == [1, 3, 5, 1][space.x]) to space
    move first(pile where it is manor) to pile
    coins = 3
  run: buy
  play: [{offered: [1, 2, 3], pick: 2}]
  expect: |
    coins == 1 and vp == 3
    (tile.worth for tile in market.pieces) == [1, 5, 1, 3]

## Drafting
- name: a pick is secret until all have picked, and the rest go to the left
  players: 3
  given: |
    move p1.hand + p2.hand + p3.hand to deck
    shuffle deck
    move (deck where it is ruby) + first(deck where it is pearl, 1) to p1.hand
    move first(deck where it is pebble, 3) to p2.hand
    move deck where it is pearl to p3.hand
  play:
    - ruby
    - {asked: p2, expect: p1.kept is empty and p1.vp == 0, pick: pebble}
    - pearl
    - {asked: p1, offered: [pearl], expect: p2.knows(top(p1.kept)), pick: pearl}
    - {asked: p2, offered: [ruby, pearl]}
  expect: p1.vp == 4 and p2.vp == 1 and p3.vp == 2

## A sealed bid
- name: only the highest bidder pays, and the earliest seat wins a tie
  players: 3
  play: [1, 4, 4, 0, {asked: p2, offered: [0, 1]}]
  expect: |
    (player.coins for player in players) == [5, 1, 5]
    (player.vp for player in players) == [0, 3, 0]

## An open auction
- name: bids rise, who drops out stays out, and the last bidder pays
  players: 3
  play:
    - raise
    - 2
    - {asked: p2, pick: drop_out}
    - raise
    - {asked: p3, offered: [3, 4, 5], pick: 3}
    - raise
    - 4
    - {asked: p3, pick: drop_out}
    - asked: p1
  expect: p1.vp == 3 and p1.coins == 1 and p3.coins == 5 and price == 0
- name: without a bid there is no sale
  play: [drop_out, drop_out, {asked: p1}]
  expect: p1.vp + p2.vp == 0
- name: the last player may bid after the others have dropped out
  play: [drop_out, raise, 1, {asked: p1}]
  expect: p2.vp == 3 and p2.coins == 4

## Offers between players
- name: a counter-offer is accepted
  given: p2.vp = 1
  run: haggle
  play:
    - 1 coins
    - 1 vp
    - {asked: p2, pick: counter}
    - {asked: p2, pick: 1 vp}
    - 2 coins
    - {asked: p1, offered: [accept, refuse], pick: accept}
  expect: p1.coins == 3 and p1.vp == 1 and p2.coins == 7 and p2.vp == 0
- name: without a deal the player takes a coin
  given: p2.vp = 1
  run: haggle
  play: [2 coins, 1 vp, refuse]
  expect: p1.coins == 6 and p2.vp == 1

## Trick-taking
- name: players follow suit, and the highest of that suit leads next
  players: 3
  given: |
    move p1.hand + p2.hand + p3.hand to deck
    move [sun_1, moon_1] to p1.hand
    move [sun_2, moon_2] to p2.hand
    move [moon_3, moon_4] to p3.hand
  play:
    - sun_1
    - {offered: [sun_2], pick: sun_2}
    - {offered: [moon_3, moon_4], pick: moon_4}
    - {asked: p2, pick: moon_2}
    - pick_first_until: false
  scores: [0, 1, 1]

## Deck building
- name: the discards are shuffled in only once the deck has run out
  given: let rest = (card for card in deck)
  play:
    - {expect: coins == 8 and count(deck) == 2, pick: statue}
    - asked: p2
  expect: |
    coins == 2 and count(hand) == 3 and count(deck) == 3 and discards is empty
    all(card in hand for card in rest)
    any(card is statue for card in hand + deck)

## Once-per-round abilities
- name: each ability works once, and again in the next round
  play:
    - {asked: p1, pick: patron}
    # The first player's two turns of work are taken without asking, as nothing else is left.
    - {asked: p2, expect: p1.coins == 6 and p1.vp == 1, pick: patron}
    - {asked: p1, expect: p1.coins == 7, pick: patron}
    - asked: p2
  expect: p1.coins == 8 and p1.vp == 2

## Attacks and reactions
- name: a shield stops the attack for its holder alone
  players: 3
  play:
    - thief
    - {asked: p2, pick: shield}
    - {asked: p3, pick: "no"}
    - {asked: p2, offered: [thief, slander, "no"]}
  expect: (player.coins for player in players) == [5, 5, 3]

## Two-sided pieces
- name: an upgraded building yields what its other face shows
  play: [upgrade, shrine, produce, {asked: p2}]
  expect: p1.vp == 3 and p1.coins == 1 and p2.vp == 1 and p2.coins == 6

## Tiles and features
- name: a road scores when its last end is closed
  play:
    - straight
    - "0,-1"
    - {asked: p2, expect: p1.vp == 0, pick: dead_end}
    - "0,-2"
    - asked: p1
  expect: p2.vp == 3 and top(land[0, -2]).rotation == 2

## Polyominoes
- name: a patch goes only where all of it fits
  given: move first(basket where it is bar) to quilt[1, 2]
  run: sew
  play: [bar, 0, {offered: ["1,1", "2,1", "1,3", "2,3"], pick: "2,3"}]
  scores: [6, 0]

## Walls
- name: a wall blocks a step, and the last way out stays open
  play:
    - build
    - "1,1:e"
    - {asked: p2, pick: build}
    - {refused: ["1,1:e", "1,1:s"], pick: "1,2:s"}
    - step
    - asked: p2
  expect: runner.cell == maze[1, 2]

## Area majority
- name: ties share their places, and an absent player scores nothing
  players: 3
  run: |
    draw 2 from p1.supply to map[coast]
    draw 1 from p2.supply to map[coast]
    draw 1 from p3.supply to map[coast]
    draw 1 from p1.supply to map[plain]
    draw 1 from p2.supply to map[plain]
    draw 1 from p3.supply to map[hills]
  scores: [10, 5, 7]

## Set collection
- name: five alike score as four do, and a full set scores five
  run: |
    move first(bazaar where it.spice is pepper, 5) to cart
    move first(bazaar where it.spice is clove, 2) to cart
    move first(bazaar where it.spice is saffron) to cart
    move first(bazaar where it.spice is clove, 3) to p2.cart
  expect: score.alike == 10 + 3 + 1 and score.full_sets == 5
  scores: [19, 6]

## Turn order by a track
- name: the furthest marker goes first, and on one space the top one
  players: 3
  play:
    - {asked: p1, pick: work}
    - {asked: p2, pick: advance}
    - {asked: p3, pick: advance}
    - {asked: p3, pick: work}
    - {asked: p2, pick: work}
    - asked: p1

## An end trigger with a last round
- name: the round is played out, and one more follows
  given: |
    p1.vp = 3
    p1.coins = 8
  play:
    - {asked: p1, pick: build}
    - {asked: p2, pick: earn}
    - {asked: p1, pick: earn}
    - {asked: p2, pick: build}
  over: true
  scores: [6, 3]

## Simultaneous choices
- name: those who meet share, and nobody knows beforehand
  players: 3
  play:
    - quarry
    - {asked: p2, expect: p1.went_to is none, pick: mill}
    - quarry
    - asked: p1
  expect: (player.vp for player in players) == [3, 4, 3]

## An action at any time
- name: a guest pawns a VP to pay for the feast
  given: p2.vp = 1
  play:
    - {asked: p1, offered: [work, feast], pick: feast}
    - {asked: p2, offered: ["no", pawn], pick: pawn}
    - {asked: p2, pick: "yes"}
    - asked: p2
  expect: p2.vp == 3 and p2.coins == 2

## Effects that last or come later
- name: an investment pays a turn later, and a guard lasts as long
  play:
    - {asked: p1, pick: invest}
    - {asked: p2, expect: p1.vp == 0, pick: guard}
    - {asked: p1, expect: p1.vp == 3, offered: [invest, guard], pick: invest}
    - {asked: p2, expect: not p2.is_guarded}

## Teams
- name: partners share a fund, and score together
  players: 4
  play:
    - donate
    - donate
    - donate
    - {asked: p4, refused: [build], pick: earn}
    - {asked: p1, pick: build}
    - pick_first_until: false
  scores: [4, 0, 4, 0]
  winners: [p1, p3]

## Co-operative play
- name: all win together
  chance: [1, 1, 1, 1, 1, 1, 1, 1]
  play: [build, build, build, bail, build, bail, bail, bail]
  winners: [p1, p2]
- name: too little is built
  chance: [1, 1, 1, 1, 1, 1, 1, 1]
  play: [build, build, build, bail, bail, bail, bail, bail]
  winners: []
- name: the flood ends it at once
  chance: [3, 3]
  play: [build, build]
  over: true
  winners: []

## An automaton that can win
- name: the baron beats players who only earn
  play: [{pick_last_until: false}]
  expect: baron.score == 8 and baron.coins == 5
  winners: []
- name: a player can beat him
  play: [buy, wood, earn, earn, earn, earn, buy, hill, earn]
  winners: [p1]
