format: 2
expansion:
  id: helios-eclipse
  extends: helios
  title: Eclipse
  summary: Three more buildings, and an Astronomer.
  waives:
    two of each bonus token and all eight characters are on offer: There are nine characters.
    three players set up the same table, and only the third adds a resource: There are nine characters.
    two players set up the same table, and neither adds a resource: There are nine characters.
    each player starts with two boards, one mana and a sun of range two: There are fifteen buildings.

components:
  building:
    lighthouse:
      label: Lighthouse
      text: Each revolution also gives 1 mana.
      cost: 2 blue
      vp: 1
      ability: {after: revolution, do: gain 1 mana}
    masons_guild:
      label: Masons' Guild
      text: Your later buildings cost 1 grey less.
      cost: 1 grey, 1 black
      vp: 2
      ability: {modify: build_building.cost, subtract: 1 grey}
    moon_gate:
      label: Moon Gate
      text: Once a round, you may pay 2 mana to move your sun again.
      cost: 1 black, 1 green
      vp: 1
      ability:
        after: move_sun
        optional: true
        limit: 1 per round
        do: |
          pay 2 mana
          move_sun
  character:
    astronomer:
      label: Astronomer
      text: A revolution scores 2 more. Scores for each of your tokens on a revolution cell.
      price: 3
      cost: 1 blue, 2 any
      rate: 4
      counts: count(land where it.revolution)
      ability: {modify: revolution_points, add: 2}
