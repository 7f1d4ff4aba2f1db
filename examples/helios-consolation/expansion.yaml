format: 2
expansion: {id: helios-consolation, extends: helios}
rules:
  # House rule: a player with no mana who waives a bonus action gains 2.
  consolation: {after: waive, when: mana == 0, do: gain 2 mana}
