format: 2
expansion:
  id: solo
  extends: origins
  title: Solo training mode
  summary: Five rounds alone, against a target score and a dummy on the military track.

remove:
  - phases.action_phase.turn  # a Superiority token gives no extra action
  - phases.end_of_round.steps.award_bastion
  - hints.growth

patch:
  game.players: 1
  params.citizens_per_colour: {value: 7, stand_in: true}
  params.speakers_in_play: {value: 2, stand_in: true}
  params.district_cards_in_play: 3
  params.draft_dice_per_colour: 1
  values.game_is_over: round >= solo_rounds
  procedures.award_zodiac_cards: |
    if zodiac is not empty:
      choose kept in zodiac "Keep a zodiac card." at random
      move zodiac - [kept] to temple_cards

add:
  phases.dice_draft.steps.discard_highest_dice: {after: roll_the_draft}
  scoring.wins_if: score >= target

params:
  solo_rounds: 5
  discarded_draft_dice: 2
  base_target: 180
  target_step: 20
  telling_tiles:
    help: From site 1 on, the colour of bonus tile that raises the target there.
    value: [red, purple, blue, orange]

components:
  military_marker:
    dummy: {label: dummy marker}

values:
  target: base_target + target_step * count(sites where top(it.bonus).colour == telling_tiles[it.number])

procedures:
  discard_highest_dice: |
    repeat discarded_draft_dice times:
      let most = max(die.value for die in draft)
      choose die in draft where it.value == most "Discard which of the highest dice?"
      return_to_supply(die)

rules:
  place_the_dummy:
    after: found_cities
    do: |
      move dummy to military[0]
      tell "The score to reach is {target}."
  move_the_dummy:
    before: action_phase
    when: round > 1
    do: move dummy to last(military where it.dividers == round - 1)
  raise_a_neighbour:
    after: turn_mothership
    do: |
      choose other in sites where abs(it.number - site.number) == 1 and it.mothership < highest_mothership "Raise the mothership of which neighbouring site by 1?"
      other.mothership += 1
  freeze_the_sites:
    label: Spend a Superiority token so that no site changes
    instead: turn_mothership
    optional: true
    do: pay 1 superiority
