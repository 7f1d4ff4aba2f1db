# What is printed only on the boards and on the Agora (ORI-G03 to ORI-G08, ORI-G12, ORI-G16, ORI-G17).

params:
  military_steps: {value: 1, stand_in: true, help: How far the military action and its bonus advance.}
  middle_base_costs: {value: [4, 6], stand_in: true, help: The Food for the 4th and 5th bases. The label of `grow_population` repeats them.}
  advisor_vp: {value: [1, 3, 6, 10, 15], stand_in: true, help: Only a 6 is known.}

components:
  building:
    agora:
      label: Agora
      text: Gain a basic resource.
      start_row: 0
      always_activates: true
      effect: gain 1 basic
      stand_in: [effect, text]

boards:
  market:
    label: building market
    stand_in: true
    shape: track
    length: 5
    holds: market_building
    capacity: 1
    fields: {price: {type: number, label: Wisdom}}
    cells: {1: {price: 0}, 2: {price: 1}, 3: {price: 2}, 4: {price: 2}, 5: {price: 3}}

  citizen_offer:
    stand_in: true
    shape: track
    length: 5
    holds: citizen
    capacity: 1
    fields: {price: {type: number, label: Wisdom}}
    cells: {1: {price: 0}, 2: {price: 1}, 3: {price: 1}, 4: {price: 2}, 5: {price: 3}}

  military:
    label: military track
    stand_in: true
    shape: track
    first: 0
    length: 17
    holds: military_marker
    fields:
      dividers: {type: number, default: 0, help: How many lie behind this space.}
      bonus: {type: bundle, default: 0}
      exchange: {type: truth, default: false}
    cells:
      2: {exchange: true}
      3: {bonus: 1 stone}
      4: {dividers: 1}
      5: {dividers: 1, bonus: 1 food}
      6: {dividers: 1, bonus: 1 stone}
      7: {dividers: 2, bonus: 1 wisdom}
      8: {dividers: 2, bonus: 1 gold}
      9: {dividers: 2, bonus: 1 basic + 1 stone}
      10: {dividers: 3, exchange: true}
      11: {dividers: 3, bonus: 1 basic + 1 food}
      12: {dividers: 3, bonus: 1 basic + 1 wisdom}
      13: {dividers: 4, bonus: 1 gold}
      14: {dividers: 4, bonus: 1 basic + 1 gold}
      15: {dividers: 4, bonus: 2 gold}
      16: {dividers: 5}

  temple_tracks:
    label: temple track
    by: temple
    stand_in: true
    shape: track
    first: 0
    length: 13
    holds: temple_marker
    fields: {vp: {type: number, default: 0, label: VP}}
    cells:
      1: {vp: 1}
      2: {vp: 2}
      3: {vp: 4}
      4: {vp: 7}
      5: {vp: 11}
      6: {vp: 16}
      7: {vp: 23}
      8: {vp: 31}
      9: {vp: 40}
      10: {vp: 50}
      11: {vp: 60}
      12: {vp: 70}
