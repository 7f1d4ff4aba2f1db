actions:
  chop: pass  # error: non-breaking space
