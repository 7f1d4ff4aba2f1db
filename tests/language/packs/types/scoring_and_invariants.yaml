scoring:
  lines: {riches: 1 gold}  # error: but a number is needed  # hint: count(
  wins_if: score.richs > 0  # error: no scoring line named `richs`  # hint: `riches`
invariants:
  solvent: gold  # error: but a condition
