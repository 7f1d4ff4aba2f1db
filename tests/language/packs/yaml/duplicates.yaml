actions:
  chop: pass
  chop: gain 1 wod  # error: `chop` is given twice
  dig: gain 1 ston  # error: `ston`
