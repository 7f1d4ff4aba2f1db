# Which notch of each level an improvement covers is not in the rulebook's text (SOL-G07).
stand_in: true

components:
  notch:
    day_1i: {label: "Day 1, improvement", row: day, level: 1, is_covered: true}
    night_1i: {label: "Night 1, improvement", row: night, level: 1, is_covered: true}
    day_3i: {label: "Day 3, improvement", row: day, level: 3, is_covered: true}
    night_3i: {label: "Night 3, improvement", row: night, level: 3, is_covered: true}
