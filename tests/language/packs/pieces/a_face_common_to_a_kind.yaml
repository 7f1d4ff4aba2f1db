enums: {time: [day, night]}
kinds:
  card:
    faces: time
    fields: {power: number, reward: effect}
    by_face:
      night: {label: Shade, power: 1, reward: gain 1 gold}
  hero: {parent: card}
components:
  card:
    rock: {power: 9, reward: gain 1 wood}
  hero:
    farmer: {power: 2, by_face: {night: {power: 5}}}
zones: {played: {per: player, contains: card}}
scenarios:
  - {name: the other face is the component's, run: rock.reward, expect: rock.power == 9 and wood == 1 and gold == 0}
  - name: the kind's face goes before what the component's faces share
    run: |
      flip rock
      rock.reward
    expect: rock.power == 1 and rock.label == "Shade" and wood == 0 and gold == 1
  - name: a subkind has it too, and the component's own face goes first
    run: flip farmer
    expect: farmer.power == 5 and farmer.label == "Shade"
