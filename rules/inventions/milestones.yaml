# Milestones, Eureka and diplomats. The letters A to F are the eras 1 to 6.

params:
  neutral_milestones_are_open: {value: false, help: "If true, anyone can invent with a non-player's milestone (INV-R33)."}

state:
  era_marker: {per: player, type: era_space}

kinds:
  milestone:
    parent: benefit_source
    fields: {era: number, spaces: {type: number, label: diplomat spaces}}
  era_space:
    parent: benefit_source
    fields:
      number: {type: number, help: From the left of the whole track.}
      era: number
      sets_turn_order: {type: truth, default: false}

zones:
  milestone_piles:
    label: stock of milestones
    contains: milestone
    help: Only their order is secret, so they are shuffled as they are revealed.
  eureka_offer: {label: Eureka offer, holds: milestone, ordered: true, help: From left to right.}
  private_milestone: {per: player, holds: milestone}
  neutral_milestones: {label: non-players' milestones, holds: milestone}
  common_knowledge: {holds: milestone, ordered: true, help: From the bottom of the column to its top.}
  milestone_discard: {holds: milestone}
  diplomats: {per: milestone, holds: citizen}
  era_track: {contains: era_space, ordered: true}

values:
  own_era: top(private_milestone).era
  private_column: flatten(player.private_milestone for player in seats) + neutral_milestones
  open_to_diplomats: private_column + common_knowledge
  can_access:
    takes: {tile: milestone}
    is: |
      if neutral_milestones_are_open and tile in neutral_milestones: return true
      if tile in private_column:
        return tile.owner == me or tile.era < era or mine(tile.diplomats) is not empty
      return tile in common_knowledge + milestone_discard
  welcomes_me: {takes: {tile: milestone}, is: count(tile.diplomats) < tile.spaces and mine(tile.diplomats) is empty}
  honours_its_owner: {takes: {tile: milestone}, is: tile.owner is not none and tile.era > own_era}
  free_era_spaces:
    takes: {age: number}
    is: era_track where it.era == age and not any(player.era_marker == it for player in seats)

procedures:
  eureka: |
    [pick] choose tile in eureka_offer where it.era > own_era "Take which milestone in the place of your own? You gain its era, but not its benefit."
    take_milestone(tile)
    [marker] choose space in free_era_spaces(tile.era) "Move your era marker to which space, for its benefit?"
    era_marker = space
    space.benefit
  take_milestone:
    takes: {tile: milestone}
    do: |
      move tile to private_milestone  # first, so that the academy's new cap counts
      file_in_common_knowledge(bottom(private_milestone))
      draw 1 from reserve to tile.diplomats
  file_in_common_knowledge:
    help: The tile goes in above all those of its letter or an earlier one.
    takes: {tile: milestone}
    do: |
      if tile.era < bottom(common_knowledge).era:
        discard_milestone(tile)
      else:
        let beneath = last(common_knowledge where it.era <= tile.era)
        let later = common_knowledge where position(it, common_knowledge) > position(beneath, common_knowledge)
        add_to_common_knowledge(tile)
        move later to common_knowledge
  add_to_common_knowledge:
    takes: {tile: milestone}
    do: |
      discard_milestone(bottom(common_knowledge))
      move tile to common_knowledge
      tile.owner = none
  discard_milestone:
    takes: {tile: milestone}
    do: |
      move tile to milestone_discard
      tile.owner = none
      for person in tile.diplomats:
        as person.owner: return_as_scholar(person)
  reveal_milestones:
    takes: {age: number}
    do: |
      shuffle milestone_piles
      move (milestone_piles where it.era == age) to eureka_offer

  send_diplomat: |
    [post] choose tile in open_to_diplomats where welcomes_me(it) "Send a diplomat to which milestone, for its benefit?" as "{tile}{host(tile)}"
    choose group in quarters where it is not empty "Send whom to {tile}?" as "Send {envoy(group)}"
    move top(group) to tile.diplomats
    honour_host(tile)
    [benefit] tile.benefit
  honour_host:
    takes: {tile: milestone}
    do: |
      if honours_its_owner(tile):
        as tile.owner: receive_courtesy

  call_diplomat: |
    let hosts = open_to_diplomats where mine(it.diplomats) is not empty
    [post] choose tile in hosts "Call your diplomat back from which milestone, for its benefit?"
    return_as_scholar(first(tile.diplomats where it.owner == me))
    [benefit] tile.benefit
