state: {trace: {type: list of number}}
kinds: {card: {active_in: [played]}}
components:
  card:
    badge:
      abilities:
        b: {after: work, by: anyone, do: "trace += [10 * seat(me) + 2]"}
        a: {after: work, by: anyone, do: "trace += [10 * seat(me) + 1]"}
        z: {after: work, by: anyone, priority: -1, do: "trace += [seat(me)]"}
zones: {played: {per: player, contains: badge}}
procedures: {work: pass}
scenarios:
  - name: priority, then seat from the actor, then as each holder picks
    players: 3
    as: p2
    run: work
    play:
      - {asked: p2, offered: [badge.a, badge.b], pick: badge.b}
      - {asked: p3, pick: badge.a}
      - {asked: p1, pick: badge.b}
    expect: trace == [2, 3, 1, 22, 21, 31, 32, 12, 11]
  - name: with fixed_order, by id
    players: 3
    as: p2
    set: {kinds.card.fixed_order: true}
    run: work
    expect: trace == [2, 3, 1, 21, 22, 31, 32, 11, 12]
