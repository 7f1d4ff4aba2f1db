# Dice and the Archon; recruiting, ageing and Advisors; growing the population.

params:
  starting_bases: 2
  base_costs: "[2] + middle_base_costs + [8]"
  last_base_vp: 10
  unused_strategists_age: {value: true, help: Whether passing also raises those that visited no site (ORI-R10).}
  new_advisors_score: {value: false, help: Whether an Advisor of a new colour also scores at once (ORI-R19).}
  highest_new_citizen: {value: 5, help: "A 6 is rerolled, which comes to rolling a die of five faces."}
  speaker_faces: [2, 2, 3, 3, 4, 5]

state:
  bases: {per: player, start: starting_bases}
  citizens_ran_out: false

kinds:
  worker: {}
  die:
    parent: worker
    fields: {highest: {type: number, default: 6}}
    state: {value: 0}
  citizen:
    parent: die
    total: 45
    fields: {colour: colour}
    state:
      district: {type: city cell, help: "On a seat of power, the top left cell of its district."}
  speaker: {parent: die}

components:
  worker:
    archon: {label: Archon}
  citizen:
    red_citizen: {label: red die, colour: red, copies: 9}
    purple_citizen: {label: purple die, colour: purple, copies: 9}
    blue_citizen: {label: blue die, colour: blue, copies: 9}
    orange_citizen: {label: orange die, colour: orange, copies: 9}
    yellow_citizen: {label: yellow die, colour: yellow, copies: 9}
  speaker:
    speaker_die: {label: Speaker, highest: 5, copies: 4}

zones:
  supply: {by: colour, contains: citizen}
  speaker_box: {contains: speaker}
  speaker_offer: {holds: speaker}
  ready: {label: unused workers, per: player, holds: worker, contains: archon}
  visiting: {label: workers on sites, per: player, holds: worker}
  advisors: {per: player, holds: citizen}

values:
  unused_strategists: {is: ready where it is citizen, returns: list of citizen}
  strategists: {is: ready + visiting where it is citizen, returns: list of citizen}
  empty_bases: bases - count(strategists)
  citizen_price:
    takes: {die: citizen}
    is: die.cell.price wisdom
  advisor_points: advisor_vp[count(advisors)] or 0

actions:
  grow_population:
    label: Buy a population base (2, 4, 6 and then 8 Food; the last scores 10 VP)
    group: main
    do: |
      let price = base_costs[bases - starting_bases + 1]
      require price "All your bases are in use."
      [cost] pay price food
      bases += 1
      if bases == starting_bases + count(base_costs):
        gain last_base_vp vp
  pass_turn:
    label: Pass for the rest of the round, and age your Strategists
    group: main
    do: |
      pass
      let ageing = strategists where unused_strategists_age or it in visiting
      let oldest = ageing where it.value == it.highest
      move (visiting where it is not speaker) to ready
      for die in ageing - oldest: raise(die)
      for die in oldest in any order "Which die becomes an Advisor next?":
        raise(die)

procedures:
  recruit: |
    require empty_bases > 0 "You have no empty base."
    [pick] choose die in citizen_offer.pieces "Recruit which Citizen?" as "{die}, for {citizen_price(die)}"
    [slot_price] pay citizen_price(die)
    take_from_offer(die)
  recruit_for_free: |
    require empty_bases > 0 "You have no empty base."
    choose die in citizen_offer.pieces "Take which Citizen, for nothing?" as "{die}"
    take_from_offer(die)
  take_from_offer:
    takes: {die: citizen}
    do: |
      gain_die(die)
      slide citizen_offer
      let newcomer = top(supply[die.colour])
      if newcomer:
        roll_citizen(newcomer)
        move newcomer to first(citizen_offer where it is empty)
      else:
        citizens_ran_out = true
  take_speaker: |
    choose die in speaker_offer "Take which Speaker?"
    gain_die(die)
  gain_die:
    takes: {die: die}
    do: move die to ready
  raise:
    takes: {die: citizen}
    do: |
      if die.value < die.highest: die.value += 1
      else: become_advisor(die)
  become_advisor:
    takes: {die: citizen}
    do: |
      if any(advisor.colour == die.colour for advisor in advisors):
        gain advisor_points vp
        return_to_supply(die)
      else:
        move die to advisors
        if new_advisors_score: gain advisor_points vp
  return_to_supply:
    takes: {die: citizen}
    do: |
      move die to supply[die.colour]
      forget_value(die)
  forget_value:
    quiet: true
    takes: {die: die}
    do: |
      die.value = 0
      die.owner = none
  roll_citizen:
    quiet: true
    takes: {die: citizen}
    do: die.value = roll(highest_new_citizen)
  roll_speaker:
    quiet: true
    takes: {die: speaker}
    do: |
      choose face in speaker_faces "Roll a Speaker." at random
      die.value = face
