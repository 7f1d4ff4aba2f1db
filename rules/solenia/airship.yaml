# The sky, the giant airship's advance, and expulsion.

enums:
  light: [day, dusk, night, dawn]

state:
  airship: {type: cell, label: giant airship}

kinds:
  strip:
    help: A face lists what its spaces yield from left to right. A city yields stars.
    fields:
      front_light: light
      front: list of resource
      front_cities: time
      back_light: light
      back: list of resource
      back_cities: time
    state: {is_flipped: false}

zones:
  strips: {contains: strip, ordered: true, help: From the first strip to the last.}

boards:
  sky:
    help: Row 1 is the first strip, and the giant airship flies towards the higher rows.
    shape: square
    width: 5
    height: 5
    holds: airship_card
    capacity: 1
    state:
      yields: {type: resource}
      city: {type: maybe time}

values:
  home: sky[3, 3]

procedures:
  advance_airship: airship = sky[airship.x, airship.y + 1]
  expel: |
    for player in clockwise(me):
      as player:
        for card in my_cards where it.cell.y == 1:
          card.when_expelled
          move card to discard
        discard_excess
  scroll:
    quiet: true
    do: |
      tell "The first strip is flipped and put last, and all the others move up."
      let strip = first(strips)
      strip.is_flipped = not strip.is_flipped
      move strip to strips
      for space in sky.occupied:
        move space to sky[space.x, space.y - 1]
      airship = sky[airship.x, airship.y - 1]
      show_strips
  show_strips:
    quiet: true
    do: |
      for row in sky.rows:
        let strip = strips[first(row).y]
        let face = strip.back if strip.is_flipped else strip.front
        let cities = strip.back_cities if strip.is_flipped else strip.front_cities
        for space in row:
          space.yields = face[space.x]
          space.city = cities if space.yields == star else none

  # Two of the four expulsion powers. The other two are a plain `gain`.
  gain_from_space:
    takes: {card: airship_card, amount: number}
    do: gain amount card.cell.yields
  star_if_island:
    takes: {card: airship_card, good: resource}
    do: |
      if card.cell.yields == good:
        gain 1 star
