kinds: {card: {fields: {use: effect, points: number formula}}}
components: {card: {axe: {use: gain 1 wood, points: wood}}}
scoring: {lines: {cards: axe.points}}
rules:
  echo: {after: card.use, when: card is axe, do: gain 1 wood}
  gilded: {modify: card.points, add: 1}
  doubled: {modify: score.cards, times: 2}
scenarios:
  - {name: are events too, run: axe.use, scores: [6, 2]}
