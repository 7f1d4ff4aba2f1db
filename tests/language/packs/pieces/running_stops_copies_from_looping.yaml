kinds: {card: {fields: {power: effect}}}
components:
  card:
    mirror:
      copies: 2
      power: |
        gain 1 wood
        if possible:
          choose other in table where it is not running
          other.power
zones: {table: {contains: card}}
scenarios:
  - {name: two mirrors copy each other once, run: top(table).power, expect: wood == 2}
