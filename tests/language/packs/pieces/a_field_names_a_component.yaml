kinds: {key: {fields: {size: number}}, door: {fields: {needs: maybe key}}}
components:
  key: {iron: {size: 1}, brass: {size: 2}, bone: {size: 3}}
  door: {gate: {needs: brass}, arch: {}}
zones: {bag: {contains: key, seen_by: nobody}, ring: {holds: key}}
scenarios:
  - name: it is that piece, wherever it lies
    given: shuffle bag
    expect: gate.needs == brass and gate.needs.size == 2 and arch.needs is none
  - name: a piece that has been seen is no secret, although its kin are
    given: move brass to ring
    expect: not possible(require gate.needs.size == 1)
