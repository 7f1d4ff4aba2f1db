"""Design mistakes planted in the bundled games, and the cases that a check must tell apart."""

from dataclasses import replace

import pytest

from rulewright import RulesError, load
from rulewright.lint.check import lint_everything
from rulewright.packs.finder import find_sources
from test_lint_checks import findings

PLANTED = [
    (
        "helios",
        "building.yaml",
        "extra_pile, land_office_tokens",
        "extra_pile, 2",
        "unused-param",
        "land_office_tokens:",
    ),
    ("helios", "building.yaml", "    building.when_built\n", "", "unused-field", "when_built: effect"),
    ("helios", "building.yaml", "    move building to city\n", "", "inactive-ability", "active_in: [city]"),
    ("helios", "building.yaml", "sun_range = sun_track_top", "pay 99 sun_range", "cost-above-max", "pay 99"),
    (
        "helios",
        "building.yaml",
        "{modify: temple_points, add: 3}",
        "{modify: revolution_points, set: 7}",
        "tied-sets",
        "set: 10",
    ),
    (
        "helios",
        "building.yaml",
        "1 black, sun_steps: 3, vp: 3",
        "1 grey, sun_steps: 3, vp: 3",
        "dominated-card",
        "solarium:",
    ),
    ("helios", "building.yaml", "    group: bonus", "    group: bonsu", "unoffered-action", "bonsu"),
    (
        "helios",
        "game.yaml",
        "do: round += 1",
        "do: round += 0 * rounds\n    turn: pay 1 mana",
        "unguarded-payment",
        "pay 1",
    ),
    ("helios", "game.yaml", "    do: round += 1\n", "", "endless-phase", "until: round"),
    ("helios", "game.yaml", ", refill_phase]", "]", "unreachable-phase", "refill_phase:"),
    ("helios", "characters.yaml", "        pass\n", '        tell "No."\n', "endless-phase", "turns:"),
    (
        "helios",
        "land.yaml",
        "may_start: false, copies: 6}\n    black",
        "may_start: false, copies: 5}\n    black",
        "wrong-total",
        "total: 36",
    ),
    ("solenia", "setup.yaml", "draw hand_size from deck", "draw 17 from deck", "short-deck", "draw 17"),
    ("solenia", "setup.yaml", "from deck to hand", "from hand to deck", "short-deck", "from hand"),
    ("solenia", "game.yaml", "draw 1 from deck to hand", 'tell "{top(deck).value}"', "leaked-secret", "top(deck)"),
]


@pytest.mark.parametrize(("game", "file", "old", "new", "code", "blamed"), PLANTED, ids=[row[4] for row in PLANTED])
def test_a_planted_mistake_is_found_at_its_line(game, file, old, new, code, blamed):
    sources = find_sources(game)
    rules = dict(sources.base.rules)
    assert old in rules[file]
    rules[file] = rules[file].replace(old, new, 1)
    found = lint_everything(replace(sources, base=replace(sources.base, rules=tuple(rules.items()))))
    assert any(one.code == code and blamed in one.span.source_line for one in found), str(RulesError(found))


def action(effect, more=""):
    return f"{more}\nactions:\n  act_now: |\n" + "".join(f"    {line}\n" for line in effect.split("\n"))


CARDS = "kinds: {card: {fields: {rank: number}}}\ncomponents: {card: {ace: {rank: 1}}}\n"
HIDDEN = CARDS + "zones: {deck: {contains: card, seen_by: nobody}, hand: {per: player, holds: card, seen_by: owner}}"
PILES = CARDS + "zones: {deck: {contains: card}, discard: {holds: card}, hand: {per: player, holds: card}}"
UPKEEP = "phases: {game: {turn: pay 1 gold}}\n"
SOLO = "# expansions/solo.yaml\nformat: 2\nexpansion: {id: solo, extends: example}\n"
SOFT = "resources: {wood: {soft_bounds: true}, gold: {}}"
ANIMALS = """
kinds: {card: {fields: {call: {type: text, default: ""}}}, stone_kind: {}}
components: {card: {fox: {label: Red Fox, copies: 2}, owl: {call: hoot}}, stone_kind: {rock: {copies: 2}}}
zones: {hand: {per: player, contains: card}, shown: {holds: card}, heap: {contains: stone_kind}}"""
HOMES = """
kinds: {card: {fields: {home: zone}}}
components: {card: {ace: {home: discard}}}
zones: {deck: {contains: card}, discard: {holds: card}}"""
PRICED = """
kinds: {card: {fields: {cost: bundle, points: number}}}
components: {card: {hut: {cost: 2 wood, points: 3}, shed: {cost: 3 wood, points: 2}}}
zones: {market: {contains: card}}"""
BUYING = "choose card in market\npay card.cost\ngain card.points gold"


def choosing(condition):
    return action(f"choose card in hand\nrequire {condition}", ANIMALS)


CASES = {
    "unguarded-payment": {
        "resources: {gold: {start: 2}}\nphases: {setup: {turn: pay 1 gold}, game: {do: pass}}": False,
        "phases: {setup: {turn: pay 1 gold}, game: {do: pass}}": True,
        "phases: {game: {turn: 'repeat gold times: pay 1 gold'}}": False,
        "phases:\n  game:\n    do: |\n      for one in players where it.gold > 0:\n        as one: pay 1 gold": False,
        UPKEEP + "rules: {starve: {instead: game.turn, when: gold < 1, do: pass}}": False,
        action("gold += 6\nlet face = roll(6)\npay face gold"): False,
        action("if top(deck).id == ace: pay 1 gold", HIDDEN): True,
        action("if top(deck) is ace: pay 1 gold", HIDDEN): True,
        action(
            "require wood >= 2\nlet face = roll(6)\npay face gold",
            "resources: {wood: {}, gold: {exchanges: {barter: {pay: 1 wood, covers: 3}}}}",
        ): False,
        action("let face = roll(6)\nrequire face > 3"): True,
        action("require gold >= 6\nlet face = roll(6)\npay face gold"): False,
        action("let face = roll(6)\npay min(face, gold) gold"): False,
        action("let face = roll(6)\nmay: pay face gold"): False,
        action("let face = roll(6)\nmay: gain face gold\nelse: require face > 3"): False,
        action("pay 1 gold\nlet face = roll(6)\ngain face wood"): False,
        action("as next(me):\n  choose n in 1..3\n  gain n wood\npay 1 gold"): True,
        action("choose n in 1..3 at random\nfine(n)", "procedures: {fine: {takes: {n: number}, do: pay n gold}}"): True,
        action("let rank = top(deck).rank or 0\npay rank gold", HIDDEN): True,
        action("require top(hand).rank == 1", HIDDEN): False,
        action("shuffle discard\npay 5 gold", PILES): True,
        action("draw 1 from deck to hand reshuffling discard\npay 5 gold", PILES): True,
        action("draw 1 from deck to hand\npay 5 gold", PILES): False,
        "phases: {game: {turn: pay 1 gold}}": True,
        UPKEEP + "rules: {fed: {before: game.turn, do: require gold >= 1}}": False,
        UPKEEP + "rules: {fed: {before: game.turn, do: gain 1 gold}}": False,
        UPKEEP + "rules: {fed: {before: game.turn, do: require wood >= 1}}": True,
        UPKEEP + "rules: {fed: {before: game.turn, when: wood > 1, do: require gold >= 1}}": True,
        UPKEEP + "rules: {fed: {after: game.turn, do: gain 1 gold}}": True,
        "phases: {game: {turns: {order: players where it.gold > 0}, turn: pay 1 gold}}": False,
        "phases: {game: {when: gold > 0, do: pay 1 gold}}": False,
        "phases: {game: {do: pay 1 gold}}\nrules: {fed: {before: game, do: require gold >= 1}}": False,
        "actions:\n  bet:\n    when: gold >= 6\n    do: |\n      let face = roll(6)\n      pay face gold": False,
        action("shuffle deck\npay 1 gold", PILES) + "rules: {a: {before: act_now, do: require gold >= 1}}": False,
        action("pay 1 gold", PILES) + "rules: {a: {before: act_now, do: shuffle deck}}": True,
        action("[crop] gain 1 wood\npay 1 gold", PILES) + "rules: {a: {after: act_now.crop, do: shuffle deck}}": True,
        action("gain 1 wood") + "rules: {toll: {after: act_now, do: pay 1 gold}}": False,
    },
    "leaked-secret": {
        action('tell "{top(deck).label}"', HIDDEN): True,
        action('tell "{top(deck).id}"', HIDDEN): True,
        action('tell "{top(deck)}"', HIDDEN): False,
        action('tell "{count(deck)} are left."', HIDDEN): False,
        action('let card = top(deck)\ntell "{card.rank}"', HIDDEN): True,
        action('let card = top(deck)\nreveal card\ntell "{card.rank}"', HIDDEN): False,
        action('choose card in hand\nmay "Play the {card.rank}?": remove card', HIDDEN): False,
        action('may "Beat a {top(next(me).hand).rank}?": gain 1 gold', HIDDEN): True,
        action('choose n in 1..3 secretly\ntell "{me} bids {n + 1}."'): True,
    },
    "constant-condition": {
        action("if wood >= 0: gain 1 gold"): True,
        action("if wood == wood: gain 1 gold"): True,
        action("if count(players) >= 0: gain 1 gold"): True,
        action("if 2 < 3: gain 1 gold"): True,
        action("let face = roll(6)\ngain face gold"): False,
        action("if player_count > 3: gain 1 gold"): False,
        action("if rounds > 3: gain 1 gold", "params: {rounds: 2}"): False,
        action("wood = -1\nif wood >= 0: gain 1 gold"): True,
        action("wood = -1\nif wood >= 0: gain 1 gold", SOFT): False,
        action("if wood == 0 or wood != 2: gain 1 gold"): False,
    },
    "never-true": {
        choosing('"{card}" == "fox"'): True,
        choosing('"{card}" != "fox"'): True,
        choosing('"{card}" == card.label'): True,
        choosing('"{card}" in ["fox", "owl"]'): True,
        action('let name = "{top(hand)}"\nrequire name == "fox"', ANIMALS): True,
        choosing("card.id == rock"): True,
        choosing("rock == card.id"): True,
        choosing("card.id is rock"): True,
        choosing("card.id in [fox, rock]"): True,
        choosing("top(hand).id == top(heap).id"): True,
        choosing("card.id == fox or card.id in [fox, owl] or card.id == top(hand).id"): False,
        choosing('card.label == "red fox"'): True,
        choosing('card.label == "Red Fox" or card.label == "owl"'): False,
        choosing('card.call == "hot"'): True,
        choosing('card.call == ""'): True,
        choosing('card.call == "hoot"'): False,
        choosing('card.label == "wolf"') + SOLO + "components: {card: {wolf: {}}}": False,
        choosing("card is fox and card is owl"): True,
        choosing("card.id == fox and wood > 0 and card.id == owl"): True,
        choosing("card is fox and top(hand) is owl"): False,
        choosing("hand is none"): True,
        choosing("(other in hand where other is fox) == none"): True,
        choosing("wood is none"): True,
        choosing("top(hand) is none or top(hand).call is none"): False,
        choosing("hand == heap"): True,
        choosing("hand == next(me).hand"): False,
        action("if wood < 0: gain 1 gold"): True,
        action("if wood > 5: gain 1 wood", "resources: {wood: {max: 5}}"): True,
        action("if wood > 5: gain 1 wood", "resources: {wood: {max: barn}}\nparams: {barn: 5}"): False,
        action("wood = -1\nif wood < 0: gain 1 gold", SOFT): False,
        action("if wood mod 2 == 2: gain 1 gold"): True,
        action("choose n in 1..3\nif n == 4: gain 1 gold"): True,
        action("[pick] choose n in 1..3\nif n == 4: gain 1 gold")
        + "rules: {a: {extend: act_now.pick, with: '[4]'}}": False,
        action("let n = 0\nn += 1\nif n == 1: gain 1 gold"): False,
        action("gain 1 wood") + SOLO + "patch: {actions.act_now.do: require wood < 0}": True,
    },
    "same-component": {
        choosing("count(other in hand where other is card) > 1"): True,
        choosing("top(hand) is card"): True,
        choosing("count(other in hand where other == card) > 1"): True,
        choosing("count(other in hand where other != card and other.id == card.id) > 1"): False,
        choosing("count(other in hand where other == top(other.place)) > 0"): False,
        choosing("card == top(shown)"): True,
        choosing("top(hand) == top(shown)"): True,
        choosing("card == top(hand)"): False,
        action("choose card in hand\nmove card to shown\nrequire card == top(shown)", ANIMALS): False,
        action("require top(hand) is card", ANIMALS): False,
    },
    "start-above-max": {
        "resources: {wood: {start: 3}, stone: {start: 3}, any: {one_of: [wood, stone], max: 5}}": True,
        "resources: {wood: {start: 6, max: barn}}\nvalues: {barn: 5}\nrules: {a: {modify: barn, add: 1}}": False,
    },
    "never-during": {
        action("gain 1 wood", "procedures: {a: pass}")
        + "rules: {b: {after: gain, when: caused_by(a), do: pass}}": True,
        action("gain 1 wood") + "rules: {b: {after: gain, when: caused_by(act_now), do: pass}}": False,
        action("lose 1 wood")
        + "rules: {a: {after: lose, do: gain 1 gold}, b: {after: gain, when: caused_by(a), do: pass}}": False,
    },
    "empty-zone": {
        action("move top(deck) to pile\nrequire top(discard)", PILES + "\nparams: {pile: discard}"): False,
        action("move top(deck) to top(deck).home or deck\nrequire top(discard)", HOMES): False,
    },
    "unused-zone": {action("require (top(deck).home or deck) is empty", HOMES): False},
    "dominated-card": {
        action(BUYING, PRICED): True,
        action(BUYING + "\nif card.id == shed: gain 1 stone", PRICED): False,
        action(BUYING + '\nif card.label == "shed": gain 1 stone', PRICED): False,
    },
    "never-gained": {
        action("pay 1 gold\nget(1 gold)", "procedures: {get: {takes: {goods: bundle}, do: gain goods}}"): False,
        action("pay 1 gold\nget(1 wood)", "procedures: {get: {takes: {goods: bundle}, do: gain goods}}"): True,
        action("pay 1 gold\ngain 1 any", "resources: {gold: {}, any: {one_of: [gold]}}"): False,
        action("pay 1 gold\n[crop] gain 1 wood") + "rules: {luck: {modify: act_now.crop, add: 1 gold}}": False,
    },
    "cost-above-max": {
        action("pay 3 wood, 3 stone", "resources: {wood: {}, stone: {}, any: {one_of: [wood, stone], max: 5}}"): True,
        action("pay 6 wood or 1 gold", "resources: {wood: {max: 5}, gold: {}}"): False,
        action("[price] pay 6 wood", "resources: {wood: {max: 5}}")
        + "rules: {a: {modify: act_now.price, subtract: 1 wood}}": False,
        action(
            "pay 6 wood", "resources: {wood: {max: barn}}\nvalues: {barn: 5}\nrules: {a: {modify: barn, add: 1}}"
        ): False,
    },
    "unused-value": {
        "values: {a: {returns: number, is: b}, b: {returns: number, is: a}}": True,
        "values: {a: 1}\n" + SOLO + "rules: {gift: {after: game, do: gain a gold}}": False,
        SOLO + "values: {a: 1}": True,
        action("gain a gold", "values: {a: 1}") + SOLO + "patch: {actions.act_now.do: pass}": False,
    },
    "endless-phase": {
        "phases: {game: {repeat: {}, turn: win}}": False,
        "phases: {game: {repeat: {}, turn: gain 1 wood}}": True,
        "phases: {game: {turns: {until: wood > 3}, turn: gain 1 wood}}": False,
        "phases: {game: {turns: {until: wood > 3}, turn: gain 1 gold}}": True,
    },
    "idle-silence": {
        "# lint: allow unused-param\nparams: {rounds: 5}": False,
        "# lint: allow unused-param\n\nparams: {rounds: 5}": True,
        action("gain 1 wood  # lint: allow never-offered"): False,
    },
    "unknown-name": {
        action("gain 1 wod  # lint: allow unknown-name"): True,
        "kinds: {card: {active_in: [tabel]}}": True,
    },
}


@pytest.mark.parametrize(
    ("code", "example", "is_found"), [(code, *case) for code, cases in CASES.items() for case in cases.items()]
)
def test_a_check_tells_the_cases_apart(tmp_path, code, example, is_found):
    found = [one for one in findings(tmp_path, example) if one.code == code or one.severity == "error"]
    assert {one.code for one in found} == ({code} if is_found else set()), str(RulesError(found))


def test_a_comment_silences_only_its_own_finding(tmp_path):
    found = findings(tmp_path, "params:\n  a: 1  # lint: allow unused-param\n  b: 2")
    assert [one.line for one in found if one.code == "unused-param"] == [3]


@pytest.mark.parametrize("indent", ["", "  ", "      "])
def test_a_stray_line_is_blamed_and_not_the_next(tmp_path, indent):
    found = findings(tmp_path, f"zones:\n  deck:\n{indent}label: Deck\n    ordered: true\n    capacity: 3")
    assert [one.line for one in found if one.code == "yaml"] == [3]


def test_more_processes_find_the_same(monkeypatch):
    monkeypatch.setattr("rulewright.lint.check._CHARACTERS_WORTH_A_POOL", 0)
    sources = find_sources("solenia", settings={"hand_size": 17})
    assert lint_everything(sources, jobs=2) == lint_everything(sources) != []


def test_a_pack_with_an_error_of_design_still_plays(tmp_path):
    rules = action('require "{wood}" != "8"', "format: 1\nresources: {wood: {start: 8, max: 5}}")
    errors = {one.code for one in findings(tmp_path, rules) if one.severity == "error"}
    assert errors == {"never-true", "start-above-max"}
    assert load(tmp_path).start(1).over
