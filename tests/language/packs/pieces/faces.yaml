enums: {time: [day, night]}
kinds:
  card:
    faces: time
    active_in: [played]
    fields: {cost: number, power: number, reward: effect, worth: {type: number formula, default: 1}}
components:
  card:
    farmer:
      cost: 2
      by_face:
        day: {power: 1, reward: gain 1 wood}
        night: {label: Werewolf, power: 5, worth: self.power + 1, ability: {after: hunt, do: gain 1 gold}}
    rock: {cost: 0, power: 9}
zones: {played: {per: player, contains: card}}
procedures: {hunt: pass}
scenarios:
  - name: the first face is up
    run: |
      farmer.reward
      hunt
    expect: farmer.face is day and farmer.power == 1 and farmer.worth == 1 and wood == 1 and gold == 0
  - name: then the other
    run: |
      flip farmer
      farmer.reward
      hunt
    expect: farmer.power == 5 and farmer.cost == 2 and farmer.worth == 6 and wood == 0 and gold == 1
  - {name: and round again, run: "repeat 2 times: flip farmer", expect: farmer.face is day}
  - {name: a face can be set, run: rock.face = night, expect: rock.power == 9}
  - name: the label is that of the face
    run: |
      require farmer.label == "farmer"
      flip farmer
    expect: farmer.label == "Werewolf"
