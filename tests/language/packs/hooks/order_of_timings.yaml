state: {trace: 0}
procedures: {work: trace = trace * 10 + 2}
rules:
  a: {after: work, do: trace = trace * 10 + 3}
  b: {before: work, do: trace = trace * 10 + 1}
  c: {instead: work, when: gold > 0, do: trace = trace * 10 + 8}
  d: {instead: work, when: gold > 0, do: trace = trace * 10 + 9}
scenarios:
  - {name: before then body then after, run: work, expect: trace == 123}
  - {name: the first instead replaces all the rest, given: gold = 1, run: work, expect: trace == 8}
