procedures:
  pick: choose n in 1..2
  none_first: "simultaneously: pick"  # error: choose nothing at the same time
