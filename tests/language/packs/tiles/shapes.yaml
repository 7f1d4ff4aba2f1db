kinds: {patch: {shaped: true, flips: true}}
components:
  patch:
    ell:
      shape: |
        #.
        #.
        ##
    bar: {shape: "###"}
    square: {shape: "##/##"}
zones: {supply: {contains: patch}}
boards: {quilt: {shape: square, width: 3, height: 3, per: player, holds: patch}}
procedures:
  sew:
    takes: {patch: patch}
    do: |
      rotate patch
      choose cell in quilt where fits(patch, it)
      move patch to cell
scenarios:
  - name: a piece is on all the cells that it covers
    run: move ell to quilt[1, 1]
    expect: |
      quilt.occupied == [quilt[1, 1], quilt[1, 2], quilt[1, 3], quilt[2, 3]] and quilt.pieces == [ell]
      top(quilt[2, 3]) == ell and ell.cell == quilt[1, 1] and count(every(patch)) == 3
  - {name: it cannot stick out, run: pass, expect: "not possible(move ell to quilt[3, 1])"}
  - name: nor overlap
    given: move ell to quilt[1, 1]
    run: sew(square)
    expect: square.cell == quilt[2, 1] and count(quilt.occupied) == 8
  - name: mirrored and turned
    run: sew(ell)
    play: ["yes", {offered: [0, 1, 2, 3], pick: 1}, {offered: ["1,1", "1,2"], pick: "1,1"}]
    expect: quilt.occupied == [quilt[1, 1], quilt[1, 2], quilt[2, 2], quilt[3, 2]]
  - {name: a bar has two ways to lie, run: sew(bar), play: [{offered: [0, 1]}]}
  - name: it is turned where it lies, and leaves whole
    given: move bar to quilt[1, 1]
    run: |
      bar.rotation += 5
      require quilt.occupied == first(quilt.columns) and bar.rotation == 1
      move bar to supply
    expect: quilt.occupied is empty
