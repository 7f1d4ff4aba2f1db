values:
  some: |  # error: can reach its last line without a `return`
    if wood > 0: return [1]
