kinds: {cart: {}, sack: {}}
boards: {road: {shape: track, length: 2}}
state: {toll: {per: road, start: 1}}
zones: {yard: {contains: "cart, sack"}, load: {per: cart}, ditch: {per: road}}
scenarios:
  - name: belong to their holder
    run: |
      move sack to cart.load
      move cart to road[2].ditch
      road[2].toll += 1
    expect: sack in cart.load and road[1].ditch is empty and sum(cell.toll for cell in road) == 3
  - name: a piece cannot carry itself
    run: move cart to cart.load  # error: a zone that it carries itself
