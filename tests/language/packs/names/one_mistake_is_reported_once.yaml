params:
  size: wod  # error: nothing named `wod`
values:
  area: size * size
procedures:
  work: |
    let n = nothing_like_it  # error: nothing named
    gain n + area wood
    for x in missing_list:  # error: nothing named
      gain x wood
      gain 1 wod  # error: `wod`
    if missing_test:  # error: nothing named
      gain 1 ston  # error: `ston`
rules:
  bigger: {modify: area, add: 1}
