state: {trace: 0}
procedures: {tidy: trace = trace * 10 + 3}
phases:
  setup: {do: trace = 1}
  game: {steps: [round, never, over_at_once]}
  round: {repeat: {times: 2}, do: trace = trace * 10 + 2, steps: [tidy], turn: trace = trace * 10 + 4}
  never: {when: trace == 0, do: trace = 0}
  over_at_once: {repeat: {until: true}, do: trace = 0}
scenarios:
  - {name: do then steps then turns, expect: trace == 123442344, over: true}
