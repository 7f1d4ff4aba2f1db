resources: {crate: {lies_on: ship, max: self.hold}, wood: {max: 3}}
kinds: {ship: {fields: {hold: number}}}
components: {ship: {skiff: {hold: 1}, barge: {hold: 2}}}
zones: {port: {per: player, contains: ship}}
scenarios:
  - name: gain asks where, while there is room
    run: gain 2 crate
    play: [{offered: [skiff, barge], pick: skiff}]
    expect: skiff.crate == 1 and barge.crate == 1 and crate == 2 and p2.crate == 0
  - name: pay asks from where
    given: |
      gain 5 crate on barge
      skiff.crate = 1
    run: pay 1 crate
    play: [barge]
    expect: barge.resources == 1 crate and crate == 2 and not possible(pay 2 crate from skiff)
  - name: they change hands with the piece
    given: gain 2 crate on barge
    run: |
      move barge to p2.port
      lose 1 crate from barge
    expect: crate == 0 and p2.crate == 1
  - name: other resources cannot lie there
    run: gain 1 wood on barge  # error: `wood` cannot lie on this piece
