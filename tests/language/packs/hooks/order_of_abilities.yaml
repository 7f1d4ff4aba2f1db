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
  - name: priority, then seat from the actor, then id
    players: 3
    as: p2
    run: work
    expect: trace == [2, 3, 1, 21, 22, 31, 32, 11, 12]
