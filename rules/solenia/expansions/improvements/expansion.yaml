format: 2
expansion:
  id: improvements
  extends: solenia
  title: Improvement tiles
  summary: On the Winter side, each player drafts two tiles that cover some of the board's powers.
  requires: [winter]
  waives:
    the setup asks nothing, as no improvement tiles are drafted: The tiles are drafted.
    a first day tile takes either day notch of level 1, and only that notch's power: An improvement covers that notch.
    the night supplies give a stone and a water: An improvement covers that notch.
    the day reward gives four stars: An improvement covers that notch.
    the night reward and the patrons add up: An improvement covers that notch.

# The covered notches lose their printed powers; sheets/covered_notches.yaml puts bare ones in their place.
remove:
  - components.notch.day_1b
  - components.notch.night_1b
  - components.notch.day_3b
  - components.notch.night_3b

add:
  kinds.notch.fields.is_covered: {type: truth, default: false}
  phases.setup.steps.improvement_draft:
  display.hide.is_covered:

enums:
  award: [tiles, cheap_tiles, rich_tiles, pairs, goods_left, variety, cards_aloft, notches]

kinds:
  improvement_tile: {}
  level_1_tile:
    parent: improvement_tile
    active_in: [improvements]
    active_when: all(is_open_to(row, 1) for row in time)
    own_back: true
  half_tile:
    parent: improvement_tile
    fields:
      time: time
      award: award
      rate: {type: number, label: star}
      counted: {type: text, label: for each}
      counts: number formula
    state:
      partner: {type: half_tile, label: with}
    back: [time]

zones:
  level_1_pile: {contains: level_1_tile, seen_by: nobody}
  half_piles: {by: time, contains: half_tile, seen_by: nobody}
  improvement_offer: {holds: improvement_tile}
  improvements: {per: player, holds: improvement_tile}

values:
  is_open_to:
    help: Whether a delivery tile lies in the covered notch of this row and level.
    takes: {row: time, level: number}
    is: any(notch.is_covered and notch.row == row and notch.level == level for notch in filled_notches)
  can_draft:
    help: A level-3 tile is picked whole, by its day half.
    takes: {tile: improvement_tile}
    is: |
      tile.time is not night
      and not any((mine is half_tile) == (tile is half_tile) for mine in improvements)
  improvement_words:
    takes: {tile: improvement_tile}
    is: |
      if tile is level_1_tile: return "Level 1, {tile}"
      return "Level 3, stars at the end: {tile.rate} for each {tile.counted}, and {tile.partner.rate} for each {tile.partner.counted}"

phases:
  improvement_draft:
    do: |
      shuffle level_1_pile
      draw player_count from level_1_pile to improvement_offer
      for pile in half_piles:
        shuffle pile
      repeat player_count times:
        form_level_3_tile
    turns: {order: reverse, from: first_player, each: 2}
    turn: |
      choose tile in improvement_offer where can_draft(it) "Take which improvement?" as "{improvement_words(tile)}"
      move tile to improvements
      if tile.partner:
        move tile.partner to improvements

procedures:
  form_level_3_tile: |
    let day_half = top(half_piles[day])
    let night_half = last(half_piles[night] where it.award != day_half.award)
    move [day_half, night_half] to improvement_offer
    day_half.partner = night_half

scoring:
  lines:
    improvements: |
      sum(half.rate * half.counts
          for half in improvements where half is half_tile and is_open_to(half.time, 3))
