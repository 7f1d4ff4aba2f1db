# The rulebook's text does not give the board or the length of its sun track (HEL-G01 to HEL-G06).
stand_in: true

params:
  sun_track_top: {value: 14, help: The highest numbered space of the sun track.}
  unlimited_range_counts: {value: 8, help: What the Princess counts for the Power Plant's unlimited range (HEL-R25).}

boards:
  board:
    per: player
    shape: hex
    holds: token
    capacity: 1
    fields:
      terrain: {type: terrain, default: inner}
      corner: {type: truth, default: false}
      revolution: {type: truth, default: false}
      sun_start: {type: truth, default: false}
    origin: O
    legend:
      ".": {}
      O: {}
      S: {sun_start: true}
      r: {terrain: resource_cell}
      m: {terrain: mana_field}
      "|": {revolution: true}
      "~": {terrain: rim}
      "!": {terrain: rim, revolution: true}
      C: {terrain: rim, corner: true}
    drawing: |2
                      !
                  ~       ~
              ~       |       ~
          ~       .       .       ~
      C       .       |       m       C
          .       r       .       .
      ~       .       |       .       ~
          .       .       S       .
      ~       r       O       r       ~
          .       .       .       .
      ~       .       .       .       ~
          .       m       r       .
      C       .       .       .       C
          ~       .       .       ~
              ~       .       ~
                  ~       ~
                      C
