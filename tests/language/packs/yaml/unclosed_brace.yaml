actions:
  chop: {do: pass  # error: `{` is not closed
  dig: pass
