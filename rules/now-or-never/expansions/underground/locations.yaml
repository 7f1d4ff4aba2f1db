components:
  location:
    flying_casino:
      label: Flying Casino
      offer: Gain 5 coins.
      cost: 5 heart
      reward: gain 5 coin
    wailing_caverns:
      label: Wailing Caverns
      offer: Draw 3 quests and keep 2. Gain a shell.
      cost: 8 heart
      reward: |
        draw_quests(3, 2)
        gain 1 shell
    forest_of_faces:
      label: Forest of Faces
      offer: Gain a villager.
      cost: 1 coin, 1 mana, 5 heart
      reward: gain_villagers(1)
    snail_caves:
      label: Snail Caves
      offer: Draw 2 quests and keep 1. Gain 6 coins.
      cost: 2 experience
      reward: |
        draw_quests(2, 1)
        gain 6 coin
    hermit_hut:
      label: Hermit's Hut
      offer: Gain 1 XP. Draw 3 quests and keep 1.
      reward: |
        gain 1 experience
        draw_quests(3, 1)
    istreka:
      label: Istreka
      offer: Gain 1 heart. Draw 2 orders and keep 1.
      reward: |
        gain 1 heart
        draw_orders
    underground_garden:
      label: Underground Garden
      offer: Gain 2 hearts and 4 coins.
      cost: 1 experience
      reward: gain 2 heart, 4 coin
    monument:
      label: Monument
      heroes_start: true
      offer: Gain 4 hearts and the first player token. You may swap two tiles of your grid.
      reward: |
        gain 4 heart
        first_player = me
        swap_tiles
    miners_tower:
      label: Miners' Tower
      offer: You may buy an equipment. Gain a shell.
      reward: |
        buy_equipment(0)
        gain 1 shell
