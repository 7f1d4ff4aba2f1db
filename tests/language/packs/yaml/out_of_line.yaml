actions:
  chop:
    label: Chop
   do: pass  # error: does not line up
