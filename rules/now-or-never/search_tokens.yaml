# The ten faces. How many there are of each is in sheets/search_token.csv.
components:
  search_token:
    ruined_shelter:
      text: Buy an equipment for 6 coins less.
      reward: buy_equipment(6)
    high_tech_ruins_shell:
      label: high-tech ruins (shell)
      reward: gain 1 bottled_demon, 1 shell
    high_tech_ruins_quest:
      label: high-tech ruins (quest)
      reward: |
        gain 1 bottled_demon
        draw_quests(1, 1)
    abandoned_camp_quest:
      label: abandoned camp (quest)
      reward: |
        gain 4 coin
        draw_quests(1, 1)
    abandoned_camp_coins:
      label: abandoned camp (coins)
      reward: gain 5 coin
    wrecked_vehicle: {reward: gain 2 tool}
    lost_knowledge: {reward: gain 1 book}
    old_professor: {reward: gain 2 experience}
    hidden_cave:
      reward: gain 1 crystal, 1 experience
    lost_villager:
      text: Gain a villager, and discard this token.
      reward: |
        remove self
        gain_villagers(1)
