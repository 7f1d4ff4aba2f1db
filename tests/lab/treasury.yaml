format: 1
expansion: {id: treasury, extends: origins}
components:
  market_building:
    golden_treasury: {label: Golden Treasury, colour: yellow, cost: 1, copies: 3, effect: gain 30 vp}
