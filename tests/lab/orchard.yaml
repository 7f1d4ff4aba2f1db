# A fair game: the seats are alike and so are the cards. A high roll earns both points and a card, so those who are ahead
# take more of every card, as in a real game.
format: 2
game: {id: orchard, title: Orchard, players: 2..4}
params:
  wasted_draws: 0
  windfall_before: {value: false, help: "One time in ten the first seat gets a sure win: 55% for two players."}
  windfall_after: {value: false, help: "The same at the end, which leaves the rest of the game as it was."}
  head_start: 0
  second_start: 0
resources:
  vp: {}
kinds:
  tree:
    fields:
      worth: {type: number, default: 2}
      price: {type: number, default: 0}
components:
  tree: {apple: {}, pear: {}, plum: {}, cherry: {}, quince: {}, fig: {}, peach: {}, medlar: {}}
zones:
  nursery: {contains: tree}
  garden: {per: player, holds: tree}
procedures:
  windfall: |
    let luck = roll(10)
    if luck == 1:
      as players[1]: gain 100 vp
phases:
  setup:
    do: |
      repeat wasted_draws times:
        roll(6)
      if windfall_before: windfall
      as players[1]: gain head_start vp
      as players[2]: gain second_start vp
  game:
    steps: [seasons, harvest]
  seasons:
    turns: {each: 2}
    turn: |
      let crop = roll(6)
      gain crop vp
      if crop >= 3:
        choose tree in nursery where it.price <= vp "Plant which tree?"
        move tree to garden
  harvest:
    do: |
      if windfall_after: windfall
scoring:
  lines:
    crops: vp
    trees: sum(tree.worth for tree in garden)
