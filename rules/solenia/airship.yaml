# The sky, the giant airship's advance, and expulsion.

enums:
  light: [day, dusk, night, dawn]
  site: [wood_island, wheat_island, stone_island, water_island, day_city, night_city]

state:
  airship: {type: cell, label: giant airship}

kinds:
  strip:
    help: A face lists its sites from left to right. Dawn counts as a day face, and dusk as a night face.
    faces: time
    fields: {light: light, sites: list of site}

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
    state: {site: {type: site, label: space}}

values:
  home: sky[3, 3]
  yields:
    takes: {space: cell}
    returns: resource
    is: |
      if space.site is wood_island: return wood
      if space.site is wheat_island: return wheat
      if space.site is stone_island: return stone
      if space.site is water_island: return water
      return star
  city:
    takes: {space: cell}
    is: time.day if space.site is day_city else time.night if space.site is night_city else none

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
      flip first(strips)
      move first(strips) to strips
      for space in sky.occupied: move space to sky[space.x, space.y - 1]
      airship = sky[airship.x, airship.y - 1]
      show_strips
  show_strips:
    quiet: true
    do: |
      for space in sky: space.site = strips[space.y].sites[space.x]

  # Two of the four expulsion powers. The other two are a plain `gain`.
  gain_from_space:
    takes: {card: airship_card, amount: number}
    do: gain amount card.cell.yields
  star_if_island:
    takes: {card: airship_card, good: resource}
    do: |
      if card.cell.yields == good: gain 1 star
