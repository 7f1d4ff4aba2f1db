# The action "create land", and the tokens.

params:
  mana_field_mana: 2
  rim_is_free: {value: true, help: Whether the Free Cell token counts rim cells (HEL-R29).}

enums:
  land_colour: [brown, grey, green, blue, black]
  terrain: [inner, resource_cell, mana_field, rim]

kinds:
  token:
    state: {temple: false}
  land_token:
    parent: token
    total: 36
    own_back: true
    fields:
      colour: land_colour
      produces: resource
      may_start: {type: truth, help: It can be a player's starting land.}
  bonus_token:
    parent: token
    fields:
      rate: {type: number, label: VP each}
      counts: number formula

components:
  land_token:
    brown_land: {colour: brown, produces: brown, may_start: true, copies: 8}
    grey_land: {colour: grey, produces: grey, may_start: true, copies: 8}
    green_land: {colour: green, produces: green, may_start: true, copies: 8}
    blue_land: {colour: blue, produces: blue, may_start: false, copies: 6}
    black_land: {colour: black, produces: black, may_start: false, copies: 6}
  bonus_token:
    bonus_free_cell:
      label: Free Cell token
      text: Scores for each free cell beside it.
      copies: 2
      rate: 1
      counts: count(self.cell.neighbours where it is empty and (rim_is_free or it.terrain is not rim))
    bonus_created_land:
      label: Created Land token
      text: Scores for itself and each token beside it.
      copies: 2
      rate: 2
      counts: count(cluster(self))
    bonus_resource:
      label: Resource token
      text: Scores for each resource on it or beside it.
      copies: 2
      rate: 2
      counts: sum(count(token.resources) for token in cluster(self))
    bonus_temple:
      label: Temple token
      text: Scores for each temple on it or beside it.
      copies: 2
      rate: 4
      counts: count(cluster(self) where it.temple)

zones:
  land_piles: {label: land pile, by: land_colour, holds: land_token, seen_by: nobody}
  extra_pile: {holds: land_token, seen_by: nobody}
  land_offer: {holds: land_token}
  bonus_offer: {contains: bonus_token}

values:
  tokens: board.pieces
  land: {is: board.occupied, help: The cells that hold my tokens.}
  centre: board[0, 0]
  shore: {is: border(land), help: The free cells that touch a token.}
  cluster:
    help: A token and those beside it.
    takes: {token: token}
    is: |
      [token] + (top(cell) for cell in token.cell.neighbours where cell is not empty)

actions:
  create_land:
    group: bonus
    do: |
      [pick] choose token in land_offer + bonus_offer "Add which token to your territory?"
      place_token(token)

procedures:
  place_token:
    takes: {token: token}
    do: |
      let beside_a_token = shore
      [site] choose cell in board where it in beside_a_token and it.terrain is not rim "Place the {token} where?" as "{cell}{corner_words(cell)}{reward_words(cell)}"
      require cell != sun "The sun is on that cell."
      move token to cell
      require sun in orbit "That would shut the sun in."
      if cell.terrain is resource_cell:
        gain 1 any on token
      if cell.terrain is mana_field:
        gain mana_field_mana mana
  stock:
    help: A land token comes into play with a resource of its colour.
    takes: {token: land_token}
    do: gain 1 token.produces on token
  discard_token:
    takes: {token: token}
    do: |
      lose token.resources from token
      remove token
