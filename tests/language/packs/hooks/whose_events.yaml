kinds: {card: {active_in: [played]}}
components:
  card:
    badge:
      abilities:
        own: {after: work, do: gain 1 wood}
        theirs: {after: work, by: others, do: gain seat(actor) stone}
        anyones: {after: work, by: anyone, do: gain 1 gold}
        yearly: {after: game, do: gain 10 wood}
zones: {played: {per: player, contains: badge}}
procedures: {work: pass}
scenarios:
  - name: by says which, and each runs as its holder
    as: p2
    run: work
    expect: |
      p2.wood == 1 and p2.stone == 0 and p2.gold == 1
      p1.wood == 0 and p1.stone == 2 and p1.gold == 1
  - {name: a phase is everyone's, expect: p1.wood == 10 and p2.wood == 10}
