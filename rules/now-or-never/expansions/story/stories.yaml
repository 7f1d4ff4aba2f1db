# Searching in story mode. To add a story, add a row to a `story` sheet and its choices to a `story_choice` sheet.

params:
  chapter: {value: 1, help: "The chapter to play, 1 to 6. A campaign plays them all."}
  bonus_margin: {value: 2, help: How far above the skill a total earns the bonus.}
  best_reputation_vp: 3
  failed_missions_stay: {value: true, help: "If false, a mission token is removed even if its search fails (NON-R68)."}

resources:
  reputation: {min: -2, max: count(reputation_track)}

kinds:
  chapter_book:
    fields:
      chapter: number
      opening: {type: text, secret: true}
      changes: {type: effect, help: "Its changes to the setup, run for each player."}
  story:
    fields:
      chapter: number
      letter: {type: maybe text, help: The letter of its space.}
      site: {type: maybe location, help: "Its location, if it has no letter."}
      hero: {type: maybe hero formula, default: none, help: A hero's own story is read in place of the shared one.}
      is_mission: {type: truth, default: false, help: It is read at a mission token.}
      passage: {type: text, secret: true}
  story_choice:
    fields:
      story: story formula
      skill: {type: number, default: 0}
      health: {type: number, default: 0, label: enemy health, help: Above 0 for a combat choice.}
      damage: {type: number, default: 0, label: enemy damage}
      payment: {type: bundle, default: 0}
      outcome: {type: text, secret: true}
      renown: {type: number, default: 0, secret: true, help: The reputation gained or lost.}
      reward: {type: bundle, default: 0, secret: true}
      villagers: {type: number, default: 0, secret: true}
      bonus: {type: bundle, default: 0, secret: true}
      sequel: {type: effect, help: "Anything else, such as `send_on_mission(SPACE)`."}
      sequel_text: {type: maybe text, secret: true, help: "The sequel in words, for a solo player."}
      gives_token: {type: truth, default: true, secret: true, help: False if a mission says to discard its search token.}
  story_item:
    active_in: [items]

state:
  mission: {per: player, type: map cell, label: mission token}

zones:
  chapter_books: {contains: chapter_book}
  story_book: {contains: [story, story_choice]}
  story_items: {contains: story_item}
  items: {per: player, holds: story_item}

values:
  this_chapter: chapters_played + 1 if campaign else chapter
  story_here:
    takes: {is_mission: truth}
    is: |
      let told = every(story) where it.chapter == this_chapter and it.is_mission == is_mission
      let here = told where (it.letter == space.letter if it.letter is not none else it.site == location_here)
      return first(here where it.hero == my_hero) or first(here where it.hero is none)
  verdict:
    takes: {margin: number}
    is: '"a failure" if margin < 0 else "a success" if margin < bonus_margin else "a success with the bonus"'
  reputation_vp: |
    if reputation <= 0: return reputation
    return last(vp for vp in first(reputation_track, reputation) where vp > 0) or 0

rules:
  a_mission_is_a_board_action: {modify: has_board_action, when: mission == space, set: true}

actions:
  search_mission:
    label: Search at your mission token
    group: board_action
    when: mission == space
    do: |
      let site = space
      if not failed_missions_stay: mission = none
      let choice = tell_story(story_here(true))
      if mission == site: mission = none
      if choice.gives_token: draw 1 from search_box to search_tokens

procedures:
  tell_story:
    help: It returns the choice that succeeded; a failure ends the turn.
    takes: {tale: story}
    do: |
      let choices = every(story_choice) where it.story == tale
      tell "{tale}: {tale.passage}"
      if player_count == 1:
        for choice in choices: preview(choice)
      [pick] choose choice in choices "{tale}: what do you do?"
      pay choice.payment
      collapse_if_spent
      if choice.health > 0:
        story_fight(choice)
        conclude(choice, false)
      else:
        let total = skill_test(choice.skill)
        conclude(choice, total >= choice.skill + bonus_margin)
      return choice
  preview:
    takes: {choice: story_choice}
    do: |
      tell "{choice} gives {choice.reward}."
      if choice.renown != 0: tell "  Reputation: {choice.renown}."
      if choice.villagers > 0: tell "  Villagers: {choice.villagers}."
      if choice.bonus is not empty: tell "  Bonus: {choice.bonus}."
      if choice.sequel_text is not none: tell "  {choice.sequel_text}"
  story_fight:
    takes: {choice: story_choice}
    do: combat(choice.health, choice.damage)
  skill_test:
    takes: {skill: number}
    do: |
      let face = roll_die
      let useful = max(skill + bonus_margin - face, 0)
      choose spent in 0..useful "You rolled {face}, and need {skill}. Add how much?" as "Add {spent} for {search_loss(spent) heart}: {verdict(face + spent - skill)}"
      require search_loss(spent) <= heart "You have only {heart} hearts."
      suffer(search_loss(spent))
      if face + spent < skill:
        tell "{me} falls short, and the turn ends."
        end turn
      return face + spent
  conclude:
    takes: {choice: story_choice, has_bonus: truth}
    do: |
      tell "{choice.outcome}"
      gain max(choice.renown, 0) reputation
      lose max(-choice.renown, 0) reputation
      gain choice.reward
      if has_bonus: gain choice.bonus
      gain_villagers(choice.villagers)
      choice.sequel
  send_on_mission:
    takes: {site: map cell}
    do: mission = site

scoring:
  lines:
    reputation: reputation_vp
    best_reputation: best_reputation_vp if all(reputation >= other.reputation for other in others) else 0

invariants:
  reputation_is_on_its_track: reputation in -2..count(reputation_track)
