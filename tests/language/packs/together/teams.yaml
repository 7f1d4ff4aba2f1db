game: {id: case, players: 4, teams: 2}
resources:
  gold: {}
  tricks: {per: team, max: 3}
  hints: {per: table, start: 2, max: 2}
state: {plan: {per: team, start: 0, seen_by: owner}}
kinds: {card: {}}
components: {card: {ace: {}, king: {}}}
zones:
  hand: {per: player, contains: ace, holds: card, seen_by: team}
  chest: {per: team, contains: king, holds: card, seen_by: owner}
scoring:
  lines: {gold: gold, tricks: 10 * tricks, hints: hints}
scenarios:
  - {name: partners sit opposite, run: pass, expect: "me.team == [p1, p3] and opponents == [p2, p4]"}
  - name: a team shares a resource
    run: |
      gain 2 tricks
      as p3: gain 2 tricks
      as p3: pay 1 tricks
      p2.tricks = 9
    expect: p1.tricks == 2 and p4.tricks == 3
  - name: the table shares another
    run: |
      pay 1 hints
      as p2: pay 1 hints
    expect: hints == 0 and p3.hints == 0 and not possible(pay 1 hints)
  - name: both can be set through a player who may be none
    run: |
      let leader = highest(players, seat(it))
      leader.tricks += 1
      leader.plan = 4
      leader.hints -= 1
    expect: p2.tricks == 1 and p2.plan == 4 and hints == 1
  - {name: and state and zones, run: p4.plan = 5, expect: p2.plan == 5 and plan == 0 and chest == p3.chest}
  - name: and secrets
    run: pass
    expect: knows(p3, top(hand)) and not knows(p2, top(hand)) and knows(p3, top(chest)) and not knows(p4, top(chest))
  - name: what each has is added up, and what they share counts once
    given: |
      gold = 1
      p3.gold = 2
      tricks = 1
      p2.gold = 5
    expect: score == 15
    scores: [15, 7, 15, 7]
    winners: [p1, p3]
  - {name: one wins for both, as: p2, run: win, winners: [p2, p4]}
  - {name: any players can win together, run: "win [p1, p2]", winners: [p1, p2]}
  - {name: or nobody, run: "win []", winners: []}
