"""A small card game for the tests of faces and kits, to which each adds its own cards and hints."""

from click.testing import CliRunner

import rulewright
from rulewright.cli.commands import application

GAME = """\
format: 2
game: {id: grove, title: Grove, players: 2..3}
params: {rounds: 3}
resources: {wood: {start: 2}, coin: {}}
enums: {era: [early, late], guilt: [innocent, culprit]}
kinds:
  card:
    fields:
      cost: {type: bundle, default: 1 wood}
      era: {type: era, default: early}
      points: {type: number, default: 0}
      art: {type: text, default: ""}
      when_played: effect
      clue: {type: text, default: "", secret: true}
      guilt: {type: guilt, default: innocent, secret: true}
      trap: {type: effect, secret: true}
    back: [era]
    active_in: [played]
zones:
  deck: {contains: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
  played: {per: player, holds: card}
actions:
  fell: {group: main, do: gain roll(4) wood}
  play:
    group: main
    do: |
      choose card in hand
      pay card.cost
      move card to played
      card.when_played
phases:
  setup: {do: shuffle deck, turn: draw 1 from deck to hand}
  game: {turns: {each: rounds}, actions: [main]}
scoring:
  lines: {cards: sum(card.points for card in played)}
"""
CARDS = """\
axe: {cost: "2 wood, 1 coin", points: 3, copies: 4, when_played: gain 2 wood}
saw: {era: late, copies: 7, text: Gain 1 coin., when_played: gain 1 coin}
"""


def write_pack(folder, cards=CARDS, more=""):
    """`cards` are the lines of `cards.yaml` from its third on, and `more` is `more.yaml`."""
    (pack := folder / "grove").mkdir(parents=True, exist_ok=True)
    lines = "".join(f"    {line}\n" for line in cards.splitlines())
    for name, text in {"game": GAME, "cards": f"components:\n  card:\n{lines}", "more": more or "{}"}.items():
        (pack / f"{name}.yaml").write_text(text, encoding="utf-8")
    return pack


def load_pack(folder, cards=CARDS, more=""):
    return rulewright.load(write_pack(folder, cards, more))


def export(*arguments):
    """In this process, since starting another would take most of the time."""
    words, plain = ["export", *map(str, arguments)], {"COLUMNS": "200", "FORCE_COLOR": None, "TTY_COMPATIBLE": None}
    return CliRunner().invoke(application("export"), words, env=plain, catch_exceptions=False)
