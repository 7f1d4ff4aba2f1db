actions:
  chop:
    label: “Chop”  # error: curly quote
    do: pass
