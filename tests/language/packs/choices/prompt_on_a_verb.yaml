procedures:
  a: gain 1 wood "Well done"  # error: `gain` takes no prompt  # hint: `tell`
