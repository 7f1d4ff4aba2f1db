format: 2
expansion: {id: treasury, extends: origins}
components:
  market_building:
    golden_treasury:
      label: Golden Treasury
      colour: yellow
      cost: 1
      copies: 3
      effect: gain 1 gold
      ability: {after: pass_turn, do: gain 5 vp}
