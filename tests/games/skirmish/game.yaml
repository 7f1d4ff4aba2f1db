# A small game with each part of the language that every tool has to know about. It must lint clean.
format: 2
game: {id: skirmish, title: Skirmish, players: 2}

params:
  camp: map[ford]

resources:
  coin:
    start: 2
    max: 6
    exchanges:
      timber: {pay: 1 beam, covers: 3, only_if: during(recruit)}
  beam: {start: 1}
  vp: {}

state:
  front: {type: cell, start: "map[mill]"}

kinds:
  pawn: {}
  card: {fields: {target: cell}}
  unit: {parent: card, active_in: [field], state: {wounds: 0}}
  trick: {parent: card, active_in: [hand]}

components:
  pawn:
    scout: {copies: 6}
  unit:
    bard:
      target: map[mill]
      copies: 2
      ability: {after: destroy, by: anyone, when: caused_by(flood), do: gain 1 vp}
    banker:
      target: map[town]
      ability: {after: recruit, do: coin += coin}
    herald:
      target: map[ford]
      abilities:
        mourn: {after: destroy, by: anyone, other_than_this: true, do: gain 1 coin}
        cheer: {after: recruit, do: gain 1 coin}
    scribe:
      target: map[town]
      ability: {after: gain, by: anyone, when: cause is bard, limit: 1 per turn, do: gain 1 beam}
  trick:
    ambush:
      target: map[ford]
      copies: 2
      ability: {after: recruit, by: others, optional: true, do: gain 1 vp}

zones:
  deck: {contains: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
  field: {per: player, holds: unit}
  graves: {holds: card}
  home: {per: player, contains: 2 scout}

boards:
  map:
    shape: graph
    holds: pawn
    links: {mill: [ford], ford: [town], town: []}

procedures:
  destroy:
    takes: {victim: unit}
    do: move victim to graves

actions:
  recruit: |
    choose card in hand where it is unit
    pay 3 coin
    move card to field
    card.wounds = 1
  flood: |
    require next(me).field is not empty
    at once:
      for victim in next(me).field where it.wounds > 0: destroy(victim)
  march: |
    choose card in hand
    choose pawn in home
    move pawn to (camp if card.id == ambush else card.target)
    tell "{me} marches on {front}."
    front = card.target
  pair: |
    choose a in hand
    choose b in hand where it != a and it.id == a.id
    move [a, b] to graves
    tell "{me} shows two of {a.label}."
    gain 2 vp
  work: gain 2 coin

phases:
  setup:
    do: shuffle deck
    turn: draw 3 from deck to hand
  game:
    turns: {each: 5}
    actions: [recruit, flood, march, pair, work]

scoring:
  lines: {vp: vp, at_the_front: count(mine(front))}
