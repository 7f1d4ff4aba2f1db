# What bots make of a position beyond its score, in hundredths of a point. These are estimates, and no part of the rules.

hints:
  goods_to_deliver:
    help: A few of each good make deliveries, but only while there are cards to play.
    is: min(count(deck + hand), 4) * sum(14 * min(held(me, good), 3) for good in goods)
  deliveries_lead_to_bonuses: 15 * count(delivered) * min(count(deck), 4)
