kinds: {card: {fields: {prices: list of bundle}}}
components:
  card:
    axe:
      prices: [max(1, 2) wood]  # error: `(` is never closed  # hint: comma
