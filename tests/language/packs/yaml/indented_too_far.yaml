actions:
  chop:
    label: Chop
      do: pass  # error: did not expect a `:`  # hint: Check the indentation
