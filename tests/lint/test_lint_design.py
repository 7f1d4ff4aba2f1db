"""Design mistakes planted in the bundled games, and the cases that a check must tell apart."""

from dataclasses import replace

import pytest

from rulewright import RulesError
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
    ("helios", "building.yaml", "pay n mana", "pay 99 sun_range", "cost-above-max", "pay 99"),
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
CASES = {
    "unguarded-payment": {
        action("let face = roll(6)\nrequire face > 3"): True,
        action("require gold >= 6\nlet face = roll(6)\npay face gold"): False,
        action("let face = roll(6)\npay min(face, gold) gold"): False,
        action("let face = roll(6)\nmay: pay face gold"): False,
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
        action('tell "{top(deck)}"', HIDDEN): False,
        action('tell "{count(deck)} are left."', HIDDEN): False,
        action('let card = top(deck)\ntell "{card.rank}"', HIDDEN): True,
        action('let card = top(deck)\nreveal card\ntell "{card.rank}"', HIDDEN): False,
        action('choose card in hand\nmay "Play the {card.rank}?": remove card', HIDDEN): False,
        action('may "Beat a {top(next(me).hand).rank}?": gain 1 gold', HIDDEN): True,
        action('choose n in 1..3 secretly\ntell "{me} bids {n + 1}."'): True,
    },
    "constant-condition": {
        action("if wood < 0: gain 1 gold"): True,
        action("if wood == wood: gain 1 gold"): True,
        action("if count(players) >= 0: gain 1 gold"): True,
        action("if 2 > 3: gain 1 gold"): True,
        action("let face = roll(6)\ngain face gold"): False,
        action("if player_count > 3: gain 1 gold"): False,
        action("if rounds > 3: gain 1 gold", "params: {rounds: 2}"): False,
        action("wood = -1\nif wood < 0: gain 1 gold"): False,
        action("if wood == 0 or wood != 2: gain 1 gold"): False,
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
