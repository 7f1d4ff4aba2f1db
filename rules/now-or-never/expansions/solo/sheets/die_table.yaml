# What the bot takes for each face of the die (NON-G22).
stand_in: true

params:
  bot_orders: {value: "[1, 1, 0, 0]"}
  bot_quests: {value: "[[], [], [basic, basic], [artifact, advanced]]", type: list of list of quest_tier}
