kinds: {card: {active_in: [played]}}
components: {card: {axe: {copies: 2, ability: {after: work, limit: 1 per round, do: gain 1 wood}}}}
zones: {played: {per: player, contains: axe}}
procedures: {work: pass}
phases:
  game: {steps: [round]}
  round: {repeat: {times: 3}, turns: {each: 2}, turn: work}
scenarios:
  - {name: resets with its phase, expect: p1.wood == 6 and p2.wood == 6}
