procedures:
  work: if wood > 0: pass  # error: did not expect a `:`  # hint: `|`
