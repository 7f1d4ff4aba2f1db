# An expansion to change into yours. `rulewright show $game` lists what there is to change, and
# `rulewright diff` on this folder shows what you have changed.
format: 2
expansion:
  id: "$id"
  extends: "$game"$game_line
  title: "$title"

# New things stand under their sections, as in a game. This one hands out a resource that breaks ties.
params:
  ${name}_gift: 1

resources:
  ${name}_token: {}

rules:
  ${name}_welcome:
    before: game
    do: |
      for player in players:
        as player: gain ${name}_gift ${name}_token

scoring:
  tie_breaks:
    ${name}_tokens: ${name}_token

# To change or take out what the game has, give its path:
# patch:
#   params.NAME: 5
#   components.KIND.ID.FIELD: 2
# remove: [components.KIND.ID]
