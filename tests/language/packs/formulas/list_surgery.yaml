params: {hand_limit: unlimited}
resources: {wood: {max: unlimited}, gold: {}}
zones: {yard: {contains: 3 hut, capacity: unlimited}}
actions: {chop: {limit: unlimited per turn, do: gain 1 wood}}
procedures: {rotated: {takes: {n: number}, do: return n + 1}}
scenarios:
  - {name: a table stops at its end, run: pass, expect: "lookup([1, 3, 6], 1) == 1 and lookup([1, 3, 6], 40) == 6"}
  - {name: insert at the end, run: pass, expect: "inserted([1], 2, 7) == [1, 7] and removed([1, 7], 1) == [7]"}
  - {name: unlimited, run: gain 999 wood, expect: "wood == 999 and min(hand_limit, 5) == 5 and yard is not full"}
  - {name: a procedure takes the place of a function, run: let n = rotated(1), expect: n == 2}
