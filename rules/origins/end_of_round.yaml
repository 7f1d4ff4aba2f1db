# The end of a round, the end of the game, and the final scoring.

params:
  fewest_floor_colours: {value: 4, help: The game ends when the floor stock has fewer.}
  gold_vp: 1
  start_space_wins_card: {value: true, help: Whether a temple that nobody has climbed awards its card (ORI-R27).}
  unused_speakers_return: {value: true, help: Otherwise a player keeps a Speaker until it has acted (ORI-R11).}
  empty_supply_ends_the_game: {value: false, help: Otherwise a refill of the citizen offer must have failed (ORI-R58).}
  farms_break_ties: {value: true, help: Whether the tie-break counts Farms (ORI-R61).}

phases:
  end_of_round:
    steps: [return_speakers, award_bastion, fall_back, award_zodiac_cards]

values:
  leader:
    help: Of the markers furthest along, the owner of the lowest in the stack.
    takes: {taken: list of cell}
    is: bottom(last(taken)).owner
  has_topped_the_temples: all(marker_on(shrine).cell == last(temple_tracks[shrine]) for shrine in temple)
  game_is_over: |
    any(player.has_topped_the_temples for player in players)
    or all(card.gold == 0 for card in district_cards)
    or count(colour where floor_stock[it] > 0) < fewest_floor_colours
    or citizens_ran_out or (empty_supply_ends_the_game and any(dice is empty for dice in supply))

procedures:
  return_speakers: |
    for die in every(speaker) where it.owner and (unused_speakers_return or it in it.owner.visiting):
      if die in die.owner.visiting:
        if die.value < die.highest: die.value += 1
        else: roll_speaker(die)
      move die to speaker_offer
      die.owner = none
  award_bastion: first_player = leader(military.occupied)
  fall_back: |
    for space in military.occupied where fallback_space(it) != it:
      move space to bottom of fallback_space(space)
  award_zodiac_cards: |
    for shrine in temple:
      let taken = temple_tracks[shrine].occupied
      if start_space_wins_card or last(taken).x > 0:
        move zodiac_card[shrine] to leader(taken).zodiac

scoring:
  lines:
    in_play: {label: VP gained in play, is: vp}
    gold: gold * gold_vp
    advisors: advisor_points
    temples:
      label: Two lowest temples
      is: |
        let points = marker_on(shrine).cell.vp or 0 for shrine in temple
        return sum(points) - max(points)
    seats: {label: Seats of power, is: "sum(die.value * towers[die.colour] for die in seats)"}
  tie_breaks:
    city_tiles: count(city.pieces if farms_break_ties else city.pieces - farms)
