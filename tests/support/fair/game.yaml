# A small game with tiles, faces, teams, offers, delays and simultaneous choices, for the tests of the tools.
format: 2
game: {id: fair, title: The fair, players: 4, teams: 2}
enums:
  ground: [grass, lane]
  sky: [day, night]
resources:
  wood: {start: 2}
  wool: {start: 1}
  goods: {one_of: [wood, wool]}
  fame: {per: team}
  permits: {per: table, start: 3}
state:
  haste: {per: player, start: 0}
  is_safe: {per: player, start: false}
  pledge: {per: team, start: 0, seen_by: team}
kinds:
  plot: {sides: ground}
  stall: {shaped: true, flips: true}
  beast:
    faces: sky
    active_in: [den]
    fields: {bite: number, feast: effect}
  flag: {}
components:
  plot:
    bend: {sides: [lane, lane, grass, grass], copies: 2}
    fork: {sides: [lane, lane, lane, grass], joins: [[1], [2, 3]], copies: 2}
  stall:
    corner:
      shape: |
        #.
        ##
    bench: {shape: "##"}
  beast:
    shepherd:
      by_face:
        day: {bite: 0, feast: gain 1 wool}
        night: {label: Wolf, bite: 2, feast: gain 1 fame, ability: {after: rest, do: gain 1 wood}}
    owl:
      bite: 1
      feast: |
        at start of my next turn: gain 1 wood
      ability: {action: Sell the owl, any_time: true, active_in: [hand], do: remove self}
zones:
  quarry: {contains: plot}
  yard: {per: player, contains: stall}
  hand: {per: player, contains: beast, seen_by: team}
  den: {per: player, holds: beast}
  camp: {per: team, contains: 2 flag}
boards:
  land: {shape: square, grows: true, holds: plot}
  seams: {shape: edges, of: land, holds: flag}
  pitch: {shape: square, width: 3, height: 2, per: player, holds: stall}
procedures:
  raid:
    takes: {harm: effect}
    do: |
      for victim in opponents where not it.is_safe:
        as victim: harm
  draft: |
    simultaneously:
      choose beast in hand
      move beast to den
    circulate player.hand for player in players
  vow: |
    simultaneously:
      choose n in 0..2 "Pledge how much wood?"
      pay n wood
      pledge = pledge + n
      if possible: pay 1 permits
actions:
  lay: |
    choose cell in land where it is empty
    require quarry is not empty
    let tile = top(quarry)
    rotate tile
    require fits(tile, cell)
    move tile to cell
    may choose edge in cell.features: move top(camp) to edge
  build: |
    choose stall in yard
    rotate stall
    choose cell in pitch where fits(stall, it)
    move stall to cell
    gain 1 + haste fame
  prowl: |
    choose beast in den
    flip beast
    raid:
      if during(raid): lose beast.bite wood
    beast.feast
  trade: |
    choose partner in others
    bargain with partner up to 2 times:
      choose given in assortments(goods, 1) "Offer what?"
      choose wanted in assortments(goods, 1) "Ask for what?"
      propose "{given} for {wanted}"
      give given to partner
      take wanted from partner
  rest: |
    is_safe = true until my next turn
    haste += 1 until end of my next turn
    if fame >= 9: win me.team
  spin:
    any_time: true
    do: |
      pay 1 wool
      gain 1 fame
phases:
  game: {steps: [draft, vow, market]}
  market:
    turns: {each: 3}
    actions: [lay, build, prowl, trade, rest]
scoring:
  lines:
    fame: fame
    pledges: pledge
    lanes: count(seams where it is not empty and me in majority(flatten(it.feature)))
