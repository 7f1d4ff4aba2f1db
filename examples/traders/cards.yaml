components:
  cargo:
    tea_caddy: {load: 1 tea, price: 1, copies: 9}
    tea_chest: {load: 2 tea, price: 2, copies: 6}
    silk_scarf: {load: 1 silk, price: 2, copies: 9}
    silk_bale: {load: 2 silk, price: 3, copies: 3}
    pepper_pouch: {load: 1 pepper, price: 2, copies: 9}
    pepper_sack: {load: 2 pepper, price: 4, copies: 2}
    mixed_crate: {load: "1 tea, 1 silk", price: 2, copies: 4}
    odd_lot: {load: 1 goods, price: 3, copies: 6}

  ship:
    heron:
      points: 2
      by_face: {outbound: {brings: 3 coins}, homeward: {brings: 3 tea}}
    petrel:
      points: 2
      by_face: {outbound: {brings: 1 tea}, homeward: {brings: 2 silk}}
    tern:
      points: 2
      by_face: {outbound: {brings: 2 coins}, homeward: {brings: 2 pepper}}
    albatross:
      points: 4
      by_face: {outbound: {brings: 1 coins}, homeward: {brings: 1 goods}}

  order:
    inn: {wants: 2 tea, points: 3, copies: 2}
    tea_house: {wants: 4 tea, points: 7, copies: 2}
    tailor: {wants: 3 silk, points: 6, copies: 2}
    kitchen: {wants: 3 pepper, points: 7, copies: 2}
    embassy: {wants: "2 tea, 2 silk", points: 8, copies: 2}
    apothecary: {wants: "1 tea, 2 pepper", points: 6, copies: 2}
    pedlar: {wants: "1 tea, 1 silk, 1 pepper", points: 5, copies: 2}
    palace: {wants: "3 silk, 2 pepper", points: 12}
