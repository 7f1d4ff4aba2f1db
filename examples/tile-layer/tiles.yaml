# Sides go clockwise from the top. Those that show the same are joined, unless `joins` groups them otherwise.
components:
  tile:
    old_gate: {sides: [town, meadow, lane, meadow]}
    straight: {sides: [lane, meadow, lane, meadow], copies: 3}
    bend: {sides: [meadow, lane, lane, meadow], copies: 4}
    fair_bend: {sides: [meadow, lane, lane, meadow], fair: true}
    lane_end: {sides: [meadow, meadow, lane, meadow], copies: 2}
    fork: {sides: [meadow, lane, lane, lane], joins: [[2], [3], [4]], copies: 2}
    bridge: {sides: [lane, lane, lane, lane], joins: [[1, 3], [2, 4]]}
    town_end: {sides: [town, meadow, meadow, meadow], copies: 3}
    gate: {sides: [town, meadow, lane, meadow], copies: 2}
    bypass: {sides: [town, lane, meadow, lane], copies: 2}
    two_towns: {sides: [town, meadow, town, meadow], joins: [[1], [3]], copies: 2}
    town_corner: {sides: [town, town, meadow, meadow], copies: 2}
    suburb: {sides: [town, town, lane, lane], copies: 2}
    high_street: {sides: [town, meadow, town, meadow], fair: true, copies: 2}
    town_square: {sides: [town, town, meadow, town], fair: true}
