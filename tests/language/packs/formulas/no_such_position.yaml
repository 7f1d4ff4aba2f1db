values:
  a: lookup([1, 2], gold)  # error: no position 0
scenarios:
  - {name: before a table's start, run: let n = a}
