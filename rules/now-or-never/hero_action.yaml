# A hero action: move, play a quest, and then visit, fight or search.

params:
  extra_step_loss: 1
  mountain_loss: 1
  enemy_loss: {value: 1, help: For entering an enemy's space without fighting it.}

kinds:
  location:
    fields:
      home_x: {type: maybe number, help: Where it is printed on the map. A random tile has no home.}
      home_y: maybe number
      heroes_start: {type: truth, default: false}
      cost: {type: bundle, default: 0}
      offer: {type: text, default: "", label: visit, help: The reward in words.}
      reward: effect
  search_token: {seen_by: nobody, fields: {reward: effect}}

state:
  space: {per: player, type: map cell, label: hero}
  origin: {type: map cell, help: Where the move began.}
  steps_left: {start: 0, resets: turn}
  is_engaged: {start: false, resets: turn, help: The hero has stopped to fight the enemy here.}

zones:
  search_tokens: {per: player, holds: search_token}

values:
  location_here: first(every(location) where it.place == space)
  enemy_here: last(every(enemy) where it.place == space)
  token_at:
    takes: {site: cell}
    is: first(every(search_token) where it.place == site)
  has_board_action: {help: "Without one, the player is not asked.", is: location_here is not none or token_at(space) is not none}
  search_spaces: map where token_at(it) is not none
  movement_bonus: sum(token.movement for token in blue_slots)
  step_loss: {takes: {onto: map cell}, is: (0 if steps_left > 0 else extra_step_loss) + (mountain_loss if onto.mountain else 0)}
  slip_loss: enemy_loss
  search_loss: {help: The hearts that a search really costs., takes: {hearts: number}, is: hearts}

actions:
  move_hero:
    label: "Hero action: move, then visit, fight or search"
    group: hero_action
    do: |
      choose steps in distinct(arrows_left) "Spend which hero action token?" as "Movement {steps + movement_bonus}"
      arrows_left = removed(arrows_left, position(steps, arrows_left))
      take_hero_action(steps)
  visit:
    label: Visit the location
    group: board_action
    do: |
      let site = location_here
      require site "There is no location here."
      [cost] pay site.cost
      collapse_if_spent
      site.reward
  search:
    label: "Search: lose a die roll of hearts, and take the token"
    group: board_action
    do: |
      require token_at(space) "There is no search token here."
      attempt_search
  finish:
    label: Do nothing here
    group: board_action
    do: tell "{me} takes no action here."

procedures:
  take_hero_action:
    takes: {steps: number}
    do: |
      require heart > 0 "A hero action needs at least 1 heart."
      travel(steps + movement_bonus)
      play_quest
      if is_engaged: fight(enemy_here)
      else if has_board_action: act board_action "{visit_terms}What do you do here?"
  travel:
    takes: {steps: number}
    do: |
      origin = space
      steps_left = steps
      while not is_engaged:
        may choose onto in space.neighbours "Movement left: {steps_left}. Step where?" as "{heading(onto)} to {landmark(onto)}, for {step_loss(onto) heart}":
          step(onto)
        else "Stop here":
          require space != origin "The hero must move to another space."
          return
  step:
    takes: {onto: map cell}
    do: |
      space = onto
      lose step_loss(onto) heart
      steps_left = max(steps_left - 1, 0)
      if enemy_here and heart > 0:
        choose one of "A {enemy_here} is here, with {enemy_here.health} health and {enemy_here.damage} damage.":
          fight "Stop and fight it, to win {spoils(enemy_here)}" if onto != origin: is_engaged = true
          avoid "Slip past it, for {slip_loss heart}": slip_past
      require heart > 0 or onto != origin "The hero must move to another space."
      collapse_if_spent
  slip_past: lose slip_loss heart

  attempt_search: |
    let face = roll_die
    suffer(search_loss(face))
    claim_token(token_at(space))
  claim_token:
    takes: {token: search_token}
    do: |
      reveal token
      move token to search_tokens
      token.reward
