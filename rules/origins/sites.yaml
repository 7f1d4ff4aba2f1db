# Visiting an encounter site: the main actions and the bonus actions. Which site has which is in sheets/.

params:
  highest_mothership: 6
  plain_harvest: {value: 3, help: "What the Stone, Food and Wisdom actions give."}
  temple_price: 1 stone
  temple_steps: 2
  most_training: 3

kinds:
  site:
    fields:
      number: number
      upper: effect
      upper_text: text
      lower: effect
      lower_text: text
    state: {mothership: 1}
  bonus_tile:
    fields: {colour: colour, price: {type: bundle, default: 0}, reward: effect}

zones:
  sites: {contains: site, ordered: true}
  bonus_tiles: {contains: bonus_tile}
  bonus: {per: site, holds: bonus_tile, capacity: 1}

values:
  earns_bonus:
    help: The Archon has the colours of its Advisors, and a Speaker has none.
    takes: {worker: worker, site: site}
    is: |
      let shade = top(site.bonus).colour
      return worker.colour == shade if worker is die else any(advisor.colour == shade for advisor in advisors)
  visit_price:
    takes: {worker: worker, site: site}
    is: site.mothership - worker.value wisdom if worker is die else 0

actions:
  visit_site:
    label: Visit a site
    group: main
    do: |
      [worker] choose worker in ready "Send which worker?"
      [site] choose site in sites "Send the {worker} to which site?" as "{site}, for {visit_price(worker, site)}{bonus_words(worker, site)}"
      if worker is die:
        [shortfall] pay visit_price(worker, site)
      move worker to visiting
      turn_mothership(site)
      let tile = top(site.bonus)
      let has_bonus = earns_bonus(worker, site)
      let most = 2 if worker is citizen and worker.value == worker.highest else 1
      choose 1..most of "Take which action at {site}?":
        upper "{site.upper_text}": site.upper
        lower "{site.lower_text}": site.lower
        may bonus "Bonus: {tile}" if has_bonus: bonus_action(tile)

procedures:
  turn_mothership:
    takes: {site: site}
    do: site.mothership = site.mothership mod highest_mothership + 1
  bonus_action:
    takes: {tile: bonus_tile}
    do: |
      pay tile.price
      tile.reward

  stone_action: gain plain_harvest stone
  food_action: gain plain_harvest food
  wisdom_action: gain plain_harvest wisdom
  gold_action: gain 1 basic, 1 gold
  mixed_action: gain 1 stone, 1 wisdom, 1 food
  military_action: advance_and_attack(military_steps)
  temple_action: |
    choose shrine in temple "Pay {temple_price} to climb {temple_steps} steps of which temple?" as "{climb_words(shrine, temple_steps)}; take {zodiac_card[shrine]}"
    [cost] pay temple_price
    climb(shrine, temple_steps)
    move zodiac_card[shrine] to zodiac
  training_action: |
    choose n in 1..most_training "Spend how much Food, each for +1 on a Strategist or on the military track?" as "{n} Food"
    pay n food
    repeat n times:
      choose one of "Train what?":
        strategist "Raise an unused Strategist by 1":
          choose die in unused_strategists "Raise which Strategist by 1, or from 6 to Advisor?"
          raise(die)
        army "{advance_words(1)}": advance(1)

components:
  bonus_tile:
    military_bonus:
      label: advance or attack, for 1 Wisdom
      colour: red
      stand_in: [colour]
      price: 1 wisdom
      reward: advance_or_attack(military_steps)
    build_bonus:
      label: construct, for 1 Food
      colour: purple
      stand_in: [colour]
      price: 1 food
      reward: construct
    temple_bonus:
      label: climb 1 step, for 1 Stone
      colour: blue
      stand_in: [colour]
      price: 1 stone
      reward: |
        choose shrine in temple "Climb 1 step of which temple?" as "{climb_words(shrine, 1)}"
        climb(shrine, 1)
    speaker_bonus:
      label: take a Speaker
      colour: orange
      stand_in: [colour]
      reward: take_speaker
    resource_bonus:
      label: gain a basic resource
      colour: yellow
      stand_in: [colour]
      reward: gain 1 basic
