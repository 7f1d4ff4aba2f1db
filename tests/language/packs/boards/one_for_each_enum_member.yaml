enums: {guild: [north, south]}
kinds: {pawn: {}}
zones: {stock: {contains: 3 pawn}}
boards:
  ladder: {by: guild, shape: track, length: 4}
scenarios:
  - name: each has cells of its own, and slides by itself
    run: |
      move top(stock) to ladder[north][2]
      let leader = top(stock)
      move leader to ladder[north][4]
      move top(stock) to ladder[south][3]
      slide ladder[north]
      choose cell in [ladder[north][3], ladder[south][3]]
    play: [{offered: ["ladder[north][3]", "ladder[south][3]"]}]
    expect: |
      ladder[north].occupied == [ladder[north][1], ladder[north][2]]
      leader.cell == ladder[north][2]
      ladder[south].occupied == [ladder[south][3]]
