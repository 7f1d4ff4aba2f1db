# The named buildings. Prices, and the production buildings, are in sheets/building.csv.
components:
  building:
    demon_lab:
      label: Demon Lab
      text: 3 VP for each bottled demon that your town makes.
      points: 3 * output.bottled_demon
    crystal_lab:
      label: Crystal Lab
      text: 3 VP for each crystal that your town makes.
      points: 3 * output.crystal
    workshop:
      label: Workshop
      text: 2 VP for each tool that your town makes.
      points: 2 * output.tool
    building_hq:
      label: Building HQ
      text: Later buildings cost 1 coin less.
      ability: {modify: building_price, subtract: 1, at_least: 0}
    garden_house:
      label: Garden House
      text: 2 coins in each production but the final one.
      ability: {after: produce, when: not during(final_production), do: gain 2 coin}
    inn:
      label: Inn
      text: At any time, move a villager from its row to another.
      beds: 2
      ability:
        action: Move a villager out of the Inn's row
        any_time: true
        do: |
          choose person in housing[town_row[self.cell.y]] "Move which villager?"
          lodge(person)
    library:
      label: Library
      text: 3 VP for each adjacent building with a book.
      points: 3 * count(adjacent_buildings(self) where it.books > 0)
    market_hall:
      label: Market Hall
      text: 4 VP for each adjacent building that produces a good.
      points: 4 * count(tile in adjacent_buildings(self) where any(tile.produces[what] > 0 for what in good))
    town_hall:
      label: Town Hall
      text: 2 VP for each bed on adjacent buildings.
      points: 2 * sum(tile.beds for tile in adjacent_buildings(self))
    school: {label: School, books: 1}
    snail_building:
      label: Snail Building
      text: Each hero action has 1 more movement.
      ability: {modify: movement_bonus, add: 1}
