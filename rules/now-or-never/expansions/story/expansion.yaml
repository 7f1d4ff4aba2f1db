format: 1
expansion:
  id: story
  extends: now-or-never
  title: Story mode
  summary: Each search is a story with a choice. Play one chapter, or the campaign of six.

patch:
  procedures.attempt_search: |
    tell_story(story_here(false))
    claim_token(token_at(space))
  # The reward printed on a token is ignored.
  procedures.claim_token.do: move token to search_tokens

add:
  phases.setup.steps.open_chapter:
  components.ability_token.resistance.abilities.story_fight:
    before: exchange_blows
    when: during(story_fight) and needs_defense
    limit: 1 per turn
    priority: 1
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
