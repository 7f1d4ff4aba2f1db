kinds: {hut: {}}
resources:
  wood: {start: 1, min: 2}  # error: below its `min`
  any: {one_of: [wod]}  # error: no plain resource named `wod`
  all: {one_of: [wood], start: 1}  # error: A wildcard takes its `start`
  soot: {lies_on: hut, start: 1}  # error: has no `start`
procedures:
  work: soot = 1  # error: `soot` lies on pieces
