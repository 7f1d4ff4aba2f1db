# Two texts are equal if they have the same words and the same values in braces.

- name: a space says what the journey there costs, and what the card gives
  given: |
    open_sky([two_wood])
    make_city(sky[1, 3], day)
  run: pass
  expect: |
    journey_words(sky[2, 3]) == "" and journey_words(sky[1, 1]) == "pay {3 goods} to get there, "
    harvest_words(two_wood, sky[2, 3]) == "gain {2 water}"
    harvest_words(two_wood, sky[1, 3]) == "gain {2 star}, then make a delivery"
