actions: {done: pass, chop: gain 1 wood}
phases: {game: {actions: [done, chop]}}
scenarios:
  - {name: is an ordinary action, play: [done, chop], expect: p2.wood == 1, over: true}
