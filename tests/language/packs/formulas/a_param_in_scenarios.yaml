params: {first_seat: {value: 0, in_scenarios: 1}}
scenarios:
  - {name: it has its value for scenarios, run: pass, expect: first_seat == 1}
  - {name: unless one sets it, set: {first_seat: 0}, run: pass, expect: first_seat == 0}
