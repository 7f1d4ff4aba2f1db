params:
  campaign: {value: false, help: "Play all the chapters, in order."}
  chapters: 6
  heroes_are_kept: {value: true, help: "If false, heroes are chosen anew for each chapter (NON-R71)."}
  campaign_reputation_vp: 25
  catch_up: {value: "4 coin, 1 reputation", help: For the lowest scorer of the chapter before.}

state:
  chapters_played: 0
  chapter_scores: {per: player, type: list of number}
  chapter_reputations: {per: player, type: list of number}
  campaign_hero: {per: player, type: hero}
  came_first: {per: player, start: false}
  came_last: {per: player, start: false}

campaign:
  games: chapters if campaign else 1
  keep: [chapters_played, chapter_scores, chapter_reputations, campaign_hero, came_first, came_last]
  after_game: record_chapter
  scoring:
    lines:
      chapters: sum(chapter_scores)
      total_reputation: |
        campaign_reputation_vp if all(sum(chapter_reputations) >= sum(other.chapter_reputations) for other in others) else 0

values:
  is_ahead_of:
    help: By score, and then by the tie-breaks.
    takes: {rival: player}
    is: |
      if score != rival.score:
        return score > rival.score
      if experience + book != rival.experience + rival.book:
        return experience + book > rival.experience + rival.book
      return heart > rival.heart
  beats_someone: any(is_ahead_of(other) for other in others)
  is_beaten: any(other.is_ahead_of(me) for other in others)

rules:
  the_winner_starts:
    instead: choose_first_player
    when: any(player.came_first for player in players)
    do: |
      choose starter in players where it.came_first "Which winner of the last chapter starts?" at random
      first_player = starter
  keep_your_hero: {restrict: choose_hero.pick, when: heroes_are_kept, to: campaign_hero is none or it == campaign_hero}

phases:
  open_chapter:
    do: |
      let volume = first(chapter_books where it.chapter == this_chapter)
      tell "{volume}. {volume.opening}"
    turns: {from: first_player}
    turn: |
      first(chapter_books where it.chapter == this_chapter).changes
      if came_last: gain catch_up
      if came_first:
        choose site in map "You won the last chapter. Start on which space?" as "At {landmark(site)}, in {whereabouts(site)}"
        space = site

procedures:
  record_chapter: |
    for player in players:
      as player:
        tell "{me} ends chapter {this_chapter} with {score} VP and {reputation} reputation."
        chapter_scores += [score]
        chapter_reputations += [reputation]
        campaign_hero = my_hero
        came_first = beats_someone and not is_beaten
        came_last = is_beaten and not beats_someone
    chapters_played += 1
    if chapters_played < chapters: wait "Chapter {chapters_played} is over. This is a good place to save."
