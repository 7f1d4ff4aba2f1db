kinds: {cube: {}}
actions:
  work: "[crop] gain count(every(cube)) wood\nif during(work): gain 1 gold"
procedures:
  offer: "gain 1 stone\nact work"
scenarios:
  - {name: an effect may be quoted with line breaks escaped, run: offer, expect: wood == 1 and gold == 1}
