kinds: {card: {fields: {rank: number}}}
components: {card: {low: {rank: 1}, high: {rank: 2}}}
zones: {deck: {contains: card, seen_by: nobody}, hand: {per: player, seen_by: owner}}
state: {plan: {per: player, start: 0, seen_by: owner}}
actions:
  chance:
    group: main
    do: |
      let face = roll(6)
      require false
  their_choice:
    group: main
    do: |
      as next(me): choose n in 1..2
      require false
  hidden_card: {group: main, do: require top(deck).rank == 9}
  drawn_card:
    group: main
    do: |
      draw 1 from deck to hand
      require top(hand).rank == 9
  their_secret: {group: main, do: require next(me).plan == 9}
  my_secret: {group: main, do: require plan == 9}
  public_count: {group: main, do: require count(deck) == 9}
scenarios:
  - name: a trial stops at each
    run: act main
    play: [{offered: [chance, their_choice, hidden_card, drawn_card, their_secret]}]
