# Two texts are equal if they have the same words and the same values in braces.

- name: a tile's question names its action
  run: pass
  expect: |
    action_words(create_land) == "add a token to your territory"
    action_words(build) == "build a temple or a building"
    action_words(move_sun) == "move your sun"

- name: a section says how near its bonus action is
  given: |
    keep_three_red_tiles
    move first(every(action_tile) where it is blue_build, 2) to sections[blue]
  run: pass
  expect: |
    section_words(section.red) == "a bonus action now"
    section_words(section.blue) == "tile {3} of {4} for a bonus action"

- name: a cell says what covering it gives, and whether it reaches a new corner
  given: lay([board[3, 0]])
  run: pass
  expect: |
    corner_words(board[1, 0]) == "" and corner_words(board[3, 0]) == ""
    corner_words(board[0, 3]) == ", reaching a corner"
    reward_words(board[1, 0]) == ""
    reward_words(board[1, 1]) == ": gain a resource"
    reward_words(board[-1, 2]) == ": gain {2} mana"

- name: a stop for the sun says what it would light, and whether it ends a revolution
  given: |
    put_sun(board[-1, 1])
    empty_the_centre
  run: pass
  expect: |
    sunshine_words(board[-1, 0]) == "gain {1 brown}"
    sunshine_words(board[0, -1]) == "a revolution; gain {1 brown + 5 vp}"
