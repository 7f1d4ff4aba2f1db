kinds:
  card: {fields: {cost: {type: number, default: 1}}, state: {worn: 0}, active_in: [hand]}
  tool: {parent: card, fields: {power: number}}
  spell: {parent: card, fields: {cast: {type: effect, takes: {n: number}}}}
components:
  tool: {axe: {power: 3, ability: {after: gain, do: self.worn += 1}}}
  spell: {spark: {cost: 2, cast: gain n * self.cost gold}, dud: {}}
zones: {hand: {per: player, contains: card}}
scenarios:
  - name: share their parent's fields, state and settings
    run: "for card in hand: card.cast(2)"
    expect: |
      gold == 4 and axe.worn == 1
      (card.power for card in hand) == [3, none, none]
      count(hand where it is spell) == 2 and count(every(card)) == 6 and axe is card
