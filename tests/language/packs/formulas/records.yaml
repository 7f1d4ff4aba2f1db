records:
  errand: {who: player, reward: bundle}
  plan: {steps: list of errand}
state: {todo: {type: list of errand}}
scenarios:
  - name: are made, stored, read and compared
    run: |
      todo += [errand(p2, 2 wood), errand(p1, 0)]
      for job in plan(todo).steps:
        as job.who: gain job.reward
    expect: p2.wood == 2 and wood == 0 and first(todo) == errand(p2, 2 wood) and errand(p2, 0) not in todo
