resources:
  vp: {seen_by: owner, announced: true}
  gold: {seen_by: owner}
scenarios:
  - name: is no horizon, since anyone could keep count
    run: pass
    expect: not possible(require p2.vp > 0) and possible(require p2.gold > 0)
