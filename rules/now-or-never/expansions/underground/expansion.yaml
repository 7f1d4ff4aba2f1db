format: 2
expansion:
  id: underground
  extends: now-or-never
  title: The underground board
  summary: The other side of the map and of the towns, with nine changed locations and three changed enemies.
  waives:
    the Life Candle is lit between a won quest fight and the visit: The Wailing Caverns lie elsewhere.
    Second Sight in the middle of a draw adds its card to the hand, and not to the draw: The Garden's action is different.
    each plot of the surface's bottom row gives a shell: The town is on its other side.
    a plot gives its tool, and a book icon one book: The town is on its other side.
    a surcharge is paid on top of the price: The town is on its other side.
    Namal crosses a mountain, plays a quest and visits the Underground Garden: The Garden lies elsewhere.
    the last visitor to the Monument starts the next season, and this one keeps its order: The Monument also offers a swap.
    the Flying Casino gives two of three quests and five hearts for a coin: Its action is different.
    the Wailing Caverns give a villager for eight hearts and a mana: Its action is different.
    the Forest of Faces gives five coins for five hearts: Its action is different.
    the Snail Caves give one experience and two coins for two hearts: Its action is different.
    the Hermit's Hut swaps two tiles, and gives a shell and four hearts: Its action is different.
    Istreka sells an equipment, and gives one of two quests: Its action is different.
    Istreka's quest needs no purchase: Its action is different.
    the Monument gives four hearts, a coin and the first player token: Its action is different.
    the Miners' Tower gives one of two orders, and the other goes underneath: Its action is different.

# locations.yaml and sheets/ put others in their place.
remove:
  - components.location.flying_casino
  - components.location.wailing_caverns
  - components.location.forest_of_faces
  - components.location.snail_caves
  - components.location.hermit_hut
  - components.location.istreka
  - components.location.underground_garden
  - components.location.monument
  - components.location.miners_tower
  - components.enemy.enemy_2
  - components.enemy.enemy_5
  - components.enemy.enemy_7
  - boards.town
