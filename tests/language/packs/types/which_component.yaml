kinds: {card: {}}
components: {card: {fox: {copies: 2}}}
zones: {hand: {contains: card}}
procedures:
  tries: |
    choose mine_own in hand
    require top(hand) == "fox"  # error: is a text  # hint: `PIECE is NAME`
    require top(hand).id == "fox"  # error: is a text  # hint: without quotes
    require top(hand) == fox  # error: more than one `fox`  # hint: `PIECE is fox`
    require top(hand).id == mine_own  # error: is a `card`  # hint: `other.id == card.id`
    require top(hand) is mine_own  # error: cannot be  # hint: `top(hand).id == mine_own.id`
    require top(hand).name == "fox"  # error: has no `name`  # hint: `.label`
    require fox == top(hand).id and top(hand).id == fox
