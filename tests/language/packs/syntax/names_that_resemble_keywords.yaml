procedures:
  a: bet += 1 +  # error: ends too soon  # hint: A value should come here
  b: repair(1,)  # error: `)` does not fit  # hint: A value should come here
  c: tell 1 +  # error: ends too soon  # hint: A value should come here
