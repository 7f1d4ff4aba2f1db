# The temple tracks. Their zodiac cards are in zodiac.yaml.

enums:
  temple: [forest, mountain, sea]

state:
  zodiac_card: {by: temple, type: zodiac}

kinds:
  temple_marker:
    parent: marker
    fields: {temple: temple}
  zodiac:
    active_in: [zodiac]

components:
  temple_marker:
    forest_marker: {label: marker, temple: forest}
    mountain_marker: {label: marker, temple: mountain}
    sea_marker: {label: marker, temple: sea}

zones:
  zodiac_deck: {contains: zodiac}
  temple_cards: {label: zodiac cards on the board, holds: zodiac}
  zodiac: {label: zodiac cards, per: player, holds: zodiac}

values:
  marker_on:
    takes: {shrine: temple}
    is: first(mine(temple_tracks[shrine].pieces))
  step_after:
    takes: {shrine: temple, steps: number}
    is: temple_tracks[shrine][marker_on(shrine).cell.x + steps] or last(temple_tracks[shrine])

procedures:
  climb:
    help: Its result is the number of steps really climbed.
    takes: {shrine: temple, steps: number}
    do: |
      let marker = marker_on(shrine)
      let start = marker.cell
      let target = step_after(shrine, steps)
      if target != start: move marker to target
      return target.x - start.x
  buy_a_step:
    takes: {other_than: temple}
    do: |
      pay 1 gold
      choose shrine in temple where it != other_than "Climb 1 step of which other temple?" as "{climb_words(shrine, 1)}"
      climb(shrine, 1)
