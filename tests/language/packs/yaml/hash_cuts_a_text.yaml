actions:
  chop:
    label: Gain #1  # error: takes this `#` for a comment
    do: pass # This is a comment.
