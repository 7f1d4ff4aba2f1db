format: 2
kinds: {card: {fields: {price: number}, active_in: [played]}}
components:
  card:
    patron:
      price: 1
      ability: {after: play, when: card.price >= 3, do: gain 1 gold}  # error: `card` has no value  # hint: hook `play.done`
zones: {hand: {per: player, contains: card}, played: {per: player, holds: card}}
actions:
  play: |
    choose card in hand
    move card to played
