format: 2
expansion:
  id: story
  extends: now-or-never
  title: Story mode
  summary: Each search is a story with a choice. Play one chapter, or the campaign of six.
  waives:
    the Metal Hound cannot fetch the token that is being searched for: A story comes before the roll.
    the standard game has only the standard enemies, and its score has no reputation: Reputation scores.
    a search costs the roll in hearts, whatever the armour, and gives the token: A search is a story.
    a search that takes the last heart leaves the token: A search is a story.
    Resistance saves a heart on each search: A search is a story.
    the Ruined Shelter takes six off an equipment: A token's reward is ignored.
    the Ruined Shelter with Haggling makes a price of nothing, and no less: A token's reward is ignored.
    one High-Tech Ruins gives a bottled demon and a shell: A token's reward is ignored.
    the other High-Tech Ruins gives a bottled demon and a quest: A token's reward is ignored.
    one Abandoned Camp gives four coins and a quest: A token's reward is ignored.
    the other Abandoned Camp gives five coins: A token's reward is ignored.
    the Wrecked Vehicle, Lost Knowledge and the Hidden Cave give their resources: A token's reward is ignored.
    the Lost Villager joins me, and the token gives no income: A token's reward is ignored.
    the Metal Hound fetches any token for three mana, once a season: A token's reward is ignored.

patch:
  actions.search.label: "Search: hear the story of this space"
  procedures.attempt_search: |
    tell_story(story_here(false))
    claim_token(token_at(space))
  # The reward printed on a token is ignored.
  procedures.claim_token.do: move token to search_tokens

add:
  phases.setup.steps.open_chapter:
  components.ability_token.resistance.abilities.story_fight:
    before: exchange_blows
    when: during(story_fight) and blocked < enemy_damage
    limit: 1 per turn
    do: blocked += 1
  display.symbols.mission: "!"
  display.hide.story_book:
  display.hide.story_items:
  display.hide.chapter_books:
  display.hide.is_mission:
  display.hide.campaign_hero:
  display.hide.came_first:
  display.hide.came_last:
  display.hide.chapters_played:
