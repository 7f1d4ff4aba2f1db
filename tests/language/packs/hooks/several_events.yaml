actions:
  chop: {group: work, do: gain 1 wood}
  dig: {group: work, do: gain 1 stone}
  rest: pass
  sing: pass
state: {heard: 0}
rules:
  wages: {after: work, do: gain 1 gold}
  listen: {after: [rest, sing], limit: 2 per turn, do: heard += 1}
scenarios:
  - name: a group, and a list that shares one limit
    run: |
      chop
      dig
      rest
      sing
      rest
    expect: gold == 2 and heard == 2
