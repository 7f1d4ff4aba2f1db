"""Which keys a format 1 pack gets, in each mix of formats, and that `upgrade` writes just those."""

from textwrap import dedent

import pytest

import rulewright
from rulewright.cli.upgrade_command import upgrade
from rulewright.lint.check import lint
from rulewright.packs.finder import find_sources
from rulewright.packs.pack import valid_pack
from rulewright.scenarios.suite import suites_of
from running import run

CARDS = "kinds: {card: {active_in: [yard]}}\nzones: {yard: {contains: card}}\n"
HIDDEN_CARDS = CARDS.replace("contains: card", "contains: card, seen_by: nobody")
AFTER, OPTIONAL = "{after: gain, do: pass}", "{before: gain, optional: true, do: pass}"
VILLAGE = """
    resources: {gold: {max: 5}, wood: {}}
    kinds: {card: {active_in: [yard]}}
    components: {card: {well: {ability: {after: work, do: gain 1 wood}}}}
    zones: {yard: {per: player, holds: card}}
    procedures: {work: wood += 1}
    phases: {game: {do: work}}
"""


def write_game(folder, text, format_=1):
    text = dedent(text)
    usual = {"resources": "{wood: {}}", "phases": "{game: {do: pass}}"}
    missing = "".join(f"{key}: {value}\n" for key, value in usual.items() if f"\n{key}:" not in f"\n{text}")
    (folder / "game.yaml").write_text(f"format: {format_}\ngame: {{id: village, players: 2}}\n{missing}{text}\n")


def write_expansion(folder, text, format_=1, name="more"):
    (folder / "expansions").mkdir(exist_ok=True)
    header = f"format: {format_}\nexpansion: {{id: {name}, extends: village}}\n"
    (folder / "expansions" / f"{name}.yaml").write_text(f"{header}{dedent(text)}\n")


def flags_in(node, path=()):
    found = {".".join((*path, key)) for key in (*node.entries, *node.implied) if node.flag_at(key)}
    return found.union(*(flags_in(child, (*path, key)) for key, child in node.entries.items()))


def keys_kept(folder, *expansions):
    """The keys that loading adds. They must be the same that an upgrade writes."""
    pack = valid_pack(find_sources(folder, expansions))
    upgrade.callback(str(folder), as_json=False)
    upgraded = valid_pack(find_sources(folder, expansions))
    assert not upgraded.migrated
    assert flags_in(upgraded.tree) == flags_in(pack.tree)
    return {key.dotted for keys in pack.migrated.values() for key in keys}


def setting(gold, effect):
    return f"resources: {{gold: {gold}, wood: {{}}}}\nprocedures:\n  work: |\n    {effect}"


def passing(turns):
    return f"phases: {{game: {{turn: pass, turns: {turns}}}}}"


SOFT = {"resources.gold.soft_bounds"}
GAMES = {
    "taking away": (setting("{}", "gold -= 1"), SOFT),
    "adding with no max": (setting("{}", "gold += 1"), set()),
    "adding what may be below 0": (setting("{}", "next(me).gold += wood - 1"), SOFT),
    "adding under a max": (setting("{max: 5}", "if wood == 1: gold += 1"), SOFT),
    "a number within the bounds": (setting("{max: 5}", "gold = 5  # gold = 6"), set()),
    "a number above them": (setting("{max: 5}", "gold = 6"), SOFT),
    "a number below them": (setting("{min: 1, start: 1}", "gold = 0"), SOFT),
    "a wildcard's max": (setting("{}, any: {one_of: [gold, wood], max: 3}", "gold = 1"), SOFT),
    "only comparing": (setting("{max: 5}", 'require gold >= 9 or gold == 8 "gold = 7"'), set()),
    "best by a resource": (setting("{}", "best by (me.gold): gain 1 gold"), {"resources.gold.additive"}),
    "best by a sum": (setting("{}", "best by wood + gold: gain 1 gold"), set()),
    "best by short state": (setting("{}", "best by n: n += 1\nstate:\n  n: max(0, 1)"), {"state.n.additive"}),
    "best by a piece's state": (
        setting("{}", "best by die.pips: die.pips += 1\nkinds: {die: {state: {pips: 1}}}"),
        {"kinds.die.state.pips.additive"},
    ),
    "a lone ability": (
        f"{CARDS}components: {{card: {{a: {{ability: {AFTER}}}}}}}",
        {"components.card.a.ability.other_than_this"},
    ),
    "an open optional one": (f"{CARDS}components: {{card: {{a: {{ability: {OPTIONAL}}}}}}}", set()),
    "a hidden optional one": (
        f"{HIDDEN_CARDS}components: {{card: {{a: {{ability: {OPTIONAL}}}}}}}",
        {"components.card.a.ability.openly"},
    ),
    "two at one moment": (
        f"{CARDS}components: {{card: {{a: {{abilities: {{x: {OPTIONAL}, y: {OPTIONAL}}}}}}}}}",
        {"components.card.a.abilities.x.fixed_order", "components.card.a.abilities.y.fixed_order"},
    ),
    "two copies": (
        f"{CARDS}components: {{card: {{a: {{copies: 2, ability: {OPTIONAL}}}}}}}",
        {"components.card.a.ability.fixed_order", "kinds.card.interchangeable"},
    ),
    "a rule": (f"rules: {{a: {AFTER}, b: {AFTER}}}", set()),
    "an open subkind": ("kinds: {card: {}, trap: {parent: card}}", set()),
    "a hidden subkind": (
        "kinds:\n  card:\n  trap: {parent: card}\n  coin: {}\n  ducat: {parent: coin}\n"
        "zones: {deck: {contains: trap, seen_by: nobody}}",
        {"kinds.trap.own_back"},
    ),
    "hands": (
        "zones: {hand: {per: player, seen_by: owner}, rack: {per: player, seen_by: owner, ordered: true}}\n"
        "boards: {screen: {per: player, shape: track, length: 2, seen_by: others}}",
        {"zones.hand.tracked", "boards.screen.tracked"},
    ),
    "plain pieces": (
        "zones: {camp: {contains: 'max(1, 2) scout'}, hill: {contains: flag}}",
        {"zones.camp.interchangeable"},
    ),
    "a number before copies": (
        "kinds: {tile: {}}\ncomponents: {tile: {a: {copies: 1}}}\nzones: {heap: {contains: 2 a}}",
        {"zones.heap.whole_sets", "kinds.tile.interchangeable"},
    ),
    "a number before a kind": (
        "kinds: {tile: {}}\ncomponents: {tile: {a: {}, b: {}}}\nzones: {heap: {contains: 2 tile}}",
        {"zones.heap.whole_sets", "kinds.tile.interchangeable"},
    ),
    "an ordered start": ("zones: {line: {contains: [b, a], ordered: true}}", {"zones.line.starts_sorted"}),
    "a blank kind": ("kinds:\n  disc:  # plain\nzones: {heap: {contains: 2 disc}}", {"kinds.disc.interchangeable"}),
    "passing clockwise": (passing("{until_all_pass: in_a_row}"), set()),
    "passing in a snake": (passing("{order: snake, until_all_pass: in_a_row}"), {"phases.game.turns.count_passes"}),
    "a key that is there": (setting("{soft_bounds: false}", "gold -= 1"), set()),
}


@pytest.mark.parametrize(("text", "keys"), GAMES.values(), ids=GAMES)
def test_a_key_is_added_where_it_can_matter(tmp_path, text, keys):
    write_game(tmp_path, text)
    assert keys_kept(tmp_path) == keys


def ability_keys(path):
    return {f"components.card.{path}.other_than_this", f"components.card.{path}.fixed_order"}


EXPANSIONS = {
    "a new card": (f"components: {{card: {{hut: {{ability: {AFTER}}}}}}}", ability_keys("hut.ability")),
    "an added ability": (f"add:\n  components.card.well.abilities.x: {AFTER}", ability_keys("well.abilities.x")),
    "a patched ability": (f"patch:\n  components.card.well.ability: {AFTER}", ability_keys("well.ability")),
    "a patched event": ("patch: {components.card.well.ability.after: gain}", ability_keys("well.ability")),
    "a patched effect": ("patch: {components.card.well.ability.do: pass}", set()),
    "more copies": (
        "patch:\n  components.card.well.copies: 2",
        {"components.card.well.ability.fixed_order", "kinds.card.interchangeable"},
    ),
    "setting the game's resource": ("procedures: {boom: gold = 9}", SOFT),
    "a new max": ("patch: {resources.wood.max: 1}", {"resources.wood.soft_bounds"}),
    "a patched resource": ("patch: {resources.wood: {max: 1}}", {"resources.wood.soft_bounds"}),
    "a hidden zone": ("patch: {zones.yard.seen_by: owner}", {"zones.yard.tracked"}),
}


@pytest.mark.parametrize(("text", "keys"), EXPANSIONS.values(), ids=EXPANSIONS)
def test_an_old_expansion_of_a_new_game_keeps_its_own_meaning(tmp_path, text, keys):
    write_game(tmp_path, VILLAGE, 2)
    write_expansion(tmp_path, text)
    assert keys_kept(tmp_path, "more") == keys


@pytest.mark.parametrize("text", [text for text, _ in EXPANSIONS.values()], ids=EXPANSIONS)
def test_a_new_expansion_of_an_old_game_has_the_new_defaults(tmp_path, text):
    write_game(tmp_path, VILLAGE)
    write_expansion(tmp_path, text, 2)
    assert keys_kept(tmp_path, "more") == {"components.card.well.ability.other_than_this"}


def test_two_old_expansions_may_set_one_resource(tmp_path):
    write_game(tmp_path, VILLAGE, 2)
    write_expansion(tmp_path, "procedures: {boom: gold = 9}")
    write_expansion(tmp_path, "procedures: {bust: gold = -1}", name="less")
    assert keys_kept(tmp_path, "more", "less") == SOFT


@pytest.mark.parametrize(("format_", "gold"), [(1, 9), (2, 5)])
def test_a_setting_is_in_the_format_of_the_game(tmp_path, format_, gold):
    write_game(tmp_path, VILLAGE, format_)
    state = rulewright.load(tmp_path, params={"procedures.work.do": "gold = 9"}).start(0)
    assert state.view(0)["players"][0]["resources"]["gold"] == gold


def test_an_old_scenario_may_pass_a_bound_and_the_game_is_left_alone(tmp_path):
    write_game(tmp_path, VILLAGE)
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "all.yaml").write_text(
        dedent("""\
            procedures: {get_rich: windfall, windfall: gold = 9}
            scenarios:
              - {name: given, given: gold = 9, run: pass, expect: gold == 9}
              - name: by a helper
                run: get_rich
                expect: gold == 9
              - name: by a setting
                set:
                  resources.wood.max: 0
                expect: wood == 1
              - {name: within the bounds, run: gold = 5, expect: gold == 5}
        """)
    )

    def failures():
        return [len(suite.run(one).failures) for suite in suites_of(find_sources(tmp_path)) for one in suite.scenarios]

    assert failures() == [0, 0, 0, 0]
    assert keys_kept(tmp_path) == {"components.card.well.ability.other_than_this"}
    assert failures() == [0, 0, 0, 0]
    assert (tmp_path / "scenarios" / "all.yaml").read_text().count("soft_bounds") == 3


def test_the_added_keys_are_not_shown_as_the_authors(tmp_path):
    write_game(tmp_path, VILLAGE.replace("wood += 1", "wood -= 1"))
    write_expansion(tmp_path, "procedures: {boom: gold = 9}")
    assert run("export", tmp_path, "--out", tmp_path / ".sheets").status == 0
    shown = [run("show", tmp_path, "--json").out, run("diff", tmp_path, "--with", "more", "--json").out]
    for text in (*shown, *(path.read_text(encoding="utf-8") for path in (tmp_path / ".sheets").iterdir())):
        assert "soft_bounds" not in text
        assert "other_than_this" not in text


def test_an_error_is_at_the_authors_own_column(tmp_path):
    write_game(tmp_path, VILLAGE.replace("gain 1 wood", "gain 1 wod"))
    [found] = lint(find_sources(tmp_path))
    assert (found.line, found.span.text) == (6, "wod")


@pytest.mark.parametrize("is_expansion", [False, True])
def test_a_newer_format_is_the_only_error(tmp_path, is_expansion):
    write_game(tmp_path, VILLAGE if is_expansion else "teams: {}", 2 if is_expansion else 3)
    write_expansion(tmp_path, "teams: {}", 3)
    with pytest.raises(rulewright.RulesError, match="format 3, which needs a newer Rulewright") as caught:
        rulewright.load(tmp_path, expansions=["more"] if is_expansion else [])
    assert [(found.code, found.line, found.column) for found in caught.value.diagnostics] == [("newer-format", 1, 9)]
