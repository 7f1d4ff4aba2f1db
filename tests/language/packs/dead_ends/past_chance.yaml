scenarios:
  - name: is an error at its line
    run: |
      let face = roll(6)
      require face > 6 "Too low."  # error: Too low.
