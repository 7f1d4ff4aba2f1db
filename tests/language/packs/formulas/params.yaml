params:
  rounds: 2 * base
  base: {value: 4 if player_count == 2 else 3, help: A number.}
scenarios:
  - {name: use each other in any order, run: pass, expect: rounds == 8}
  - {name: follow the player count, players: 3, run: pass, expect: rounds == 6}
  - {name: follow a setting, set: {base: 1}, run: pass, expect: rounds == 2}
