# Specialist actions: paying, recruiting and resting, and what the specialists do.

params:
  specialist_slots: 4
  recruit_row_size: 4
  recruit_fee_factor: 2
  rest_reward: 2 heart or 1 coin
  training_experience: 2
  equipment_row_size: {value: 3, help: Of each colour.}
  idle_builders_give_their_bonus: {value: true, help: "If false, a builder's bonus comes only with a building (NON-R27)."}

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

values:
  recruiting_fee: {takes: {card: specialist}, is: recruit_fee_factor * card.fee}
  equipment_price: {takes: {item: equipment, discount: number}, is: "max(item.price - discount, 0)"}

actions:
  pay_specialist:
    label: Pay a specialist
    group: specialist_action
    do: |
      let everyones = flatten(player.specialists.pieces for player in clockwise(me))
      [pick] choose card in everyones "Pay which specialist? If it is another player's, they gain its tax." as "{whose(card)} {card}, for {card.fee coin}"
      require not card.is_used "That specialist is face down until next season."
      [fee] pay card.fee coin
      if card.owner is not none and card.owner != me:
        as card.owner: gain card.tax coin
      employ(card)
  recruit:
    label: Recruit a specialist
    group: specialist_action
    do: |
      choose card in recruit_row.pieces "Recruit which specialist, who works at once?" as "{card}, for {recruiting_fee(card) coin}"
      [fee] pay recruiting_fee(card) coin
      take_specialist(card, specialists)
      employ(card)
      fill_recruit_row
  rest:
    label: Rest one of your specialists
    group: specialist_action
    do: |
      choose card in specialists.pieces where not it.is_used "Rest which specialist, for {rest_reward}?" as "{card}"
      card.is_used = true
      gain rest_reward

procedures:
  employ:
    takes: {card: specialist}
    do: |
      card.is_used = true
      let built = count(town.pieces)
      card.work
      if idle_builders_give_their_bonus or card.job is not builder or count(town.pieces) > built: gain card.bonus
  take_specialist:
    takes: {card: specialist, slots: list of cell}
    do: |
      if all(slot is not empty for slot in slots):
        choose old in flatten(slots) "Discard which specialist to make room?" as "{old}"
        remove old
      move card to first(slots where it is empty)
  fill_recruit_row: fill recruit_row from specialist_pile

  heal: gain (max_hearts - heart) heart
  train: gain training_experience experience
  buy_equipment:
    takes: {discount: number}
    do: |
      if all(equipment_price(item, discount) > coins_at_hand for item in equipment_row) and not possible(buy_ability): return
      may choose item in equipment_row "You have {coin} coins. Buy which equipment?" as "{item}, for {equipment_price(item, discount) coin}":
        [price] pay equipment_price(item, discount) coin
        equip(item)
        fill_equipment_row(item.colour)
      else "Buy nothing": return
  fill_equipment_row:
    takes: {shade: colour}
    do: draw equipment_row_size - count(equipment_row where it.colour == shade) from equipment_piles[shade] to equipment_row
