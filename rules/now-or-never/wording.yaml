# The words of prompts and options. Nothing here changes play.

values:
  landmark:
    takes: {site: map cell}
    is: |
      for thing in site where it is location: return "{thing}"
      for thing in site where it is enemy: return "a {thing}"
      return "a search token" if token_at(site) else "a mountain" if site.mountain else "open country"
  whereabouts: {takes: {site: cell}, is: '"row {site.y}, column {site.x}"'}
  heading: {takes: {onto: map cell}, is: 'lookup(["North", "East", "South", "West"], direction(space, onto) + 1)'}
  visit_terms: '"{location_here}: a visit costs {location_here.cost}. {location_here.offer} " if location_here else ""'
  spoils: {takes: {foe: enemy}, is: '"{foe.reward} and {foe.villagers} of the villagers" if foe.villagers > 0 else "{foe.reward}"'}
  standing: '"You deal {dealt} of {enemy_health} and block {blocked} of {enemy_damage}."'
  boost_terms:
    takes: {attack: gear}
    is: |
      let harder = "{attack.boost_damage} more damage"
      let safer = "{attack.boost_defense} more defense"
      return harder if attack.boost_defense == 0 else safer if attack.boost_damage == 0 else "{harder} and {safer}"
  whose:
    takes: {card: specialist}
    is: '"Your" if card.owner == me else "{card.owner}''s" if card.owner else "The"'
