actions:
  chop: "pass  # error: quote is not closed
  dig: pass
