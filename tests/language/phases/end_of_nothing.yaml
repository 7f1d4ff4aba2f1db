scenarios:
  - name: is an error
    run: end turn  # error: There is no `turn` to end here
