format: 2
expansion:
  id: reroll
  extends: now-or-never
  title: The reroll variant
  summary: Pay a good to reroll one of your dice, as often as you like.
  waives:
    Megasiphon after the roll pays for a boost: The bottled demon could buy a reroll, so that is asked first.

params:
  reroll_price: 1 good

actions:
  reroll:
    label: Pay a good to reroll
    group: rerolls
    do: |
      pay reroll_price
      throw_die
