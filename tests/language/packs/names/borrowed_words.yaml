enums: {colour: [red, blue]}
state: {paint: {by: colour}}
procedures:
  work: |
    gain one wood  # error: nothing named `one`  # hint: in digits
    require len(players) > 0  # error: nothing named `len`  # hint: count(
    require top(box) == null  # error: nothing named `null`  # hint: `none`
    require box == empty  # error: nothing named `empty`  # hint: after `is`
    p2.wood = 1  # error: `p2` has no value here  # hint: `players[2]`
    paint += 1  # error: `paint` is a group  # hint: `paint[red]`
