format: 2
kinds: {card: {active_in: [played], fields: {when_used: effect}}}
components:
  card:
    ledger:
      abilities:
        mining: {after: gain, when: caused_by(mine_ore) and amount.stone > 0, do: trace += 1}
        cards: {after: gain, when: cause is pick, do: trace += 100}
    pick: {when_used: gain 1 wood}
    mule: {ability: {after: mine_ore, do: gain 1 stone}}
state: {trace: 0}
zones: {played: {per: player, contains: card}}
procedures:
  mine_ore: "[haul] gain 1 stone"
  expedition: |
    gain 1 stone
    mine_ore
scenarios:
  - {name: only the direct cause counts, run: expedition, expect: stone == 3 and trace == 1}
  - {name: the card whose effect it was, run: pick.when_used, expect: trace == 100}
