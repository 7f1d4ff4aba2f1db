# The thirty buildings. Their colours, costs and copies are not in the rulebook's text, so they stand in
# sheets/market_building.csv, which completes each entry here.

params:
  set_aside_costs_stone: {value: true, help: Otherwise the Construction Site's tile is later built for nothing (ORI-R39).}
  salon_counts_lone_colours: {value: false, help: Whether the Artists' Salon ignores a colour that two dice share (ORI-R44).}

zones:
  set_aside: {per: player, holds: market_building}

components:
  market_building:
    granary:
      label: Granary
      text: Gain 1 Food, and 1 more for each of your Farms.
      effect: gain 1 + count(farms) food
    harbor:
      label: Harbor
      text: 2 VP for each of your yellow buildings.
      effect: gain 2 * buildings(yellow) vp
    marketplace:
      label: Marketplace
      text: 4 VP for each of your yellow Strategists.
      effect: gain 4 * count(strategists where it.colour is yellow) vp
    mint:
      label: Mint
      text: Gain 1 Gold.
      effect: gain 1 gold
    quarry:
      label: Quarry
      text: Gain 1 Stone, and 1 more for each empty space beside it.
      effect: gain 1 + count(self.cell.neighbours where it is empty) stone
    workshop:
      label: Workshop
      text: Gain a basic resource.
      effect: gain 1 basic
    armory:
      label: Armory
      text: Advance 2 spaces, attack, or both.
      effect: advance_and_attack(2)
    war_hall:
      label: War Hall
      text: 2 VP for each of your red buildings and red Strategists.
      effect: gain 2 * (buildings(red) + count(strategists where it.colour is red)) vp
    outpost:
      label: Outpost
      text: Advance 1 space, or attack.
      effect: advance_or_attack(1)
    riding_grounds:
      label: Riding Grounds
      text: Advance 2 spaces, then gain a Stone or a Food for each weaker opponent.
      effect: |
        advance(2)
        repeat weaker_markers times:
          gain 1 stone or 1 food
    fortress:
      label: Fortress
      text: Advance 1 space for each of your red buildings.
      effect: advance(buildings(red))
    veterans_quarter:
      label: Veterans' Quarter
      text: Score the value of an unused Strategist, then lower it by 1.
      effect: |
        choose die in unused_strategists "Score which Strategist's value, and lower it by 1?"
        gain die.value vp
        die.value = max(die.value - 1, 1)
    castle:
      label: Castle
      text: 1 VP, and 3 more for each district that you have closed.
      effect: gain 1 + 3 * count(seats) vp
    construction_site:
      label: Construction Site
      text: Set a market tile aside, to construct later without its Wisdom.
      effect: |
        choose tile in market.pieces "Set which tile aside?" as "{tile}"
        take_tile(tile, set_aside)
      abilities:
        build_later: {modify: buildable, add: set_aside}
        for_nothing: {modify: stone_price, when: tile in set_aside and not set_aside_costs_stone, set: 0}
    courthouse:
      label: Courthouse
      text: Swap an unused Strategist for a die of another colour and the same value.
      effect: |
        choose die in unused_strategists "Swap which Strategist for a die of another colour?"
        choose shade in colour where it != die.colour "Swap it for a die of which colour?"
        let other = top(supply[shade])
        move other to ready
        other.value = die.value
        return_to_supply(die)
    estate:
      label: Estate
      text: Take a Citizen for free.
      effect: recruit_for_free
    forum:
      label: Forum
      text: Take a Speaker.
      effect: take_speaker
    stone_circle:
      label: Stone Circle
      text: 0, 1, 3, 6 or 10 VP for buildings of 1 to 5 colours.
      effect: gain [0, 1, 3, 6, 10][count(colour where buildings(it) > 0)] vp
    forest_temple:
      label: Forest Temple
      text: Climb 2 steps of the Forest track. You may pay 1 Gold for a step on another.
      effect: |
        climb(forest, 2)
        may "Pay 1 Gold for a step on another temple?": buy_a_step(forest)
    mountain_temple:
      label: Mountain Temple
      text: Climb 2 steps of the Mountain track. You may pay 1 Gold for a step on another.
      effect: |
        climb(mountain, 2)
        may "Pay 1 Gold for a step on another temple?": buy_a_step(mountain)
    sea_temple:
      label: Sea Temple
      text: Climb 2 steps of the Sea track. You may pay 1 Gold for a step on another.
      effect: |
        climb(sea, 2)
        may "Pay 1 Gold for a step on another temple?": buy_a_step(sea)
    obelisk:
      label: Obelisk
      text: 1, 2, 4 or 7 VP for 1 to 4 or more Obelisks.
      effect: gain lookup([1, 2, 4, 7], count(city.pieces - farms where it is obelisk)) vp
    sanctuary:
      label: Sanctuary
      text: 3, 6 or 10 VP for holding 1 to 3 zodiac cards.
      effect: gain ([3, 6, 10][count(zodiac)] or 0) vp
    statue:
      label: Statue
      text: Climb 1 step of any temple.
      effect: |
        choose shrine in temple "Climb 1 step of which temple?" as "{climb_words(shrine, 1)}"
        climb(shrine, 1)
    artists_salon:
      label: Artists' Salon
      text: 3 VP for each colour among your Strategists.
      effect: |
        let dice = count(strategists where it.colour == shade) for shade in colour
        gain 3 * count(n in dice where (n == 1 if salon_counts_lone_colours else n > 0)) vp
    astronomy_tower:
      label: Astronomy Tower
      text: Gain 1 Wisdom, and 1 more for each of your Advisors.
      effect: gain 1 + count(advisors) wisdom
    wisdom_fountain:
      label: Wisdom Fountain
      text: Gain 1 Wisdom, and set a mothership to 1.
      effect: |
        gain 1 wisdom
        choose site in sites "Set which mothership to 1?"
        site.mothership = 1
    portal:
      label: Portal
      text: Add up to 2 to an unused Strategist.
      effect: |
        choose die in unused_strategists "Raise which Strategist by 1 or 2?"
        choose n in 1..2 "Add how much to the {die}, which is a {die.value}?"
        repeat n times:
          if die in ready: raise(die)
    healers_house:
      label: Healer's House
      text: 1 VP, and 1 more for each of your Strategists.
      effect: gain 1 + count(strategists) vp
    mage_tower:
      label: Mage Tower
      text: Use the ability of an adjacent building.
      effect: |
        let beside = flatten(self.cell.neighbours) - farms where it is building and it is not running
        choose other in beside "Use the ability of which adjacent building?"
        other.effect
