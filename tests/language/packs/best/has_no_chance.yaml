scenarios:
  - name: a roll inside
    run: |
      best by gold:  # error: only make its own player's choices
        let face = roll(6)
        gain face gold
