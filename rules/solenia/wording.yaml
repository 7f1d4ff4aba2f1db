# What the options say. No rule reads these.

values:
  space_words:
    takes: {space: cell}
    is: |
      let side = lookup(["far left", "left", "middle", "right", "far right"], space.x)
      return "{space.site}, {side} of strip {space.y}"
  journey_words:
    takes: {space: cell}
    is: |
      "" if journey_cost(space) is empty else "pay {journey_cost(space)} to get there, "
  harvest_words:
    takes: {card: airship_card, space: cell}
    is: |
      "gain {harvest(card, space)}, then make a delivery" if space.city else "gain {harvest(card, space)}"
