"""What the checks say about tiles, faces, teams, blocks, delays, offers and simultaneous choices."""

import pytest

from packs import FAIR
from rulewright import RulesError
from rulewright.lint.check import lint_everything
from rulewright.lint.deep.run import lint_by_playing
from rulewright.packs.finder import find_sources
from test_lint_checks import findings
from test_lint_design import action

TEAMS = "game: {id: example, players: 4, teams: 2}\n"
PLAN = "state: {plan: {per: team, seen_by: team}}"
PURSES = "resources: {gold: {seen_by: owner}}"
TWICE = "procedures: {twice: {takes: {deed: effect}, do: 'repeat 2 times: deed'}}"
AFTER_A_ROLL = 'procedures: {gamble: {takes: {deed: effect}, do: "let face = roll(6)\\ndeed"}}'
FACES = """
enums: {sky: [day, night]}
kinds: {card: {faces: sky, active_in: [den], fields: {power: number, loot: {type: bundle, default: 0}}}}
components:
  card:
    wolf: {by_face: {day: {power: 1}, night: {label: Werewolf, power: 5, loot: 1 stone}}}
zones: {den: {contains: card}, cage: {holds: card}}"""
YARD = """
zones: {stock: {contains: 9 wall}}
boards:
  yard: {shape: square, width: 3, height: 2}
  fences: {shape: edges, of: yard, holds: wall}"""
MARKET = """
kinds: {card: {}}
components: {card: {fox: {}, owl: {}}}
zones: {market: {contains: card}, hand: {per: player, contains: card}}
boards: {yard: {shape: square, width: 3, height: 2}, home: {shape: square, width: 2, height: 2, per: player}}
resources: {gold: {start: 2}, permits: {per: table, start: 1}}"""
COUNTING = "state: {round: 0}\nphases: {game: {turns: {until: round == 5}, actions: [farm]}}\nactions:\n  farm: pass\n"


def together(lines, more=MARKET):
    return action("simultaneously:\n  " + lines.replace("\n", "\n  "), more)


def wolf_with(first, second):
    abilities = f"day: {{power: 1, ability: {first}}}, night: {{ability: {second}, "
    rules = FACES.replace("day: {power: 1}, night: {", abilities)
    return action("gain harvest wood\nflip wolf", rules + "\nvalues: {harvest: 1}")


CASES = {
    "colliding-plans": {
        together("choose n in 0..1\npay n permits"): True,
        together("choose n in 0..1\nif possible: pay n permits"): False,
        together("choose n in 0..1\npay n gold"): False,
        together("choose card in market\nkeep(card)")
        + "procedures: {keep: {takes: {one: card}, do: move one to hand}}": True,
        together("choose card in hand\nmove card to market"): False,
        together("choose card in market where it.owner == me\nmove card to hand"): False,
        together("choose cell in yard where it is empty\nmove top(hand) to cell"): True,
        together("choose cell in yard where it is empty\nif cell is empty: move top(hand) to cell"): False,
        together("choose cell in yard\nmove top(hand) to cell"): False,
        together("choose cell in home where it is empty\nmove top(hand) to cell"): False,
    },
    "unguarded-payment": {
        together("choose n in 0..1\npay n gold"): False,
        together("choose n in 1..6\nlet face = roll(n)\npay face gold"): True,
        action("simultaneously:\n  choose n in 0..1\n  gain n wood\npay 1 gold"): True,
        action("twice: pay 1 gold", TWICE): False,
        action("gamble: pay 1 gold", AFTER_A_ROLL): True,
        action("if possible:\n  twice: pay 1 gold\ntwice:\n  let face = roll(6)\n  gain face wood", TWICE): False,
        action("take 1 gold from next(me)"): False,
        action("if possible: take 1 gold from next(me)", PURSES): True,
        action("if next(me).gold > 0: take 1 gold from next(me)", PURSES): False,
        action('let you = next(me)\nbargain with you:\n  propose "a gift"\n  take 1 gold from you', PURSES): False,
        action("at start of my next turn: pay 1 gold"): True,
        action("let face = roll(6)\ngive face gold to next(me)"): True,
        action("let face = roll(6)\ntake face gold from next(me)"): True,
        action('let you = next(me)\nbargain with you:\n  propose "a gift"\n  take 1 gold from you'): False,
    },
    "leaked-secret": {
        action('tell "{plan}"', TEAMS + PLAN): True,
        action('tell "{plan}" to me', TEAMS + PLAN): False,
        action('for mate in me.team: tell "{plan}" to mate', TEAMS + PLAN): False,
        action('for rival in opponents: tell "{plan}" to rival', TEAMS + PLAN): True,
        action('tell "{plan}"', TEAMS.replace("teams: 2", "teams: 1") + PLAN): False,
        action('tell "{plan}" to me', TEAMS + PLAN.replace("by: team", "by: opponents")): True,
        action('choose n in 1..6 at random secretly\ntell "{n}"'): True,
        together('choose n in 0..1\ntell "{me} bid {n}."'): False,
    },
    "open-secret": {together("choose n in 0..5\nbid = n", "state: {bid: {per: player, seen_by: owner}}"): False},
    "never-during": {
        action("twice:\n  if during(twice): gain 1 gold", TWICE): False,
        "phases: {setup: {do: 'at end of my next turn: gain 1 gold'}, game: {turns: {each: 1}, turn: pass}}": False,
    },
    "endless-loop": {
        action("while wolf.power < 5: flip wolf", FACES): False,
        action("while wolf.power < 5: gain 1 gold", FACES): True,
        action("drain: lose 1 gold", "procedures: {drain: {takes: {deed: effect}, do: 'while gold > 0: deed'}}"): False,
        action("drain: lose 1 wood", "procedures: {drain: {takes: {deed: effect}, do: 'while gold > 0: deed'}}"): True,
    },
    "endless-phase": {COUNTING: True, COUNTING + "  hurry: {any_time: true, do: round += 1}": False},
    "unoffered-action": {
        COUNTING + "  hurry: {any_time: true, do: round += 1}": False,
        "actions:\n  farm: {group: work, do: pass}\nrules: {wages: {after: work, do: gain 1 gold}}": False,
        COUNTING + "  mine: {group: work, do: pass}\nrules: {wages: {after: work, do: gain 1 gold}}": True,
    },
    "state-never-set": {
        action("if wolf.face is night: gain 1 gold", FACES): True,
        action("flip wolf\nif wolf.face is night: gain 1 gold", FACES): False,
    },
    "never-gained": {action("flip wolf\ngain wolf.loot\npay 1 stone", FACES): False},
    "cost-above-max": {
        action("flip wolf\npay wolf.power gold", FACES + "\nresources: {stone: {}, gold: {max: 4}}"): True
    },
    "never-true": {
        action('require wolf.label == "Werewolf"', FACES): False,
        action('require wolf.label == "Werwolf"', FACES): True,
    },
    "inactive-ability": {
        wolf_with("{modify: harvest, add: 1}", "{modify: harvest, add: 2}"): False,
        wolf_with("{modify: harvest, add: 1}", "{modify: harvest, add: 2, active_in: [cage]}"): True,
    },
    "tied-sets": {wolf_with("{modify: harvest, set: 0}", "{modify: harvest, set: 2}"): False},
    "unused-zone": {
        action("move top(stock) to first(yard[1, 1].edges)", YARD): False,
        action("move top(stock) to first(fences)", YARD): False,
        action("move top(stock) to yard[1, 1]", YARD): True,
    },
    "unreachable-statement": {action("twice:\n  win others\n  gain 1 gold", TWICE): True},
}


@pytest.mark.parametrize(
    ("code", "example", "is_found"), [(code, *case) for code, cases in CASES.items() for case in cases.items()]
)
def test_a_check_tells_the_cases_apart(tmp_path, code, example, is_found):
    found = [one for one in findings(tmp_path, example) if one.code == code or one.severity == "error"]
    assert {one.code for one in found} == ({code} if is_found else set()), str(RulesError(found))


def test_a_game_with_all_of_them_is_clean(tmp_path):
    sources = find_sources(FAIR)
    found = [*lint_everything(sources), *lint_by_playing(sources, 12, saves=tmp_path)]
    assert not found, str(RulesError(found))


@pytest.mark.parametrize("holder", ["player", "team", "table"])
def test_an_any_time_action_is_found_to_be_a_free_loop(tmp_path, holder):
    (tmp_path / "game.yaml").write_text(f"""\
format: 2
{TEAMS}resources: {{gold: {{per: {holder}}}}}
actions:
  mint: {{any_time: true, when: seat(me) == 4, do: gain 1 gold}}
  never: {{any_time: true, when: gold < 0, do: pass}}
phases: {{game: {{turns: {{each: 1}}, turn: choose n in 1..2}}}}
""")
    found = lint_by_playing(find_sources(tmp_path), 3, saves=tmp_path / "saves")
    assert {(one.code, one.span.text) for one in found} == {("free-loop", "mint"), ("never-offered", "never")}
    assert any("gains 1 gold" in one.message for one in found)
