# What is printed only on the boards (INV-G01, INV-G02, INV-G04, INV-G15).
stand_in: true

boards:
  map:
    shape: graph
    holds: citizen
    fields:
      number: number
      influence_vp: {type: list of number, label: influence VP}
    links:
      region_1: [region_2, region_3]
      region_2: [region_1, region_4]
      region_3: [region_1, region_4, region_5]
      region_4: [region_2, region_3, region_6]
      region_5: [region_3, region_6, region_7]
      region_6: [region_4, region_5, region_7]
      region_7: [region_5, region_6]
    cells:
      region_1: {number: 1, influence_vp: [5, 3, 2, 1]}
      region_2: {number: 2, influence_vp: [6, 4, 2, 1]}
      region_3: {number: 3, influence_vp: [4, 3, 2, 1]}
      region_4: {number: 4, influence_vp: [3, 4, 2, 1]}
      region_5: {number: 5, influence_vp: [4, 3, 3, 2]}
      region_6: {number: 6, influence_vp: [3, 5, 2, 1]}
      region_7: {number: 7, influence_vp: [6, 3, 2, 2]}

  influence_track:
    shape: track
    first: 0
    length: 11
    fields:
      chains: {type: number, label: chain tokens}
      adjustment: {type: number, default: 0, label: era change}
      bonus_vp: {type: number, default: 0, label: VP}
    cells:
      0: {chains: 1, adjustment: 2}
      1: {chains: 1, adjustment: 1}
      2: {chains: 1, adjustment: 1, bonus_vp: 1}
      3: {chains: 1, bonus_vp: 1}
      4: {chains: 2, bonus_vp: 1}
      5: {chains: 2, bonus_vp: 5}
      6: {chains: 2, adjustment: -1, bonus_vp: 5}
      7: {chains: 2, adjustment: -1, bonus_vp: 5}
      8: {chains: 3, adjustment: -2, bonus_vp: 5}
      9: {chains: 3, adjustment: -2, bonus_vp: 10}
      10: {chains: 3, adjustment: -3, bonus_vp: 10}

  progress_grid:
    per: player
    shape: square
    width: 4
    height: 3
    holds: society_tile
    capacity: 1
    fields:
      bonus: {type: maybe bundle, label: gain}
      scholars: {type: number, default: 0, label: gain Scholars}
      specialist: {type: maybe discipline, label: gain a Specialist}
    cells:
      "1,1": {specialist: economy}
      "2,1": {bonus: 1 economy_token}
      "4,1": {specialist: culture}
      "1,2": {bonus: 1 influence}
      "2,2": {bonus: 3 vp}
      "3,2": {scholars: 2}
      "4,2": {bonus: 2 influence}
      "1,3": {scholars: 1}
      "3,3": {bonus: 1 economy_token}
      "4,3": {specialist: technology}
