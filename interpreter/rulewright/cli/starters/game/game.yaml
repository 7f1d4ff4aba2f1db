# A small game to change into yours. After each change, `rulewright lint` and `rulewright test` this folder.
format: 2
game: {id: "$id", title: "$title", players: 2..4}

params:
  rounds: 6
  market_size: 3

resources:
  wood: {start: 1}
  stone: {}
  any: {one_of: [wood, stone]}

kinds:
  building:
    fields:
      cost: bundle
      vp: {type: number, label: VP}
      when_built: effect
    active_in: [village]

components:
  building:
    hut: {cost: 2 wood, vp: 2, copies: 6}
    tower: {cost: 1 wood + 2 stone, vp: 5, copies: 4}
    inn:
      text: When built, gain any resource.
      cost: 3 any
      vp: 3
      copies: 3
      when_built: gain 1 any
    sawmill:
      text: Gathering gives 1 more wood.
      cost: 1 stone
      vp: 1
      copies: 3
      ability: {after: gather, do: gain 1 wood}

zones:
  deck: {contains: building, seen_by: nobody}
  market: {holds: building}
  village: {per: player, holds: building}

actions:
  gather:
    group: main
    do: gain 2 wood or 1 stone
  build:
    group: main
    do: |
      choose building in market "Build what?"
      [price] pay building.cost
      move building to village
      building.when_built
      draw 1 from deck to market

phases:
  setup:
    do: |
      shuffle deck
      draw market_size from deck to market
  game:
    turns: {each: rounds}
    actions: [main]

scoring:
  lines:
    buildings: sum(building.vp for building in village)
  tie_breaks:
    resources: any
