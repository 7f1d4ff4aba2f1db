scenarios:
  - name: is an error
    given: end turn  # error: There is no `turn` to end here
