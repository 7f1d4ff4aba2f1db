# The sales of the season board. These are the printed values.
components:
  market_sale:
    one_shell: {label: shell, goods: 1 shell, coins: 1}
    one_tool: {label: tool, goods: 1 tool, coins: 2}
    one_demon: {label: demon, goods: 1 bottled_demon, coins: 2}
    one_crystal: {label: crystal, goods: 1 crystal, coins: 2}
    three_shells: {label: 3 shells, goods: 3 shell, coins: 5}
    shell_two_tools: {label: shell + 2 tools, goods: 1 shell + 2 tool, coins: 7}
    tool_two_demons: {label: tool + 2 demons, goods: 1 tool + 2 bottled_demon, coins: 9}
    shell_tool_demon: {label: shell + tool + demon, goods: 1 shell + 1 tool + 1 bottled_demon, coins: 9}
    three_crystals: {label: 3 crystals, goods: 3 crystal, coins: 11}
    one_of_each: {label: one of each, goods: 1 shell + 1 tool + 1 bottled_demon + 1 crystal, coins: 12}
    two_demons_two_crystals: {label: 2 demons + 2 crystals, goods: 2 bottled_demon + 2 crystal, coins: 14}
  quest_sale:
    three_tools: {label: 3 tools, goods: 3 tool, coins: 10}
  # Two quests change the market for their owner. Their names, places and costs are in sheets/quest.basic.csv.
  quest:
    shell_merchant: {ability: {modify: proceeds, when: deal is three_shells, set: 8}}
    tool_merchant: {ability: {modify: sales, add: "[three_tools]"}}
