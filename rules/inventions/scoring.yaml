params:
  goals_scored: 2

enums:
  goal_type: [ideas_goal, society_goal, world_goal]

kinds:
  private_goal:
    fields: {goal_type: goal_type, points: number formula}
    back: [goal_type]

zones:
  goal_piles: {label: pile, by: goal_type, contains: private_goal, seen_by: nobody}
  private_goals: {per: player, holds: private_goal, seen_by: owner}

scoring:
  lines:
    track: {label: Score track, is: vp}
    influence: {label: Influence, is: "influence_track[influence].bonus_vp"}
    wealth: {label: Wealth tiles, is: sum(tile.points for tile in progress_grid.pieces where tile is wealth_tile)}
    goals:
      label: Private goals
      is: sum(goal.points for goal in first(ranked(private_goals, it.points), goals_scored))
  tie_breaks:
    tiles_built: count(progress_grid.pieces)
    inventions: count(inventions)
    citizens_in_use: citizens_per_player - count(reserve)
