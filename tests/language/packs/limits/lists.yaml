scenarios:
  - name: a range
    run: let xs = 0..10000  # error: limit of 10,000 items
  - name: by joining
    run: |
      let xs = [1]
      repeat 99 times: xs += xs  # error: limit of 10,000 items
  - name: by searching
    run: let xs = reach(1, [it + 1])  # error: limit of 10,000 items
