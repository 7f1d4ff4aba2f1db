# The words of prompts and options. Nothing here changes play.

values:
  counted: {takes: {number: number, thing: text}, is: '"1 {thing}" if number == 1 else "{number} {thing}s"'}
  workforce:
    takes: {field: discipline, specialists: number, scholars: number}
    is: |
      let trained = counted(specialists, "{field} Specialist")
      let learned = counted(scholars, "Scholar")
      return trained if scholars == 0 else learned if specialists == 0 else "{trained} and {learned}"
  effort: {takes: {number: number}, is: '"exhaust nobody" if number == 0 else "exhaust {number} of your citizens"'}
  presenting_terms:
    takes: {card: idea, region: map cell}
    is: |
      let tile = top(region.specialist_slot)
      return "{workforce(card.discipline, tile.citizens, 0)} on the {tile}"
  inventing_terms: {takes: {card: idea}, is: '"" if extra_labour(card) is empty else ", also exhausting {extra_labour(card)}"'}
  sharing_terms:
    takes: {region: map cell}
    is: '"{presenter_vp(region)} VP for {top(region.presenters).owner}, and the card for {top(region.inventors).owner}"'
  wealth_terms: {takes: {tile: maybe wealth_tile}, is: '"{tile}, worth {tile.points} VP as things stand" if tile else "A wealth tile"'}
  calling_terms: {takes: {region: map cell}, is: '"as {discipline_of(region)} Specialists" if discipline_of(region) else "as any Specialists"'}
  sage_terms:
    takes: {region: map cell}
    is: |
      if region.sage_space is empty: return "with no sage"
      return "whose sage offers {chain_name(top(region.knowledge))}"
  chain_name: {takes: {source: chain_source}, is: '"{knowledge_score} VP" if source is knowledge_tile and source.shows_vp else "{source}"'}
  envoy: {takes: {group: zone of citizen}, is: '"1 Scholar" if group == academy else workforce(discipline[position(group, homes)], 1, 0)'}
  host: {takes: {tile: milestone}, is: '", rewarding {tile.owner}" if honours_its_owner(tile) else ""'}
