procedures:
  gather: |
    let found = []
    for player in players:
      if count(found where it.wood > 0) == 0: found += [player]
    return found
scenarios:
  - {name: from the line that adds to it, given: wood = 1, run: let got = gather, expect: "got == [p1]"}
