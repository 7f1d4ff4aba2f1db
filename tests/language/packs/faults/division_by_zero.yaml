values:
  share: 6 / wood  # error: divides by 0
scenarios:
  - {name: is blamed on its own line, run: gain share gold}
