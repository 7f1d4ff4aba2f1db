game: {id: case, players: 2}
resources: {wood: {start: 1}, gold: {}, vp: {}}
kinds: {card: {active_in: [hand]}}
components: {card: {charm: {ability: {action: Cash the charm, any_time: true, do: "remove self"}}}}
zones: {hand: {per: player, holds: card, seen_by: owner}, pile: {contains: charm}}
actions:
  sell:
    any_time: true
    do: |
      pay 1 wood
      gain 2 gold
  feast: |
    as next(me):
      may "Pay 2 gold for a VP?":
        pay 2 gold
        gain 1 vp
  burn: |
    choose n in 1..2
    pay 1 wood
  rest: pass
phases: {game: {actions: [feast, burn, rest]}}
scenarios:
  - name: it stands beside any decision, also in another player's turn
    play:
      - {offered: [feast, burn, rest, sell], pick: feast}
      - {asked: p2, offered: ["no", sell], pick: sell}
      - {asked: p2, offered: ["yes", "no"], pick: "yes"}
      - {asked: p2, offered: [feast, rest]}
    expect: p2.vp == 1
  - {name: but not if the move could then not be finished, play: [burn, {offered: [1, 2]}]}
  - {name: the last option is one of its own, run: choose n in 1..2, play: [{pick_last_until: false}], expect: wood == 1}
  - {name: a choice with one option is not interrupted, run: choose n in 1..1, expect: wood == 1}
  - name: a card can grant one
    given: move charm to hand
    run: choose n in 1..2
    play: [{offered: [1, 2, sell, charm], pick: charm}, 2]
    expect: hand is empty
