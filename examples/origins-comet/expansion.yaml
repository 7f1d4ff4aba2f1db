format: 2
expansion:
  id: origins-comet
  extends: origins
  title: The Comet
  summary: Stardust, an action that gathers it, and a thirteenth zodiac card.
  waives:
    a turn is one of five actions: There is a sixth.

params:
  stardust_vp: 3

resources:
  stardust: {max: 5}

actions:
  stargaze:
    label: Watch the comet
    group: main
    limit: 1 per round
    do: |
      choose die in unused_strategists "Who watches the comet?"
      move die to visiting
      [find] gain (2 if die.value >= 5 else 1) stardust

components:
  zodiac:
    ophiuchus:
      label: Ophiuchus
      text: Watching the comet gives 1 more stardust, and a stardust can take the place of a site's Wisdom.
      abilities:
        keen_eyes: {modify: stargaze.find, add: 1 stardust}
        offering:
          instead: visit_site.shortfall
          when: amount is not empty
          optional: true
          do: pay 1 stardust

scoring:
  lines:
    stardust: stardust * stardust_vp
