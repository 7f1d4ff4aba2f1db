# Phase 2: recruiting and activating characters.

kinds:
  character:
    parent: card
    fields:
      price: {type: number, label: mana to recruit}
      when_activated: effect
      rate: {type: number, default: 0, label: VP each}
      counts: {type: number formula, default: 1}
    state: {active: false}
    active_in: [characters]
    active_when: self.active

zones:
  character_offer: {contains: character}
  characters: {per: player, holds: character}

phases:
  character_phase:
    label: "Phase 2: characters"
    turns:
      from: highest(clockwise(first_player), it.mana)
      until_all_pass: in_a_row
    turn: |
      let has_acted = false
      in any order "Recruit or activate a character?":
        may recruit "Recruit one, for mana":
          recruit
          has_acted = true
        may activate "Activate one of yours, for resources":
          activate
          has_acted = true
      if not has_acted:
        pass

procedures:
  recruit: |
    [pick] choose character in character_offer "Recruit which character (its cost is paid later, to activate it)?" as "{character}, for {character.price} mana"
    [cost] pay character.price mana
    move character to characters
  activate: |
    [pick] choose character in characters where not it.active "Activate which character?" as "{character}, for {character.cost}"
    [cost] pay character.cost
    character.active = true
    collect(character)
    character.when_activated

components:
  character:
    architect:
      label: Architect
      text: Gain a resource. Scores for each temple and building.
      price: 2
      cost: 1 blue, 1 any, 1 grey
      when_activated: gain 1 any
      rate: 3
      counts: temples + count(city)
    inventor:
      label: Inventor
      text: Scores for each bonus token.
      price: 2
      cost: 1 black, 1 any, 1 grey
      sun_steps: 2
      mana: 1
      rate: 5
      counts: count(tokens where it is bonus_token)
    priestess:
      label: Priestess
      text: Scores once.
      price: 2
      cost: 3 any
      sun_steps: 2
      mana: 2
      rate: 12
    explorer:
      label: Explorer
      text: Each corner that you reach scores 8 VP.
      price: 2
      cost: 1 black, 1 any, 1 brown
      ability: {modify: corner_points, set: 8}
    prophetess:
      label: Prophetess
      text: Scores for each token.
      price: 3
      cost: 1 blue, 1 any, 1 green
      rate: 2
      counts: count(tokens)
    cartographer:
      label: Cartographer
      text: Gain a resource. Scores for each colour of land.
      price: 2
      cost: 1 grey, 1 brown, 1 green
      when_activated: gain 1 any
      rate: 3
      counts: count(distinct(token.colour for token in tokens where token is land_token))
    princess:
      label: Princess
      text: Scores for each step of sun range.
      price: 3
      cost: 1 blue, 1 any, 1 brown
      sun_steps: 1
      rate: 2
      counts: unlimited_range_counts if sun_reach >= unlimited else sun_range
    treasurer:
      label: Treasurer
      text: Each mana scores 3 VP. Scores for each resource.
      price: 4
      cost: 1 black, 1 any, 1 green
      rate: 2
      counts: any
      ability: {modify: mana_points, set: 3}
