# The life of a card: it is presented, invented, perhaps innovated, and shared.

params:
  ideas_laid_out: {value: 3, help: The top of the deck is on offer too.}
  innovation_specialists: 1

state:
  ideas_to_replace: {per: player, start: 0}

kinds:
  idea:
    parent: chain_source
    total: 48
    fields:
      era: number
      discipline: {type: discipline, label: type}
      requires: maybe milestone
      extra: {type: list of discipline, default: [], label: also exhausts}
    back: [era]
    state: {invented: false}

zones:
  idea_deck: {holds: idea, seen_by: nobody}
  top_idea: {label: top of the idea deck, holds: idea, capacity: 1}
  idea_offer: {holds: idea, ordered: true, help: "From the rightmost card to the one beside the deck."}
  hand: {per: player, holds: idea}
  inventions: {per: player, holds: idea}

values:
  ideas_on_offer: idea_offer + top_idea
  rightmost_idea: first(ideas_on_offer)
  can_invent: {takes: {region: map cell}, is: has_idea(region) and can_access(card_in(region).requires)}
  can_innovate: {takes: {region: map cell}, is: has_invention(region) and region.innovators + mine(region.inventors) is empty}
  can_share: {takes: {region: map cell}, is: has_invention(region) and mine(roles(region)) is not empty}
  extra_labour: {takes: {card: idea}, is: card.extra}
  presenter_vp: {takes: {region: map cell}, is: card_in(region).era * count(region.presenters)}

procedures:
  present_idea: |
    [idea] choose card in hand "Present which idea?"
    choose region in map where it.card_slot is empty "Present {card} in which region?" as "{region}: {presenting_terms(card, region)}"
    move card to region.card_slot
    ideas_to_replace += 1
    become_presenter(region)
  become_presenter:
    takes: {region: map cell}
    do: |
      let tile = top(region.specialist_slot)
      assign(card_in(region).discipline, tile.citizens, region.presenters, "Present it with")
      tile.benefit
  replace_ideas: |
    take_ideas(ideas_to_replace)
    ideas_to_replace = 0
  take_ideas:
    takes: {number: number}
    do: |
      repeat number times:
        if ideas_on_offer is not empty:
          choose card in ideas_on_offer "Take which idea into your hand?"
          move card to hand
          fill [top_idea] from idea_deck
      if number > 0: refill_idea_offer
  refill_idea_offer: |
    for pile in [top_idea, idea_deck]:
      draw ideas_laid_out - count(idea_offer) from pile to idea_offer
    fill [top_idea] from idea_deck

  invent: |
    choose region in map where can_invent(it) "Invent which idea?" as "{card_in(region)} in {region}{inventing_terms(card_in(region))}"
    let card = card_in(region)
    aspire(technology)
    assign(card.discipline, 1, region.inventors, "Invent it with")
    [extra] let helpers = extra_labour(card)
    for field in distinct(helpers):
      exhaust(field, count(helpers where it == field))
    card.invented = true

  innovate: |
    choose region in map where can_innovate(it) "Innovate on which invention?" as "{card_in(region)} in {region}"
    let card = card_in(region)
    assign(card.discipline, 1, region.innovators, "Innovate with")
    [recruits] let recruits = innovation_specialists
    gain_specialists(card.discipline, recruits)
    offer_chain([card])

  share: |
    choose region in map where can_share(it) "Share which invention?" as "{card_in(region)} in {region}: {sharing_terms(region)}"
    reward_roles(region)
    choose 0..1 of "Take what for sharing?":
      wealth "{wealth_terms(top(region.wealth_pile))}" if may_take_wealth(region): move top(region.wealth_pile) to progress_track
      aspiration "A wild aspiration, for a progress tile of any type": wild_aspirations += 1
  reward_roles:
    takes: {region: map cell}
    do: |
      as top(region.presenters).owner: gain presenter_vp(region) vp
      move card_in(region) to top(region.inventors).owner.inventions
      for person in region.innovators:
        as person.owner: settle(region)
      move roles(region) to region
