procedures:
  p00: |
    while wood at least 2: pay 2 wood  # error: `at least` is not an operator  # hint: `>=`
  p01: |
    if wood is at least 2: pass  # error: `is at least` is not an operator  # hint: `>=`
  p02: |
    require wood at most 2  # error: `at most` is not an operator  # hint: `<=`
  p03: |
    require wood no more than stone  # error: `no more than` is not an operator  # hint: `<=`
  p04: |
    require wood is greater than or equal to 2  # error: `is greater than or equal to` is not an operator  # hint: `>=`
  p05: |
    require count(players) more than 2  # error: `more than` is not an operator  # hint: `>`
  p06: |
    require wood exceeds stone  # error: `exceeds` is not an operator  # hint: `>`
  p07: |
    require wood is less than 2  # error: `is less than` is not an operator  # hint: `<`
  p08: |
    require wood is below 2  # error: `is below` is not an operator  # hint: `<`
  p09: |
    require wood equals 2  # error: `equals` is not an operator  # hint: `==`
  p10: |
    require wood is equal to stone  # error: `is equal to` is not an operator  # hint: `==`
  p11: |
    require wood is not equal to 2  # error: `is not equal to` is not an operator  # hint: `!=`
  p12: |
    require wood does not equal 2  # error: `does not equal` is not an operator  # hint: `!=`
  p13: |
    require wood is between 1 and 3  # error: `is between` is not an operator  # hint: `n in LOW..HIGH`
  p14: |
    require players contains me  # error: `contains` is not an operator  # hint: `ITEM in LIST`
  p15: |
    require me is in players  # error: `is in` is not an operator  # hint: `ITEM in LIST`
  p16: |
    require me has 2 wood  # error: `has` is not an operator  # hint: `PLAYER.RESOURCE >= N`
  p17: |
    wood = wood plus 1  # error: `plus` is not an operator  # hint: `+`
  p18: |
    wood = wood minus stone  # error: `minus` is not an operator  # hint: `-`
  p19: |
    wood = stone times 2  # error: `times` is not an operator  # hint: `*`
  p20: |
    wood = stone divided by 2  # error: `divided by` is not an operator  # hint: `/`
  p21: |
    wood = 2 x stone  # error: `x` is not an operator  # hint: `*`
  sign: |
    require wood ≥ 2  # error: no use for  # hint: `>=`
  amount_first: |
    require at least 2 wood  # error: does not fit  # hint: `wood >= 2`
  negated: |
    unless wood > 2: pass  # error: does not fit  # hint: `if not CONDITION:`
  raised: |
    increase wood by 2  # error: does not fit  # hint: `NAME += N`
  after_the_number: require wood is 2 or more  # error: does not fit  # hint: `wood >= 2`
  after_a_comparison: require wood == 2 or fewer  # error: `or fewer` is not an operator  # hint: `<=`
  before_the_resource: require 2 or more wood  # error: `or more` is not an operator  # hint: `>=`
  contraction: require wood isn't 2  # error: no use for  # hint: `!=`
  range: choose n in 1 to 3  # error: does not fit  # hint: `in 1..3`
  up_to: pay up to 2 wood  # error: `pay` is written  # hint: `choose n in 0..N`
  parity: require wood is even  # error: cannot be `even`  # hint: `wood mod 2 == 0`
  same_count: require wood is stone  # error: cannot be `stone`  # hint: `wood == stone`
  setting: set wood to 2  # error: no verb named `set`  # hint: `NAME = VALUE`
  adding: add 1 to wood  # error: no verb named `add`  # hint: `NAME += N`
  rate: gain 1 wood for each stone  # error: does not fit  # hint: Multiply
  share: gain half wood  # error: nothing named `half`  # hint: `N / 2`
  two_bounds: require wood >= 2 and <= 4  # error: does not fit  # hint: `n >= 2 and n <= 4`
