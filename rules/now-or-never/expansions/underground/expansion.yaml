format: 1
expansion:
  id: underground
  extends: now-or-never
  title: The underground board
  summary: The other side of the map and of the towns, with nine changed locations and three changed enemies.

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
