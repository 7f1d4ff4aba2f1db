# The locations of the surface map. Where each one lies is in sheets/location.csv.
components:
  location:
    nomad_camp:
      label: Nomad Camp
      offer: Gain a villager.
      cost: 1 heart, 1 book
      reward: gain_villagers(1)
    flying_casino:
      label: Flying Casino
      offer: Draw 3 quests and keep 2. Gain 5 hearts.
      cost: 1 coin
      reward: |
        draw_quests(3, 2)
        gain 5 heart
    wailing_caverns:
      label: Wailing Caverns
      offer: Gain a villager.
      cost: 8 heart, 1 mana
      reward: gain_villagers(1)
    spirit_city:
      label: Spirit City
      offer: Gain a bottled demon and 1 coin.
      cost: 2 heart
      reward: gain 1 bottled_demon, 1 coin
    forest_of_faces:
      label: Forest of Faces
      offer: Gain 5 coins.
      cost: 5 heart
      reward: gain 5 coin
    snail_caves:
      label: Snail Caves
      offer: Gain 1 XP and 2 coins.
      cost: 2 heart
      reward: gain 1 experience, 2 coin
    hermit_hut:
      label: Hermit's Hut
      offer: You may swap two tiles of your grid. Gain a shell and 4 hearts.
      reward: |
        swap_tiles
        gain 1 shell, 4 heart
    istreka:
      label: Istreka
      offer: You may buy an equipment. Draw 2 quests and keep 1.
      reward: |
        buy_equipment(0)
        draw_quests(2, 1)
    underground_garden:
      label: Underground Garden
      offer: Draw 2 quests and keep 1. Gain 6 coins.
      cost: 2 experience
      reward: |
        draw_quests(2, 1)
        gain 6 coin
    crystal_meteorite:
      label: Crystal Meteorite
      offer: Lose a die roll of hearts. Gain a crystal and 1 XP.
      reward: |
        suffer(roll_die)
        gain 1 crystal, 1 experience
    monument:
      label: Monument
      heroes_start: true
      offer: Gain 4 hearts, 1 coin and the first player token.
      reward: |
        gain 4 heart, 1 coin
        first_player = me
    scholars_tower:
      label: Scholars' Tower
      offer: Gain a book.
      cost: 3 coin
      reward: gain 1 book
    miners_tower:
      label: Miners' Tower
      offer: Draw 2 orders and keep 1.
      reward: draw_orders
    ublo_tower:
      label: Ublo Tower
      offer: Gain a tool.
      cost: 1 heart
      reward: gain 1 tool
