params:
  a: !!python/object/apply:len [[]]  # error: anchor, alias or tag
