procedures:
  hire_the_astronomer: |
    move astronomer to characters
    astronomer.active = true

scenarios:
  - name: the Lighthouse gives a mana for a revolution
    given: move lighthouse to city
    run: revolution
    expect: mana == 2 and vp == 5

  - name: the Masons' Guild takes a grey off a building
    given: move masons_guild to city
    run: build_building
    play: [solarium]
    expect: solarium in city and brown == 1

  - name: the Moon Gate moves the sun again, once a round
    given: |
      move moon_gate to city
      mana = 4
    run: |
      move_sun
      move_sun
    play: ["1,0", "yes", "0,1", "-1,1"]
    expect: mana == 2 and sun == board[-1, 1]

  - name: the Astronomer adds to what the Watchtower sets
    given: |
      hire_the_astronomer
      move watchtower to city
    run: revolution
    expect: vp == 12

  - name: the Power Plant silences the Astronomer too
    given: |
      hire_the_astronomer
      move power_plant to city
    run: revolution
    expect: vp == 0

  - name: the Astronomer scores tokens on revolution cells
    given: |
      hire_the_astronomer
      move top(extra_pile) to board[0, -1]
      move top(extra_pile) to board[0, 1]
    expect: score.characters == 4
