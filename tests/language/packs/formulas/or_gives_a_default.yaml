scenarios:
  - name: only none takes the default
    expect: |
      ([0, 5][1] or 7) == 0
      ([0, 5][3] or 7) == 7
      (current_player or p2) == p2
