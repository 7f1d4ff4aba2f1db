format: 2
game:
  id: fireworks
  title: Fireworks
  players: 2..5
  teams: 1
  summary: Build five fireworks together, from cards that everyone can see but their holder.
  credits: After Antoine Bauza's Hanabi, told here in our own words.

params:
  hand_size: {value: 5 if player_count <= 3 else 4, help: The cards in each hand.}
  most_clues: {value: 8, help: "The clues that the team starts with, and the most that it can have."}
  first_fuses: {value: 3, help: The number of misfires that loses the game.}

enums:
  colour: [red, yellow, green, white, blue]

resources:
  clues: {per: table, start: most_clues, max: most_clues}
  fuses: {per: table, start: first_fuses}

state:
  last_turns: 0

kinds:
  card:
    total: 50
    fields: {colour: colour, height: number}
    # What the clues have told a card's holder.
    state:
      told_colour: {type: maybe colour, label: colour is}
      told_height: {type: maybe number, label: height is}
      ruled_out_colours: {type: list of colour, label: colour is not}
      ruled_out_heights: {type: list of number, label: height is not}

zones:
  deck: {contains: card, seen_by: nobody}
  firework: {by: colour, holds: card, ordered: true}
  discards: {holds: card}
  hand: {per: player, holds: card, seen_by: others, ordered: true}

values:
  launched: sum(count(firework[each]) for each in colour)
  positions:
    takes: {friend: player, cards: list of card}
    is: ("card {position(card, friend.hand)}" for card in cards)

procedures:
  forget_clues:
    takes: {card: card}
    quiet: true
    do: |
      card.told_colour = none
      card.told_height = none
      card.ruled_out_colours = []
      card.ruled_out_heights = []
  mark_colour:
    takes: {friend: player, named: colour}
    quiet: true
    do: |
      for card in friend.hand where it.told_colour is none:
        if card.colour == named:
          card.told_colour = named
          card.ruled_out_colours = []
        else: card.ruled_out_colours = colour where it == named or it in card.ruled_out_colours
  mark_height:
    takes: {friend: player, named: number}
    quiet: true
    do: |
      for card in friend.hand where it.told_height is none:
        if card.height == named:
          card.told_height = named
          card.ruled_out_heights = []
        else: card.ruled_out_heights = 1..5 where it == named or it in card.ruled_out_heights

actions:
  give_clue:
    label: Give a clue
    do: |
      pay 1 clues
      choose friend in others "Give a clue to whom?"
      choose one of "Tell {friend} about what?":
        a_colour "A colour":
          choose named in colour where any(card.colour == named for card in friend.hand) "Point out which colour?"
          tell "{friend} holds {named} at {positions(friend, friend.hand where it.colour == named)}."
          mark_colour(friend, named)
        a_height "A height":
          choose named in 1..5 where any(card.height == named for card in friend.hand) "Point out which height?"
          tell "{friend} holds height {named} at {positions(friend, friend.hand where it.height == named)}."
          mark_height(friend, named)
  launch:
    label: Launch a card
    do: |
      choose card in hand "Launch which card?"
      forget_clues(card)
      reveal card
      if card.height == count(firework[card.colour]) + 1:
        move card to firework[card.colour]
        if card.height == 5: gain 1 clues
      else:
        tell "The {card} misfires."
        move card to discards
        lose 1 fuses
  discard:
    label: Discard a card, for a clue
    do: |
      require clues < most_clues "The team has all its clues."
      choose card in hand "Discard which card?"
      forget_clues(card)
      move card to discards
      gain 1 clues

phases:
  setup:
    do: |
      shuffle deck
      for player in players: draw hand_size from deck to player.hand
  game:
    turns: {until: fuses == 0 or launched == 25 or last_turns == player_count}
    actions: [give_clue, launch, discard]
    turn: |
      if deck is empty: last_turns += 1
      else: draw hand_size - count(hand) from deck to hand

scoring:
  lines:
    fireworks: launched if fuses > 0 else 0
  wins_if: launched == 25

invariants:
  clues_are_true: all(card.colour not in card.ruled_out_colours and card.height not in card.ruled_out_heights for card in hand)

display:
  colours: {red: red, yellow: yellow, green: green, white: white, blue: blue}
