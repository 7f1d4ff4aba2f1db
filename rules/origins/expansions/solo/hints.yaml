# For bots. The game's length is known here, so what pays off later fades round by round.

hints:
  workers: (solo_rounds - round) * (120 * bases + 200 * count(strategists) + 100 * count(seats))
  towers_for_dice: 40 * sum(die.value * (towers[die.colour] - 1) for die in strategists)
  city_to_close: 300 * count(city.pieces) - 150 * count(farms) + 150 * min(count(open_districts), 2) + 200 * count(seats)
  temples_to_climb: |
    let steps = marker_on(shrine).cell.x or 0 for shrine in temple
    return 200 * (sum(steps) - min(steps))
  army_to_attack_with: 30 * (solo_rounds - round) * (army.cell.x or 0)
