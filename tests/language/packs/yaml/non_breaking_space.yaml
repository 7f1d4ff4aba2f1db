actions:
  chop: gain 1 wood 
  talk: |
    tell “{me} has {wood} #wood.”
    gain	1 gold
scenarios:
  - name: what a word processor puts in is read as it was meant
    given: talk
    run: chop
    expect: wood == 1 and gold == 1
