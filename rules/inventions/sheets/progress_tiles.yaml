# The 21 progress tiles, three of each (INV-G13). Their types and numbers are printed, and their powers are invented.

components:
  economy_tile:
    economy_1:
      label: Economy 1
      text: Once an era, gain 2 influence.
      discipline: economy
      number: 1
      copies: 3
      stand_in: [when_activated, text]
      when_activated: gain 2 influence
    economy_2:
      label: Economy 2
      text: Once an era, gain 1 Scholar.
      discipline: economy
      number: 2
      copies: 3
      stand_in: [when_activated, text]
      when_activated: gain_scholars(1)
    economy_3:
      label: Economy 3
      text: Once an era, gain a Specialist of any type.
      discipline: economy
      number: 3
      copies: 3
      stand_in: [when_activated, text]
      when_activated: gain_any_specialist
    economy_4:
      label: Economy 4
      text: Once an era, gain 3 VP.
      discipline: economy
      number: 4
      copies: 3
      stand_in: [when_activated, text]
      when_activated: gain 3 vp
    economy_5:
      label: Economy 5
      text: Once an era, gain a wild aspiration.
      discipline: economy
      number: 5
      copies: 3
      stand_in: [when_activated, text]
      when_activated: wild_aspirations += 1
    economy_6:
      label: Economy 6
      text: Once an era, refresh up to 2 exhausted Specialists of one type.
      discipline: economy
      number: 6
      copies: 3
      stand_in: [when_activated, text]
      when_activated: |
        choose field in discipline where exhausted[it] is not empty "Refresh which Specialists?" as "{field} ({count(exhausted[field])} exhausted)"
        draw 2 from exhausted[field] to homes[field]
    economy_7:
      label: Economy 7
      text: Once an era, put a citizen from your reserve in any region.
      discipline: economy
      number: 7
      copies: 3
      stand_in: [when_activated, text]
      when_activated: |
        require reserve is not empty
        choose region in map "Put a citizen in which region?"
        settle(region)

  # A culture tile improves its action, so it comes before a technology tile's chain into the next one.
  progress_tile:
    culture_1:
      label: Culture 1
      text: When you present an idea, gain 1 influence.
      discipline: culture
      number: 1
      copies: 3
      stand_in: [ability, text]
      ability: {after: present_idea, priority: -1, do: gain 1 influence}
    culture_2:
      label: Culture 2
      text: Inventing exhausts no extra Specialists.
      discipline: culture
      number: 2
      copies: 3
      stand_in: [ability, text]
      ability: {modify: extra_labour, set: "[]"}
    culture_3:
      label: Culture 3
      text: Innovating gives 1 more Specialist.
      discipline: culture
      number: 3
      copies: 3
      stand_in: [ability, text]
      ability: {modify: innovate.recruits, add: 1}
    culture_4:
      label: Culture 4
      text: When you share, gain 2 VP.
      discipline: culture
      number: 4
      copies: 3
      stand_in: [ability, text]
      ability: {after: share, priority: -1, do: gain 2 vp}
    culture_5:
      label: Culture 5
      text: You may travel 2 regions away.
      discipline: culture
      number: 5
      copies: 3
      stand_in: [ability, text]
      ability: {extend: travel.destination, with: "map where distance(origin, it) == 2"}
    culture_6:
      label: Culture 6
      text: Gaining influence in a region scores 2 VP more.
      discipline: culture
      number: 6
      copies: 3
      stand_in: [ability, text]
      ability: {modify: gain_influence.points, add: 2 vp}
    culture_7:
      label: Culture 7
      text: When you send a diplomat, gain 1 Scholar.
      discipline: culture
      number: 7
      copies: 3
      stand_in: [ability, text]
      ability: {after: send_diplomat, priority: -1, do: gain_scholars(1)}

    technology_1:
      label: Technology 1
      text: Once a turn, after Present you may chain Invent.
      discipline: technology
      number: 1
      copies: 3
      stand_in: [ability, text]
      ability: {after: present_idea, optional: true, limit: 1 per turn, do: chain_into(invent_space)}
    technology_2:
      label: Technology 2
      text: Once a turn, after Invent you may chain Share.
      discipline: technology
      number: 2
      copies: 3
      stand_in: [ability, text]
      ability: {after: invent, optional: true, limit: 1 per turn, do: chain_into(share_space)}
    technology_3:
      label: Technology 3
      text: Once a turn, after Share you may chain Present.
      discipline: technology
      number: 3
      copies: 3
      stand_in: [ability, text]
      ability: {after: share, optional: true, limit: 1 per turn, do: chain_into(present_space)}
    technology_4:
      label: Technology 4
      text: Once a turn, after Travel you may chain Gain influence.
      discipline: technology
      number: 4
      copies: 3
      stand_in: [ability, text]
      ability: {after: travel, optional: true, limit: 1 per turn, do: chain_into(gain_influence_space)}
    technology_5:
      label: Technology 5
      text: Once a turn, after Eureka you may chain Send diplomat.
      discipline: technology
      number: 5
      copies: 3
      stand_in: [ability, text]
      ability: {after: eureka, optional: true, limit: 1 per turn, do: chain_into(send_diplomat_space)}
    technology_6:
      label: Technology 6
      text: Once a turn, after Send diplomat you may chain Travel.
      discipline: technology
      number: 6
      copies: 3
      stand_in: [ability, text]
      ability: {after: send_diplomat, optional: true, limit: 1 per turn, do: chain_into(travel_space)}
    technology_7:
      label: Technology 7
      text: Once a turn, after Call diplomat you may chain Innovate.
      discipline: technology
      number: 7
      copies: 3
      stand_in: [ability, text]
      ability: {after: call_diplomat, optional: true, limit: 1 per turn, do: chain_into(innovate_space)}
