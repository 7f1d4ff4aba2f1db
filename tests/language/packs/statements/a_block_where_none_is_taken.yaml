procedures:
  plain: pass
  twice: {takes: {deed: effect}, do: deed}
  a: "plain: pass"  # error: takes no block
  b: twice  # error: `deed`
  c: "twice: return"  # error: `return` cannot leave
  d: let n = 1 until end of turn  # error: until
  e: "at start of my next trun: pass"  # error: no turn, phase  # hint: `turn`
