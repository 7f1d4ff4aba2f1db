params:
  a: b + 1  # error: `a` is worked out from itself
  b: a
values:
  loop: loop + 1  # error: worked out from itself  # hint: returns
records:
  node: {rest: list of node}  # error: cannot hold another
kinds:
  hen: {parent: egg}
  egg: {parent: hen}  # error: its own ancestor
