phases:
  game:
    forgives_delays: true
    turn: |
      let n = seat(me)
      at end of game: gain wood gold
      at end of turn: wood = wood * 10 + n
      at end of turn: pay 99 stone
      n = 7
      wood = n
      end turn
scenarios:
  - name: keep their player and names, and are skipped if they cannot be done
    expect: p1.wood == 71 and p2.wood == 72 and p2.gold == 72
