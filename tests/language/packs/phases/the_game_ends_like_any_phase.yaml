format: 2
phases:
  game:
    turn: |
      at end of game: gain 1 wood
      end game
rules:
  final_bonus: {after: game, do: gain 1 gold}
scenarios:
  - {name: its delayed blocks and abilities still run, expect: p1.wood == 1 and p1.gold == 1 and p2.wood == 0, over: true}
