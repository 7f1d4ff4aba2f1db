values:
  total: |
    wood +   # The first part.

      ston  # error: `ston`
