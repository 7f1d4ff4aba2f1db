resources: {a: {start: 99}, b: {start: 99}, c: {start: 99}, d: {start: 99}, any: {one_of: [a, b, c, d]}}
scenarios:
  - name: too many
    run: pay 99 any  # error: too many ways to pay
