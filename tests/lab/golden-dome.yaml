format: 2
expansion: {id: golden-dome, extends: helios}
components:
  building:
    golden_dome: {label: Golden Dome, cost: 1 black, vp: 15}
