# The actions on the map: call Specialists, gain influence and travel.

params:
  knowledge_vp: {value: 2, help: For each knowledge tile that shows its VP side.}

kinds:
  influence_token:
    parent: chain_source
    state: {face_down: false}
  board_token:
    parent: influence_token
    fields:
      needs: {type: number, help: Citizens that must be in the region.}
      recalls: {type: number, help: Citizens that then go home.}
  knowledge_tile:
    parent: chain_source
    state: {shows_vp: {start: false, label: VP side up}}

components:
  influence_token:
    first_token:
      {label: +1 Influence token, text: "Chain: gain 1 influence.", chain_action: gain 1 influence, stand_in: [chain_action, text]}

zones:
  influence_tokens: {per: player, contains: board_token}
  set_aside: {per: player, holds: influence_token, contains: first_token}
  sages: {per: player, holds: sage}

values:
  face_up_tokens: flatten(region.influence_spaces for region in map) where it.owner == me and not it.face_down
  uninfluenced_regions: map where mine(it.influence_spaces) is empty and count(it.influence_spaces) < count(it.influence_vp)
  next_influence_vp: {takes: {region: map cell}, is: "region.influence_vp[count(region.influence_spaces) + 1]"}
  knowledge_score: knowledge_vp * count(every(knowledge_tile) where it.shows_vp)
  has_majority:
    takes: {region: map cell}
    is: all(count(mine(region)) > count(region where it.owner == rival) for rival in seats - [me])

procedures:
  call_specialists: |
    choose region in settled_regions "Call citizens home from which region?" as "{region}: up to {count(mine(region))}, {calling_terms(region)}"
    aspire(economy)
    choose number in 1..count(mine(region)) "Call how many home from {region}, {calling_terms(region)}?" as "Call {number} of your {count(mine(region))}"
    bring_home(region, number)
    offer_chain(inventions)

  gain_influence: |
    choose region in uninfluenced_regions where has_majority(it) "Gain influence in which region?" as "{region}, for {next_influence_vp(region)} VP"
    let points = next_influence_vp(region)
    choose token in influence_tokens where it.needs <= count(mine(region)) "Place which influence token?" as "{token}, calling {token.recalls} home"
    bring_home(region, token.recalls)
    place_token(token, region)
    [points] gain points vp
    gain count(face_up_tokens) influence
    let source = spend_chain_token(face_up_tokens)
    if source:
      source.face_down = true
      source.chain_action
  place_token:
    takes: {token: influence_token, region: map cell}
    do: move token to region.influence_spaces

  travel: |
    choose origin in settled_regions "Move one of your citizens from which region?"
    aspire(culture)
    [destination] choose region in origin.neighbours "Move a citizen from {origin} to which region?" as "{region}, {sage_terms(region)}"
    move last(mine(origin)) to region
    if region.sage_space is not empty:
      let source = spend_chain_token(region.knowledge)
      if source: consult_sage(region)
  consult_sage:
    takes: {region: map cell}
    do: |
      let tile = top(region.knowledge)
      if academy_room > 0 or not sages_fill_the_academy: move region.sage_space to sages
      if tile.shows_vp:
        score_knowledge
      else:
        tile.chain_action
        tile.shows_vp = true
  score_knowledge: |
    gain knowledge_score vp
    for tile in every(knowledge_tile): tile.shows_vp = false
