enums: {season: [summer, winter]}
state: {now: {type: season, start: summer}}
kinds: {card: {fields: {cost: bundle}}}
components: {card: {axe: {cost: 1 wood}}}
zones: {hand: {per: player, holds: card}}
procedures:
  harvest: |
    gain 1 wod  # error: There is no resource named `wod`  # hint: Did you mean `wood`?
    gian 1 wood  # error: There is no verb named `gian`  # hint: `gain`
    harvets  # error: no procedure or action named `harvets`  # hint: `harvest`
    now = wintre  # error: `season` has no member named `wintre`  # hint: `winter`
    pay top(hand).cots  # error: has no `cots`  # hint: `cost`
    require cuont(hand) > 0  # error: nothing named `cuont`  # hint: `count`
    require top(hand) is axx  # error: cannot be `axx`  # hint: `axe`
    require hand is emtpy  # error: cannot be `emtpy`  # hint: `empty`
    require during(harvst)  # error: `harvst`  # hint: `harvest`
    require count(every(crad)) > 0  # error: no kind named `crad`  # hint: `card`
    require me.wod > 0  # error: has no `wod`  # hint: `wood`
    require season.sumer == now  # error: `sumer`  # hint: `summer`
    require top(hand).cost.wod > 0  # error: has no `wod`  # hint: `wood`
    tell "{wod}"  # error: `wod`
    end gaem  # error: no phase named `gaem`  # hint: `game`
    act mian  # error: no action or group of actions named `mian`
