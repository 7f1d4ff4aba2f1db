actions:
  chop:  # error: `chop` is empty  # hint: indent them further
  do: pass
