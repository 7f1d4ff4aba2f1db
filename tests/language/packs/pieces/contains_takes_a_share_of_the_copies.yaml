format: 2
game: {id: case, players: 2}
kinds: {tile: {total: 8}, card: {}}
components:
  tile: {quarry: {copies: 8}}
  card: {penny: {copies: 60}, farm: {copies: 10}, flag: {}, wall: {copies: 2}}
zones:
  supply: {contains: 8 quarry}
  deck: {per: player, holds: card, contains: [7 penny, 3 farm, 2 flag]}
  bank: {contains: penny}
  fort: {contains: 3 wall, whole_sets: true}
scenarios:
  - {name: all of them, run: pass, expect: count(every(tile)) == 8}
  - {name: the rest go to the zone without a number, run: pass, expect: count(deck) == 12 and count(bank) == 46}
  - {name: or else to the box, run: pass, expect: count(box where it is farm) == 4}
  - {name: without copies the number makes them, run: pass, expect: count(every(card) where it is flag) == 4}
  - {name: whole sets multiply, run: pass, expect: count(fort) == 6}
