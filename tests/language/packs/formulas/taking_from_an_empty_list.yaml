values:
  left:
    returns: list of number
    is: |
      let found = []
      found -= [1, 2]
      return found
scenarios:
  - {name: leaves it empty, expect: left is empty}
