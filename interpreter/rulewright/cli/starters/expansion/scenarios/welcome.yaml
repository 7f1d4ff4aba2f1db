- name: each player starts $title with a token
  play: []
  expect: all(player.${name}_token == 1 for player in players)
