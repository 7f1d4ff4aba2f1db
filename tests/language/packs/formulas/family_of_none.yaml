enums: {colour: [red, blue]}
state: {leader: {type: player}, paint: {per: player, by: colour}}
scenarios:
  - {name: can be tested for, run: pass, expect: leader.paint is none and paint is not none}
