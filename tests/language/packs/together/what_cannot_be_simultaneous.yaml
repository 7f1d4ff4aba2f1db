procedures:
  pick: choose n in 1..2
  late: |
    simultaneously:
      choose a in 1..2
      gain a gold
      choose b in 1..2  # error: comes after something has changed
