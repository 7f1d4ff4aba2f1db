# The hero board: hearts, mana, and the red and blue slots that abilities and equipment share.

params:
  die_faces: 4
  blue_slot_count: 3

enums:
  colour: [red, blue]

kinds:
  hero:
    fields:
      hearts: number
      mana_slots: number
      arrows: {type: list of number, label: moves, help: The number beside each hero action token.}
    active_in: [hero_board]
  gear:
    help: A red one works when its slot is rolled. A blue one's defense and movement always count.
    fields:
      colour: {type: colour, default: red}
      hero: {type: maybe hero formula, default: none}
      damage: {type: number, default: 0}
      defense: {type: number, default: 0}
      movement: {type: number, default: 0}
      boost_cost: {type: number, default: 0, label: mana to boost}
      boost_damage: {type: number, default: 0}
      boost_defense: {type: number, default: 0}
      when_rolled: effect
    active_in: [red_slots, blue_slots]
  printed_attack:
    parent: gear
    fields: {face: number}
  ability_token:
    parent: gear
    fields:
      level: number
      cost: {type: number, label: XP}
  equipment:
    parent: gear
    fields: {price: number}
    back: [colour]

state:
  arrows_left: {per: player, type: list of number, label: unused hero actions}
  die: 0

zones:
  hero_board: {per: player, holds: hero}
  blue_slots: {per: player, holds: gear, capacity: blue_slot_count}
  unbought_abilities: {per: player, holds: ability_token}

boards:
  red_slots:
    help: One for each face of the die. A token lies on top of the printed attack.
    per: player
    shape: track
    length: die_faces
    holds: gear

values:
  my_hero: top(hero_board)
  max_hearts: my_hero.hearts or 0
  max_mana: my_hero.mana_slots or 0
  mana_at_hand: {is: mana, help: "The mana that I have or can get at once. With none, I am not asked to spend any."}
  bare_slots: red_slots where it.top is printed_attack
  tokens: (red_slots.pieces where it is not printed_attack) + blue_slots

procedures:
  equip:
    takes: {token: gear}
    do: |
      if token.colour is red:
        choose slot in (bare_slots if bare_slots is not empty else red_slots.cells) "Put {token} in which red slot?" as "On a roll of {slot.x}, in place of {slot.top}"
        if slot.top is not printed_attack: discard_token(slot.top)
        fit(token, slot)
      else:
        if blue_slots is full:
          choose old in blue_slots "Discard which blue token to make room?"
          discard_token(old)
        fit(token, blue_slots)
  fit:
    help: A new mana slot comes filled.
    takes: {token: gear, slot: zone}
    do: |
      let slots_before = max_mana
      move token to slot
      gain max(max_mana - slots_before, 0) mana
  discard_token:
    takes: {token: gear}
    do: |
      remove token
      lose max(mana - max_mana, 0) mana
  roll_die: |
    throw_die
    if possible(act rerolls): window rerolls "You rolled {die}. Reroll?"
    return die
  throw_die: die = roll(die_faces)
  suffer:
    help: Lose hearts in a hero action.
    takes: {loss: number}
    do: |
      lose loss heart
      collapse_if_spent
  collapse_if_spent: |
    if heart == 0:
      tell "{me} has no hearts left, and the turn ends."
      end turn
