scenarios:
  - name: is blamed on the line that rolls it
    run: |
      let face = roll(wood)  # error: cannot be done
