"""What is fuzzed: each target puts some bytes where a user's would go. Any error but a worded one is a fault."""

import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import rulewright
from rulewright.lint.check import lint_everything
from rulewright.packs.finder import find_sources

GAME = """\
format: 2
game: {id: fuzz, players: 2}
params: {size: 2}
enums: {suit: [red, black]}
resources: {wood: {start: 2}, gold: {max: 3}, any: {one_of: [wood, gold]}}
state: {round: 0}
kinds:
  card:
    active_in: [hand]
    fields: {cost: {type: bundle, default: 0}, suit: {type: suit, default: red}, use: effect}
components: {card: {axe: {copies: 3}}}
zones: {deck: {contains: card, seen_by: nobody}, hand: {per: player, holds: card, seen_by: owner}}
boards: {grid: {shape: square, width: 2, height: 2, holds: card}}
values: {worth: wood + size}
procedures: {help: gain 1 any}
phases:
  setup: {do: shuffle deck, turn: draw 1 from deck to hand}
  game: {turns: {each: 2}, actions: [main]}
actions:
  use:
    group: main
    do: |
      choose card in hand
      card.use
      help
scoring: {lines: {worth: worth}}
"""
EFFECTS = [
    'choose n in 0..size "How many, {me}?"\npay n wood\ngain n * 2 gold',
    "for cell in grid where it is empty:\n  if possible: move top(hand) to cell\n  else: stop",
    "let face = roll(6)\nwhile round < face: round += 1\nas next(me): lose 1 wood or 1 gold",
    "choose one of:\n  a if wood > 1: [step] help\n  may b: at end of turn: win",
    'may choose card in hand "Which?":\n  reveal card\n  require card.suit is red and grid[1, 2].toward(0)',
]
DRAWINGS = ["hex\n . .\n. o .\n . .", "square\n. . o\n.   .", "hex\n.   .\n  o\n.   ."]
SHEETS = [
    'id,cost,suit,use,copies\nsaw,"1 wood, 1 gold",black,gain 1 wood,2\n',
    "Cards;;\nID;ability.after;ability.do;ability.priority\nsaw;help;gain 1 gold;2,0\n",
]


def indented(text, spaces):
    return "".join(f"{' ' * spaces}{line}\n" for line in text.split("\n"))


def pack_with(name, content):
    with tempfile.TemporaryDirectory() as folder, suppress(rulewright.RulesError):
        Path(folder, "game.yaml").write_text(GAME)
        Path(folder, name).write_bytes(content)
        found = lint_everything(find_sources(folder))
        assert all(str(one) and one.to_json() for one in found)
        if not any(one.severity == "error" for one in found):
            state = rulewright.load(folder).start(1)
            assert state.view(0)
            state.playout(1)
            assert state.view(state.rules.players - 1)


def effect(data):
    text = "actions:\n  fuzzed:\n    group: main\n    do: |2\n" + indented(data.decode(errors="replace"), 6)
    pack_with("effect.yaml", text.encode())


def drawing(data):
    shape, _, rows = data.decode(errors="replace").partition("\n")
    head = f"boards:\n  map:\n    shape: {'hex' if 'x' in shape else 'square'}\n" + "    origin: o\n" * ("o" in rows)
    head += "    orientation: pointy\n" * ("x" in shape and len(rows) % 2)
    pack_with("map.yaml", f"{head}    drawing: |2\n{indented(rows, 6)}".encode())


def sheet(data):
    pack_with("card.csv", data)


def rules(data):
    pack_with("game.yaml", data)


def save(data):
    with tempfile.TemporaryDirectory() as folder, suppress(rulewright.RulesError):
        Path(folder, "save.json").write_bytes(data)
        assert rulewright.resume(Path(folder, "save.json")).view(0)


@cache
def saved_game():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game.yaml").write_text(GAME)
        state = rulewright.load(folder).start(1)
        state.playout(1)
        state.save(Path(folder, "save.json"))
        return Path(folder, "save.json").read_text()


TARGETS = {
    effect: lambda: EFFECTS,
    drawing: lambda: DRAWINGS,
    sheet: lambda: SHEETS,
    rules: lambda: [GAME],
    save: lambda: [saved_game()],
}
"""Each with its sound examples, from which the fuzzers start."""
