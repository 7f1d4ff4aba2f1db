enums: {terrain: [field, road]}
kinds: {tile: {sides: terrain}}
components:
  tile:
    short: {sides: [road, road]}  # error: has 4 sides here
    mixed: {sides: [road, field, road, field], joins: [[1, 2]]}  # error: only if they show the same
    fifth: {sides: [road, road, road, road], joins: [[5]]}  # error: numbered from 1
boards:
  land: {shape: square, grows: true, holds: tile}
  path: {shape: track, length: 3}
  rim: {shape: edges, of: path}  # error: Only a square or a hex
values:
  a: land[0, 0].corners  # error: needs the corners  # hint: `shape: corners`
