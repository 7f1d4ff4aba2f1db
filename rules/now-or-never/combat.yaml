params:
  consolation: {value: 1 experience, help: For a retreat or a lost fight.}
  every_fight_consoles: {value: true, help: "If false, a quest or story fight gives no consolation (NON-R52)."}

kinds:
  enemy:
    total: 34
    fields:
      level: number
      health: number
      damage: number
      reward: {type: bundle, default: 0}
      villagers: {type: number, default: 0}

state:
  enemy_health: {start: 0, help: What the enemy has left.}
  enemy_damage: 0
  dealt: {start: 0, help: The hero's damage in this round.}
  blocked: {start: 0, help: The hero's defense in this round.}

values:
  consolation_due: consolation if every_fight_consoles or during(fight) else 0
  # Whether to offer more of either for mana.
  needs_damage: dealt < enemy_health and mana_at_hand > 0
  needs_defense: blocked < enemy_damage and mana_at_hand > 0

procedures:
  fight:
    takes: {foe: enemy}
    do: |
      combat(foe.health, foe.damage)
      remove foe
      gain foe.reward
      gain_villagers(foe.villagers)
  combat:
    help: Any fight. It returns only after a win; a retreat or a loss ends the turn.
    takes: {health: number, damage: number}
    do: |
      enemy_health = health
      enemy_damage = damage
      tell "{me} fights an enemy with {health} health that deals {damage} damage."
      combat_round
      while enemy_health > 0:
        choose one of "The enemy has {enemy_health} health left and deals {enemy_damage} damage. You have {heart heart}.":
          again "Fight another round": combat_round
          retreat "Retreat, for {consolation_due}": give_up
      tell "{me} wins the fight."
  combat_round: |
    let face = roll_die
    let attack = top(red_slots[face])
    dealt = attack.damage
    blocked = attack.defense + sum(token.defense for token in blue_slots)
    attack.when_rolled
    let is_useful = (attack.boost_damage > 0 and needs_damage) or (attack.boost_defense > 0 and needs_defense)
    if is_useful and mana_at_hand >= attack.boost_cost: boost(attack)
    exchange_blows
    if heart == 0: give_up
  boost:
    takes: {attack: gear}
    do: |
      may "{standing} Pay {attack.boost_cost} mana to boost {attack}, for {boost_terms(attack)}?":
        pay attack.boost_cost mana
        dealt += attack.boost_damage
        blocked += attack.boost_defense
  exchange_blows: |
    tell "{me} deals {dealt} damage, with {blocked} defense."
    enemy_health -= dealt
    lose max(enemy_damage - blocked, 0) heart
  give_up: |
    tell "The fight is lost, and the turn ends."
    gain consolation_due
    end turn
