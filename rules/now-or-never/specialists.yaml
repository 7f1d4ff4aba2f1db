# Specialist actions: paying, recruiting and resting, and what the specialists do.

params:
  specialist_slots: 4
  recruit_row_size: 4
  recruit_fee_factor: 2
  rest_reward: 2 heart or 1 coin
  training_experience: 2
  equipment_row_size: {value: 3, help: Of each colour.}

enums:
  job: [builder, healer, trainer, merchant]

kinds:
  specialist:
    fields:
      job: job
      fee: number
      tax: number
      work: effect
      bonus: {type: bundle, default: 0}
    state: {is_used: {start: false, label: face down}}
  starting_specialist: {parent: specialist}
  travelling_specialist: {parent: specialist}

zones:
  specialist_pile: {contains: travelling_specialist, seen_by: nobody}
  equipment_piles: {by: colour, contains: equipment, seen_by: nobody}
  equipment_row: {label: equipment for sale, holds: equipment}

boards:
  recruit_row: {shape: track, length: recruit_row_size, holds: specialist, capacity: 1}
  specialists: {per: player, shape: track, length: specialist_slots, holds: specialist, capacity: 1}

actions:
  pay_specialist:
    label: Pay a specialist
    group: specialist_action
    do: |
      [pick] choose card in flatten(player.specialists.pieces for player in clockwise(me)) "Pay which specialist's fee?"
      require not card.is_used "That specialist is face down until next season."
      [fee] pay card.fee coin
      if card.owner is not none and card.owner != me:
        as card.owner: gain card.tax coin
      employ(card)
  recruit:
    label: Recruit a specialist
    group: specialist_action
    do: |
      choose card in recruit_row.pieces "Recruit which specialist, for {recruit_fee_factor} times the fee?"
      [fee] pay recruit_fee_factor * card.fee coin
      take_specialist(card, specialists)
      employ(card)
      fill_recruit_row
  rest:
    label: Rest one of your specialists
    group: specialist_action
    do: |
      choose card in specialists.pieces where not it.is_used "Rest which specialist, for {rest_reward}?"
      card.is_used = true
      gain rest_reward

procedures:
  employ:
    takes: {card: specialist}
    do: |
      card.is_used = true
      card.work
      gain card.bonus
  take_specialist:
    takes: {card: specialist, slots: list of cell}
    do: |
      if all(slot is not empty for slot in slots):
        choose old in flatten(slots) "Discard which specialist to make room?"
        remove old
      move card to first(slots where it is empty)
  fill_recruit_row: fill recruit_row from specialist_pile

  heal: gain (max_hearts - heart) heart
  train: gain training_experience experience
  buy_equipment:
    takes: {discount: number}
    do: |
      let terms = ", for {discount} coins less" if discount > 0 else ""
      may choose item in equipment_row "You have {coin} coins. Buy which equipment{terms}?":
        [price] pay max(item.price - discount, 0) coin
        equip(item)
        fill_equipment_row(item.colour)
      else "Buy nothing": return
  fill_equipment_row:
    takes: {shade: colour}
    do: draw equipment_row_size - count(equipment_row where it.colour == shade) from equipment_piles[shade] to equipment_row
