enums: {colour: [red, blue]}
zones: {hand: {per: player, contains: 2 disc}, piles: {by: colour}}
boards: {grid: {shape: square, width: 2, height: 2}}
scenarios:
  - name: of each type
    run: |
      choose a in colour
      choose b in players
      choose c in [1 wood, 2 stone]
      choose d in grid
      choose e in grid.columns
      choose f in [hand, p2.hand, piles[red]]
      choose g in [true, false]
      move top(hand) to d
      choose h in every(disc)
    play:
      - {offered: [red, blue], pick: red}
      - {offered: [p1, p2], pick: p2}
      - {offered: [1 wood, 2 stone], pick: 1 wood}
      - {offered: ["1,1", "2,1", "1,2", "2,2"], pick: "2,1"}
      - {offered: [1, 2], pick: 1}
      - {offered: [hand, p2.hand, "piles[red]"], pick: hand}
      - {offered: ["yes", "no"], pick: "no"}
      - {offered: ["disc@2,1", disc@hand, disc@p2.hand]}
