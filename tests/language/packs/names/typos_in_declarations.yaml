enums: {season: [summer, winter]}
state:
  a: {type: seasn}  # error: no type named `seasn`  # hint: `season`
  b: {type: int}  # error: no type named `int`  # hint: `number`
  c: {per: playr}  # error: `playr`  # hint: `player`
  d: {by: seasn}  # error: no enum named `seasn`
  e: {resets: gaem}  # error: no phase named `gaem`
kinds:
  card: {active_in: [hnad], back: [era]}  # error: `hnad`  # hint: `hand`  # error: no printed field named `era`
  tool: {parent: crad}  # error: no kind named `crad`
components:
  card: {axe: {ability: {after: gain, do: pass}}}
zones:
  hand: {holds: crad}  # error: no kind named `crad`
  deck: {contains: 3 crad}  # error: no kind or component named `crad`
phases:
  game:
    steps: [rond]  # error: no phase or procedure named `rond`  # hint: `round`
  round:
    turns: {order: snak}  # error: no turn order named `snak`  # hint: `snake`
    actions: [mian]  # error: `mian`
display:
  hide: [hnad]  # error: nothing named `hnad`
