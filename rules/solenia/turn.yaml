# Playing a card: where it may go, extending the journey, islands and cities.

params:
  extension_price: {value: 1 goods, help: For each space in between.}
  journeys_may_turn: {value: true, help: Otherwise a journey is extended only along a strip or a column (SOL-R02).}
  advancing_value: {value: 0, help: A card of this value moves the giant airship.}

kinds:
  airship_card:
    total: 16
    fields: {value: number, when_expelled: effect}

zones:
  deck: {per: player, contains: airship_card, seen_by: nobody}
  hand: {per: player, holds: airship_card, seen_by: owner}
  discard: {per: player, holds: airship_card}

values:
  my_cards: mine(sky.pieces)
  origins:
    help: Where a journey to this space may start, which is at the giant airship or one of my cards.
    takes: {space: cell}
    is: |
      let all_of_them = [airship] + (card.cell for card in my_cards)
      return all_of_them where journeys_may_turn or it.x == space.x or it.y == space.y
  spaces_between:
    takes: {space: cell}
    is: max((min(distance(origin, space) for origin in origins(space)) or unlimited) - 1, 0)
  journey_cost:
    takes: {space: cell}
    is: extension_price * spaces_between(space)
  harvest:
    takes: {card: airship_card, space: cell}
    is: card.value space.yields
  can_play_nearby: |
    any(space.city is none or possible(deliver(space.city))
        for space in sky where space is empty and spaces_between(space) == 0)

actions:
  play_card:
    label: Play a card
    do: |
      [card] choose card in hand "Play which card (a {advancing_value} also moves the giant airship)?"
      [space] choose space in sky where it is empty and origins(it) is not empty "Play it where?" as "{space_words(space)}: {journey_words(space)}{harvest_words(card, space)}"
      [extension] pay journey_cost(space)
      move card to space
      if card.value == advancing_value:
        advance_airship
      [harvest] gain harvest(card, space)
      if space.city:
        deliver(space.city)
  discard_card:
    label: Discard a card to move the giant airship
    do: |
      require not can_play_nearby "A card can be played without extending the journey."
      choose card in hand "Discard which card?"
      move card to discard
      advance_airship
