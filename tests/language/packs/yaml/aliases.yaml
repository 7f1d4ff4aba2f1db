params:
  a: &size 3  # error: anchor, alias or tag  # hint: param
  b: *size
