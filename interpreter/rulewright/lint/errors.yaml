# The errors that stop a pack from loading. They are raised where a pack is read and checked, and explained here.

yaml:
  about: |
    The file is not valid YAML, or YAML would read it other than it was meant.

    YAML cuts a value at ` #`, at `: `, and inside `{ }` at a comma. Write `|` after the key, and the value on the lines
    below.
  bad: |
    actions:
      farm: {do: gain 1 wood, 1 stone}
  good: |
    actions:
      farm:
        do: gain 1 wood, 1 stone

character:
  about: |
    A character that looks right and is not.

    It is a tab, a curly quote or an invisible control character, as word processors put them in.
  bad: |
    actions:
      farm:
        label: “Farm”
        do: gain 1 wood
  good: |
    actions:
      farm:
        label: "Farm"
        do: gain 1 wood

encoding:
  about: |
    The file is not saved as Unicode.

    UTF-8, UTF-16 and UTF-32 are read. A code page such as Windows-1252 is not, since a file does not say which one it is in. Save
    the file again as UTF-8, which Excel calls `CSV UTF-8`.

missing-font:
  about: |
    No font has a character that `export` is to print.

    The message names a free font that has it. Install that, or put it in the pack's folder `fonts`.

sheet:
  about: |
    A sheet of components cannot be read.

    Its first row names the columns, one of them `Name` or `id`, and each further row is one component.
  bad: |
    kinds:
      card: {fields: {points: number}}
    # card.csv
    tool,points
    axe,2
  good: |
    kinds:
      card: {fields: {points: number}}
    # card.csv
    name,points
    axe,2

syntax:
  about: |
    An effect or a formula cannot be parsed.

    The message says what was found, and what could stand there.
  bad: |
    actions:
      farm: |
        if wood > 2
          gain 1 gold
  good: |
    actions:
      farm: |
        if wood > 2:
          gain 1 gold

unknown-key:
  about: |
    A key that this place does not take.

    It is misspelt, or belongs at another level.
  bad: |
    resources:
      wood: {maximum: 5}
  good: |
    resources:
      wood: {max: 5}

missing-key:
  about: |
    Something lacks a key that it needs.
  bad: |
    actions:
      farm: {label: Farm}
  good: |
    actions:
      farm: {label: Farm, do: gain 1 wood}

bad-value:
  about: |
    A key has a value that it does not take.
  bad: |
    zones:
      deck: {seen_by: no one}
  good: |
    zones:
      deck: {seen_by: nobody}

bad-name:
  about: |
    A word that cannot be a name.

    A name is letters, digits and `_`, starts with a letter, and is no word of the language.
  bad: |
    params: {times: 3}
  good: |
    params: {rounds: 3}

duplicate:
  about: |
    One name is given to two things.
  bad: |
    params: {wood: 3}
    resources: {wood: {}}
  good: |
    params: {starting_wood: 3}
    resources: {wood: {}}

unknown-name:
  about: |
    A name that nothing has.

    The hint gives the nearest one that would fit.
  bad: |
    actions:
      farm: gain 1 wod
  good: |
    actions:
      farm: gain 1 wood

ambiguous:
  about: |
    A name that could mean two things.

    Two enums share a member, two kinds a field, or a component has several copies.
  bad: |
    enums: {suit: [red, black], wine: [red, white]}
    params: {trump: red}
  good: |
    enums: {suit: [red, black], wine: [red, white]}
    params: {trump: suit.red}

wrong-type:
  about: |
    A value is not of the type that is needed there.
  bad: |
    actions:
      farm: gain 2
  good: |
    actions:
      farm: gain 2 wood

wrong-arguments:
  about: |
    A verb, function or procedure is given too much or too little.
  bad: |
    actions:
      farm: gain min(1, 2, 3) wood
  good: |
    actions:
      farm: gain min([1, 2, 3]) wood

wrong-hook:
  about: |
    An ability hooks an event in a way that the event does not allow.

    Only an amount can be modified, only a choice extended or restricted, and nothing happens before or after a value.
  bad: |
    actions:
      farm: gain 1 wood
    rules:
      plenty: {modify: farm, add: 1 wood}
  good: |
    actions:
      farm: |
        [crop] gain 1 wood
    rules:
      plenty: {modify: farm.crop, add: 1 wood}

misplaced:
  about: |
    A key or a statement that makes no sense where it stands.
  bad: |
    actions:
      farm: stop
  good: |
    actions:
      farm: return

no-effect:
  about: |
    A line that works something out, and does nothing with it.
  bad: |
    actions:
      farm: wood
  good: |
    actions:
      farm: gain 1 wood

side-effect:
  about: |
    A value that tries to change the game.

    A value is worked out at any time, and any number of times. What changes the game is a procedure.
  bad: |
    values:
      crop: |
        gain 1 wood
        return wood
  good: |
    procedures:
      crop: |
        gain 1 wood
        return wood

read-only:
  about: |
    Something is set that cannot be.

    State, counters, a piece's `owner` and names made by `let` can.
  bad: |
    params: {price: 2}
    actions:
      haggle: price -= 1
  good: |
    state: {price: 2}
    actions:
      haggle: price -= 1

missing-return:
  about: |
    A value, or what replaces an event with a result, can end without giving one.
  bad: |
    values:
      crop: |
        let amount = 2
  good: |
    values:
      crop: |
        let amount = 2
        return amount

nested-it:
  about: |
    A second `it` inside the first.

    Give one of the items a name.
  bad: |
    values:
      leaders: players where count(others where it.wood > 3) > 0
  good: |
    values:
      leaders: players where count(other in others where other.wood > it.wood) == 0

not-constant:
  about: |
    A param or a printed value depends on the state of the game.

    Those are worked out before play. A value, or a `formula` field, can look at the game.
  bad: |
    params: {crop: wood + 1}
  good: |
    values: {crop: wood + 1}

circular:
  about: |
    A definition that depends on itself.
  bad: |
    params: {price: price + 1}
  good: |
    params: {base: 2, price: base + 1}

rule-fault:
  about: |
    A formula cannot be worked out.

    It divides by 0, or uses none as a value.
  bad: |
    params: {share: 6 / 0}
  good: |
    params: {share: 6 / 2}

bad-drawing:
  about: |
    The drawing of a board cannot be read.

    Neighbouring rows or columns of hexes are drawn half a cell apart.
  bad: |
    boards:
      map:
        shape: hex
        drawing: |
          . .
          . .
  good: |
    boards:
      map:
        shape: square
        drawing: |
          . .
          . .

limit:
  about: |
    The pack passes one of the caps that keep time and memory in bounds.
  bad: |
    zones:
      bag: {contains: 99999 cube}
  good: |
    zones:
      bag: {contains: 99 cube}

bad-path:
  about: |
    An expansion or `--set` names something that the game does not have.
  bad: |
    params: {rounds: 5}
    # expansions/long.yaml
    format: 2
    expansion: {id: long, extends: example}
    patch: {params.round: 8}
  good: |
    params: {rounds: 5}
    # expansions/long.yaml
    format: 2
    expansion: {id: long, extends: example}
    patch: {params.rounds: 8}

conflict:
  about: |
    Two expansions that are played together change the same value, and neither comes `after` the other.

excluded:
  about: |
    An expansion is played together with one that it `excludes`.

expansion-order:
  about: |
    Expansions that each come after the other.
  bad: |
    # expansions/dawn.yaml
    format: 2
    expansion: {id: dawn, extends: example, requires: [dusk]}
    # expansions/dusk.yaml
    format: 2
    expansion: {id: dusk, extends: example, requires: [dawn]}
  good: |
    # expansions/dawn.yaml
    format: 2
    expansion: {id: dawn, extends: example}
    # expansions/dusk.yaml
    format: 2
    expansion: {id: dusk, extends: example, requires: [dawn]}

missing-expansion:
  about: |
    An expansion requires another that cannot be found.

    It is looked for beside the first, and inside the game.
  bad: |
    # expansions/dusk.yaml
    format: 2
    expansion: {id: dusk, extends: example, requires: [dawn]}
  good: |
    # expansions/dawn.yaml
    format: 2
    expansion: {id: dawn, extends: example}
    # expansions/dusk.yaml
    format: 2
    expansion: {id: dusk, extends: example, requires: [dawn]}

newer-format:
  about: |
    A game or an expansion is written for a newer Rulewright than this one.
  bad: |
    # expansions/dusk.yaml
    format: 3
    expansion: {id: dusk, extends: example}
  good: |
    # expansions/dusk.yaml
    format: 2
    expansion: {id: dusk, extends: example}

wrong-game:
  about: |
    An expansion is for another game.
  bad: |
    # expansions/dusk.yaml
    format: 2
    expansion: {id: dusk, extends: chess}
  good: |
    # expansions/dusk.yaml
    format: 2
    expansion: {id: dusk, extends: example}

player-count:
  about: |
    A scenario, or `--players`, asks for a number of players that the game does not take.
  bad: |
    # scenarios/crowd.yaml
    - {name: a crowd, players: 9}
  good: |
    # scenarios/crowd.yaml
    - {name: a crowd, players: 2}

missing-file:
  about: |
    There is no such game, expansion or file.

unreadable-file:
  about: |
    A file is there, but cannot be read.

outside-pack:
  about: |
    A file of the pack is a link to something outside it.

    A pack is read only from its own folder, so that one from a stranger cannot show your files.
