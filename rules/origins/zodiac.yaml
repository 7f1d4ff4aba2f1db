params:
  pisces_waives_the_cost: {value: true, help: Otherwise the Gold costs what the bonus action would (ORI-R52).}

components:
  zodiac:
    sagittarius:
      label: Sagittarius
      text: You may add 1 to a die that you take.
      ability: {after: gain_die, when: die.value < die.highest, optional: true, do: die.value += 1}
    pisces:
      label: Pisces
      text: You may gain 1 Gold in place of a bonus action.
      ability:
        instead: bonus_action
        optional: true
        do: |
          if not pisces_waives_the_cost: pay tile.price
          gain 1 gold
    capricorn:
      label: Capricorn
      text: When you raise a tower, you may add 2 to a Strategist, up to 6.
      ability:
        after: raise_tower
        optional: true
        do: |
          choose die in strategists where it.value < it.highest "Add 2 to which Strategist?"
          die.value = min(die.value + 2, die.highest)
    aquarius:
      label: Aquarius
      text: After 2 steps by the temple action or a new Temple, you may pay 1 Gold for a step on another.
      ability:
        after: climb
        when: result >= 2 and (caused_by(temple_action) or cause is newly_built)
        optional: true
        do: buy_a_step(shrine)
    taurus:
      label: Taurus
      text: Buildings and Citizens cost 1 Wisdom less.
      abilities:
        market: {modify: slot_price, subtract: 1, at_least: 0}
        offer: {modify: citizen_price, subtract: 1 wisdom}
    cancer:
      label: Cancer
      text: When you pass with an empty base, take a Citizen for free.
      ability:
        before: pass_turn
        do: |
          if possible: recruit_for_free
    libra:
      label: Libra
      text: After closing a district, you may recruit a Citizen.
      ability: {after: close_district, optional: true, do: recruit}
    aries:
      label: Aries
      text: An attack scores 1 more for each red Strategist or seated die of yours.
      ability: {modify: attack_points, add: count(strategists + seats where it.colour is red)}
    leo:
      label: Leo
      text: A die that you seat gains 2, up to 6.
      ability: {after: seat_die, do: "die.value = min(die.value + 2, die.highest)"}
    gemini:
      label: Gemini
      text: When you pass, gain a basic resource for each space that your military marker is due to move back.
      ability: {before: pass_turn, do: gain army.cell.x - fallback_space(army.cell).x basic}
    virgo:
      label: Virgo
      text: You may construct a building for nothing in the place of one of your Farms.
      ability:
        instead: construct
        optional: true
        do: |
          choose field in farms "Replace which Farm?"
          choose tile in buildable "Construct which building there, for nothing?" as "{tile_words(tile)}"
          let cell = field.cell
          remove field
          take_tile(tile, cell)
          flip field
          move field to bottom of stacks[field.colour]
          refill_market(field.colour)
          activate_new(tile)
    scorpio:
      label: Scorpio
      text: Gain 1 Wisdom when you close a district, and when a die of yours becomes an Advisor.
      abilities:
        district: {after: seat_die, do: gain 1 wisdom}
        advisor: {after: become_advisor, do: gain 1 wisdom}
