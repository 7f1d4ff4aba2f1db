"""Adding, patching and removing by id; the order of expansions; `new` and `diff`."""

import re
import textwrap
from itertools import permutations

import pytest

import rulewright
from packs import EXAMPLES, ROOT, RULES, finished_game
from rulewright.diagnostics import Report
from rulewright.lint.check import lint
from rulewright.packs.finder import find_sources
from rulewright.packs.pack import assemble
from rulewright.scenarios.suite import Suite
from running import run


@pytest.fixture
def expansion(tmp_path):
    def write(name, body, header=""):
        path = tmp_path / f"{name}.yaml"
        path.write_text(f"format: 2\nexpansion: {{id: {name}, extends: helios{header}}}\n{textwrap.dedent(body)}")
        return path

    return write


def node_at(path, *expansions, game="helios", **settings):
    report = Report()
    node = assemble(find_sources(game, expansions, settings), report).tree
    report.raise_errors()
    for step in path.split("."):
        node = node.get(step)
    return node


def errors_of(*expansions):
    with pytest.raises(rulewright.RulesError) as raised:
        rulewright.load("helios", expansions=expansions)
    return raised.value.diagnostics


def test_a_patched_value_keeps_both_sources(expansion):
    cheap = expansion("cheap", "patch:\n  components.building.observatory.vp: 9\n")
    vp = node_at("components.building.observatory.vp", cheap)
    assert (vp.text, vp.span.file.name, vp.span.line) == ("9", str(cheap), 4)
    assert (vp.replaces.text, vp.replaces.span.file.name.endswith("building.yaml")) == ("3", True)


def test_a_setting_has_the_last_word(expansion):
    rich = expansion("rich", "patch: {params.starting_mana: 5}")
    state = rulewright.load("helios", expansions=[rich], params={"starting_mana": 7}).start(0)
    assert state.view(0)["players"][0]["resources"]["mana"] == 7


def test_a_field_left_at_its_default_can_be_patched(expansion):
    path = "components.building.observatory.mana"
    assert node_at(path, expansion("more", f"patch: {{{path}: 2}}")).text == "2"


def test_an_id_can_be_removed_and_added_anew(expansion):
    body = "add: {components.building.palace: {cost: 1 grey, vp: 0}}\nremove: [components.building.palace]"
    assert node_at("components.building.palace", expansion("plain", body)).plain() == {"cost": "1 grey", "vp": "0"}


@pytest.mark.parametrize(
    ("edit", "steps"),
    [
        ("add: {phases.round.steps.rest: }", "action_phase character_phase refill_phase rest"),
        ("add: {phases.round.steps.rest: {before: action_phase}}", "rest action_phase character_phase refill_phase"),
        ("add: {phases.round.steps.rest: {after: action_phase}}", "action_phase rest character_phase refill_phase"),
        ("remove: [phases.round.steps.character_phase]", "action_phase refill_phase"),
    ],
)
def test_a_list_is_edited_by_id(expansion, edit, steps):
    assert node_at("phases.round.steps", expansion("edit", edit)).plain() == steps.split()


@pytest.mark.parametrize(
    ("edit", "message", "hint"),
    [
        ("patch: {components.building.observatry.vp: 1}", "nothing named `observatry`", "`observatory`"),
        ("patch: {components.building.observatry: {vp: 1}}", "nothing named `observatry`", "`observatory`"),
        ("patch: {components.building.observatory.pv: 1}", "no field named `pv`", "`vp`"),
        ("patch: {component.building.observatory.vp: 1}", "nothing named `component`", "`components`"),
        ("patch: {params.round: 1}", "nothing named `round`", "`rounds`"),
        ("patch: {components.building.observatory.vp: 1 mana}", "a number is needed", ""),
        ("add: {components.building.observatry.vp: 1}", "nothing named `observatry`", "`observatory`"),
        ("add: {components.buildings.mill: {vp: 1}}", "no kind named `buildings`", "`building`"),
        ("add: {components.building.palace: {vp: 1}}", "exists already", "`patch`"),
        ("add: {phases.round.steps.rest: {after: action_fase}}", "not in that list", "`action_phase`"),
        ("remove: [components.character.tresurer]", "nothing named `tresurer`", "`treasurer`"),
        ("remove: [phases.round.steps.0]", "nothing named `0`", ""),
        ("patch: {phases.round.steps.0: rest}", "is a list of ids", "`add` or `remove`"),
        ("pach: {params.rounds: 1}", "no key named `pach`", "`patch`"),
    ],
)
def test_a_mistake_is_shown_in_the_expansion(expansion, edit, message, hint):
    path = expansion("wrong", edit)
    (error,) = errors_of(path)
    assert (error.file, error.line) == (str(path), 3)
    assert message in error.message
    assert hint in (error.hint or "")


@pytest.mark.parametrize("other", ["patch: {components.building.palace.vp: 5}", "remove: [components.building.palace]"])
def test_two_that_touch_one_value_conflict_in_either_order(expansion, other):
    paths = expansion("a", "patch: {components.building.palace.vp: 4}"), expansion("b", other)
    for order in permutations(paths):
        (error,) = errors_of(*order)
        assert error.code == "conflict"
        assert {error.file, error.related[0][1].file.name} == set(map(str, paths))


@pytest.mark.parametrize("relation", ["requires", "after"])
def test_a_declared_order_settles_a_conflict(expansion, relation):
    last = expansion("a", "patch: {params.rounds: 1}", f", {relation}: [b]")
    first = expansion("b", "patch: {params.rounds: 2}")
    assert {node_at("params.rounds.value", *order).text for order in permutations([first, last])} == {"1"}


def test_what_is_required_is_brought_in(expansion):
    expansion("b", "patch: {params.rounds: 2}")
    assert node_at("params.rounds.value", expansion("a", "", ", requires: [b]")).text == "2"
    assert node_at("params.storage_limit.value", "improvements", game="solenia").text == "6"


def test_the_header_is_held_to(expansion):
    def code(*paths):
        return errors_of(*paths)[0].code

    assert code(expansion("a", "", ", requires: [missing]")) == "missing-expansion"
    assert code(expansion("b", "", ", excludes: [c]"), expansion("c", "")) == "excluded"
    assert code(expansion("d", "", ", after: [e]"), expansion("e", "", ", after: [d]")) == "expansion-order"
    assert code(EXAMPLES / "origins-comet") == "wrong-game"


def test_a_save_holds_its_expansions(expansion, tmp_path):
    path = expansion("rich", "patch: {params.starting_mana: 5}")
    state = rulewright.load("helios", expansions=[path]).start(3)
    state.save(tmp_path / "game.json")
    path.unlink()
    assert rulewright.resume(tmp_path / "game.json").view(0) == state.view(0)


def test_only_a_waived_scenario_is_excused(tmp_path):
    assert run("new", tmp_path / "village").status == 0
    rule = tmp_path / "rule.yaml"
    body = "patch: {components.building.hut.vp: 3}\n"
    rule.write_text(f"format: 2\nexpansion: {{id: rule, extends: village}}\n{body}")
    assert run("test", rule, "--json").json["failed"] == 1
    waives = "waives: {'a building is paid for, and scores': Huts are worth more.}"
    rule.write_text(f"format: 2\nexpansion: {{id: rule, extends: village, {waives}}}\n{body}")
    result = run("test", rule, "--json")
    assert (result.status, result.json["passed"], result.json["waived"]) == (0, 2, 1)


def test_scenarios_are_skipped_only_where_another_expansion_rules_out_their_players(tmp_path):
    game = tmp_path / "village"
    assert run("new", game).status == 0
    for name, header, players, counts in (
        ("guest", "", "2..3", ("", "players: 2,", "players: 3,")),
        ("crowd", ", requires: [guest]", "3", ("", "players: 2,")),
    ):
        (folder := game / "expansions" / name / "scenarios").mkdir(parents=True)
        (folder.parent / "expansion.yaml").write_text(
            f"format: 2\nexpansion: {{id: {name}, extends: village{header}}}\npatch: {{game.players: {players}}}\n"
        )
        lines = (f"- {{name: {name} {n}, {count} expect: true}}\n" for n, count in enumerate(counts, 1))
        (folder / "all.yaml").write_text("".join(lines))
    suite = Suite(find_sources(game / "expansions/crowd"))
    passes = {one.name: not suite.run(one).failures for one in suite.scenarios if one not in suite.inherited}
    assert passes == {"guest 3": True, "crowd 1": True, "crowd 2": False}


def test_the_examples_for_one_game_give_the_same_game_in_either_order():
    paths = sorted(EXAMPLES.glob("helios-*"))
    games = [rulewright.load("helios", players=3, expansions=order) for order in permutations(paths)]
    assert len(games) > 1
    for seed in range(2):
        first, *others = (finished_game(game, seed).view(0) for game in games)
        assert all(view == first for view in others)


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", [*EXAMPLES.glob("*/expansion.yaml"), *RULES.glob("*/expansions/*/expansion.yaml")], ids=str
)
def test_a_games_own_scenarios_pass_or_are_waived_under_each_expansion(path):
    suite = Suite(find_sources(path))
    assert not suite.report.diagnostics
    assert [outcome.name for outcome in map(suite.run, suite.scenarios) if outcome.failures] == []


def origins_cards():
    components = node_at("components", game="origins")
    paths = [f"{kind}.{name}" for kind in ("zodiac", "market_building") for name in components.entries_at(kind)]
    assert len(paths) == 12 + 30
    quick = ("zodiac.virgo", "market_building.construction_site")
    return [pytest.param(path, marks=() if path in quick else pytest.mark.slow) for path in paths]


@pytest.mark.parametrize("card", origins_cards())
def test_origins_plays_without_any_one_card(tmp_path, card):
    path = tmp_path / "less.yaml"
    path.write_text(f"format: 2\nexpansion: {{id: less, extends: origins}}\nremove: [components.{card}]\n")
    assert lint(find_sources(path)) == []
    game = rulewright.load(path, players=3)
    for seed in range(5):
        state = game.start(seed)
        state.playout(seed)
        assert state.winners


def test_the_command_lints_origins_without_a_card_that_scenarios_name(tmp_path):
    path = tmp_path / "less.yaml"
    path.write_text("format: 2\nexpansion: {id: less, extends: origins}\nremove: [components.zodiac.virgo]\n")
    assert run("lint", path).status == 0


@pytest.mark.parametrize("extends", [(), ("--extends", "helios"), ("--extends", EXAMPLES / "kuhn-poker")], ids=str)
def test_what_new_writes_lints_tests_and_plays(tmp_path, extends):
    folder = tmp_path / "7 Odd Things"
    assert run("new", folder, *extends).status == 0
    assert run("lint", folder, "--strict").status == 0
    tested = run("test", folder, "--json").json
    assert (tested["failed"], tested["passed"] > 0) == (0, True)
    assert run("play", folder, "--seats", "random,random", "--seed", 1).status == 0


def test_new_writes_over_nothing(tmp_path):
    (tmp_path / "game.yaml").write_text("mine")
    assert run("new", tmp_path).status == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_the_examples_of_the_docs(tmp_path):
    page = (ROOT / "docs" / "expansions.md").read_text()
    for name, text in zip(("dusk", "midnight"), re.findall(r"```yaml\n(.*?)```", page, re.DOTALL), strict=True):
        (tmp_path / f"{name}.yaml").write_text(text)
    assert finished_game(rulewright.load(tmp_path / "midnight.yaml"), 0).winners

    changes = {one["path"]: one for one in run("diff", "dusk.yaml", "--json", cwd=tmp_path).json["changes"]}
    assert changes["components.building.beacon"]["change"] == "added"
    assert changes["components.character.treasurer"]["change"] == "removed"
    assert changes["components.building.observatory.vp"]["after"] == {"value": "2", "file": "dusk.yaml", "line": 19}
    assert "~ components.building.observatory.vp: 3 -> 1" in run("diff", "midnight.yaml", cwd=tmp_path).out

    assert "was 2 at dusk.yaml:19" in run("show", "midnight.yaml", "observatory", cwd=tmp_path).out
    hooks = run("show", EXAMPLES / "helios-eclipse", "values.revolution_points", "--json").json["hooks"]
    assert [hook["ability"] for hook in hooks] == ["watchtower", "astronomer", "power_plant.no_revolutions"]
