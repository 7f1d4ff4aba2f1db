"""`test --mutate` lists the changes that no scenario notices, and judges each as editing the file would."""

import random
import shutil
from pathlib import Path

import pytest

from packs import FAIR, RULES
from rulewright.diagnostics import RulesError
from rulewright.lint.check import lint
from rulewright.model.checked_rules import CheckedRules
from rulewright.packs.finder import find_sources
from rulewright.scenarios.mutation.experiment import Experiment
from rulewright.scenarios.mutation.mutators import changes_in
from rulewright.scenarios.mutation.sites import sites_in
from rulewright.scenarios.suite import suites_of
from running import run

ORCHARD = {
    "game.yaml": """\
format: 2
game: {id: orchard, players: 1..2}
params:
  crop: 2
  bumper_crop: crop * 2
  guessed: {value: 77, stand_in: true}
resources:
  apple: {start: 1}
  coin: {}
kinds:
  tool:
    fields: {price: bundle, weight: number, when_bought: effect}
zones:
  shop: {contains: tool, capacity: 2}
actions:
  pick: |
    tell "{me} picks {77 + 77} apples."
    [harvest] gain crop apple
  sell: |
    require apple >= 3 "It takes 77."
    apple -= 3
    gain 1 coin
  buy: |
    choose tool in shop
    pay tool.price
    tool.when_bought
  shake: |
    while apple < bumper_crop:
      apple += 1
  dream:
    do: gain 9 coin
phases:
  game:
    turns: {each: 1}
    actions: [pick, sell, buy]
scoring:
  lines: {coins: coin}
invariants:
  is_sane: apple < 77
""",
    "tool.csv": """\
id,price,weight,when_bought,stand_in
ladder,"1 apple, 0 coin",77,"choose n in 5..6 ""How many?""
gain n coin",weight
basket,77 apple,77,gain 77 coin,true
""",
    "scenarios/all.yaml": """\
- {name: picking, run: pick, expect: apple == 3}
- {name: selling, given: apple = 5, run: sell, expect: apple == 2 and coin == 1}
- {name: shaking, run: shake, expect: apple == 4}
- {name: buying, run: buy, play: [{offered: [5, 6], pick: 5}], expect: coin == 5}
- name: two apples are too few to sell
  given: apple = 2
  play: [{offered: [pick, buy]}]
""",
    "expansions/frost/expansion.yaml": """\
format: 2
expansion: {id: frost, extends: orchard}
rules:
  frost: {modify: pick.harvest, subtract: 1 apple}
""",
    "expansions/frost/scenarios/frost.yaml": "- {name: frost, run: pick, expect: apple == 2}\n",
}


@pytest.fixture
def orchard(tmp_path):
    for name, text in ORCHARD.items():
        (path := tmp_path / "orchard" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return tmp_path / "orchard"


def experiment_on(pack):
    suites = list(suites_of(find_sources(pack), records_lines=True))
    outcomes = [suite.run(scenario) for suite in suites for scenario in suite.scenarios]
    assert [outcome.name for outcome in outcomes if outcome.failures] == []
    return Experiment(suites, outcomes)


def fate(verdict):
    return "no mutant" if not verdict.loads else "killed" if verdict.killer else "survived"


def fate_by_editing(pack, mutant):
    """What a designer would see who made the change in the file, and ran every scenario."""
    file = Path(mutant.file.name)
    file.write_text(mutant.text)
    try:
        suites = list(suites_of(find_sources(pack)))
        if any(lint(suite.sources) for suite in suites):
            return "no mutant"
        return "killed" if any(suite.run(one).failures for suite in suites for one in suite.scenarios) else "survived"
    except RulesError:
        return "no mutant"
    finally:
        file.write_text(mutant.file.text)


@pytest.mark.parametrize(
    ("role", "text", "mutants"),
    [
        ("formula", "a * 2", ["a / 2", "a * 1", "a * 3"]),
        ("formula", "(a) >= 0", ["(a) > 0", "(a) < 0", "(a) >= 1"]),
        ("formula", "max(-a, b)", ["min(-a, b)", "max(a, b)"]),
        ("formula", "a is not empty", ["a is empty"]),
        ("formula", "a not in b", ["a in b"]),
        ("formula", "not a is empty", ["a is empty", "not a is not empty"]),
        ("formula", "a where it.b", ["a where not (it.b)"]),
        ("formula", "let a = true\nreturn a", ["let a = false\nreturn a", "let a = true\nrequire true"]),
        ("condition", "a\nor b", ["not (a\nor b)", "a\nand b"]),
        ("limit", "1 per turn", ["0 per turn", "2 per turn"]),
        ("printed", "TRUE", ["false"]),
        ("effect", "a += b", ["require true", "a -= b"]),
        ("effect", "[step] f(a,\n  b)\nlet c = d", ["[step] require true\nlet c = d"]),
        (
            "effect",
            "if f(a,\n  b) or c: let d = e",
            ["if not (f(a,\n  b) or c): let d = e", "if f(a,\n  b) and c: let d = e"],
        ),
        ("effect", 'if a > 1: tell "{a + 1}"', []),
        ("effect", 'let words = "some" if a > 1 else "one" if a == 1 else "none"', []),
    ],
)
def test_the_changes(role, text, mutants):
    assert sorted(text[:start] + new + text[end:] for start, end, new in changes_in(text, role)) == sorted(mutants)


def test_stand_ins_texts_and_invariants_are_left_alone(orchard):
    mutants = experiment_on(orchard).mutants
    assert len(mutants) > 40
    assert [one.after for one in mutants if "76" in one.after or "78" in one.after] == []


def test_a_value_that_is_only_wording_is_left_alone(orchard):
    (orchard / "words.yaml").write_text(
        """\
values:
  heap: |
    if apple > 77: return "a heap"
    return "a few"
  spare: apple - 55
"""
    )
    changed = {one.before for one in experiment_on(orchard).mutants if one.file.name.endswith("words.yaml")}
    assert changed == {"spare: apple - 55"}
    not_run = run("test", orchard, "--coverage", "--json").json["lines"]["not_run"]
    assert [one["line"] for one in not_run if one["file"].endswith("words.yaml")] == [5]


def test_a_default_that_no_scenario_can_read_is_left_alone(orchard):
    (orchard / "luck.yaml").write_text("params:\n  usual: 40\n  luck: {value: 50, in_scenarios: usual + 1}\n")
    (orchard / "scenarios/luck.yaml").write_text("- {name: luck, run: pick, expect: luck == 41}\n")
    experiment = experiment_on(orchard)
    mutants = [one for one in experiment.mutants if one.file.name.endswith("luck.yaml")]
    assert [one.after for one in mutants] == ["usual: 39", "usual: 41"]
    assert [experiment.run_for(one).batches for one in mutants] == [[(0, ["luck"])]] * 2


def test_a_patched_default_is_what_scenarios_read_and_so_is_mutated(orchard):
    (orchard / "luck.yaml").write_text("params:\n  luck: {value: 50, in_scenarios: 1}\n")
    with (orchard / "expansions/frost/expansion.yaml").open("a") as file:
        file.write("patch:\n  params.luck: 60\n")
    changes = [one.after for one in experiment_on(orchard).mutants if "luck" in one.after]
    assert changes == ["params.luck: 59", "params.luck: 61"]


def test_every_verdict_is_that_of_editing_the_file(orchard):
    verdicts = list(experiment_on(orchard).verdicts())
    assert {fate(verdict) for verdict in verdicts} == {"no mutant", "killed", "survived"}
    for verdict in verdicts:
        assert fate(verdict) == fate_by_editing(orchard, verdict.mutant), verdict.mutant.after


def test_only_the_scenarios_that_reach_a_change_are_run(orchard):
    experiment = experiment_on(orchard)

    def scenarios_for(line):
        mutant = next(one for one in experiment.mutants if one.after == line)
        return [name for _, names in experiment.run_for(mutant).batches for name in names]

    assert scenarios_for("gain 2 coin") == ["selling"]
    assert scenarios_for("bumper_crop: crop * 3") == ["shaking"]
    assert scenarios_for('require apple > 3 "It takes 77."') == ["selling", "two apples are too few to sell"]
    assert scenarios_for("do: gain 8 coin") == []


def test_a_param_is_followed_into_rules_that_only_a_scenarios_setting_brings_in(orchard):
    (orchard / "campaign.yaml").write_text(
        "params: {years: 1, prize: 40}\ncampaign:\n  games: years\n  scoring:\n    lines: {prize: prize}\n"
    )
    (orchard / "scenarios/campaign.yaml").write_text(
        "- {name: two years, set: {years: 2}, play: [{pick_first_until: false}], scores: [40]}\n"
    )
    experiment = experiment_on(orchard)
    trials = [experiment.run_for(one) for one in experiment.mutants if "prize: 41" in one.after]
    assert [trial.batches for trial in trials] == [[(0, ["two years"])]]


def test_survivors_are_listed_and_do_not_fail_the_command(orchard):
    result = run("test", "orchard", "--mutate", cwd=orchard.parent)
    assert result.status == 0
    assert (
        "orchard/game.yaml:20: no scenario notices this change\n"
        '  - require apple >= 3 "It takes 77."\n'
        '  + require apple > 3 "It takes 77."\n'
    ) in result.out
    assert "orchard/game.yaml:31: no scenario reaches this change\n  - do: gain 9 coin\n" in result.out
    assert "+ require true" not in result.out, "the loop without its `apple += 1` runs out of steps"
    assert "frost" not in result.out


def test_a_sample_is_filled_up_and_depends_only_on_its_seed(orchard):
    def sampled(*flags):
        return run("test", orchard, "--mutate", "--sample", 20, "--json", *flags).json["mutants"]

    first = sampled("--seed", 1)
    assert first["total"] == 20 == first["killed"] + len(first["survivors"])
    assert first["survivors"][0].keys() == {"file", "line", "before", "after", "reached"}
    assert first == sampled("--seed", 1, "--jobs", 2) != sampled("--seed", 2)


def test_an_expansion_or_a_file_can_be_mutated_alone(orchard):
    for arguments in ([orchard, "--in", "frost/"], [orchard / "expansions/frost", "--only", "frost"]):
        assert run("test", *arguments, "--mutate", "--json").json["mutants"] == {
            "total": 2,
            "killed": 2,
            "survivors": [],
        }


def test_the_scenarios_must_pass_first(orchard):
    result = run("test", orchard, "--mutate", "--set", "crop=5", "--json")
    assert result.status == 1
    assert "mutants" not in result.json
    assert "must pass first" in result.err


@pytest.mark.parametrize("flags", [["--sample", 5], ["--mutate", "--in", "no such file"]])
def test_wrong_usage(orchard, flags):
    assert run("test", orchard, *flags).status == 2


@pytest.mark.slow
def test_verdicts_on_a_real_game_are_those_of_editing_the_file(tmp_path):
    """Half its scenarios are left out, so that there are survivors."""
    pack = shutil.copytree(RULES / "helios", tmp_path / "helios")
    files = sorted(file for file in (pack / "scenarios").iterdir() if file.stem != "helpers")
    for file in random.Random(1).sample(files, len(files) // 2):
        if not file.read_text().count("\nscenarios:"):
            file.unlink()
    verdicts = list(experiment_on(pack).verdicts(sample=12, seed=1))
    assert {"killed", "survived"} <= {fate(verdict) for verdict in verdicts}
    for verdict in verdicts:
        assert fate(verdict) == fate_by_editing(pack, verdict.mutant), verdict.mutant.after


@pytest.mark.parametrize(
    ("effect", "mutants"),
    [
        ("is_safe = up until my next turn", {"require true", "is_safe = up", "is_safe = up until next turn"}),
        ("luck += n until end of turn", {"require true", "luck += n", "luck -= n until end of turn"}),
        (
            "at start of my next turn: rest",
            {"at end of my next turn: rest", "at start of next turn: rest", "at start of my next turn: require true"},
        ),
        ("win opponents", {"require true", "win others"}),
        ("raid: rest", {"require true", "raid: require true"}),
        ('bargain with you:\n  propose "a"\n  rest', {'bargain with you:\n  propose "a"\n  require true'}),
    ],
)
def test_the_mutants_of_delays_blocks_and_offers(effect, mutants):
    assert {effect[:start] + text + effect[end:] for start, end, text in changes_in(effect, "effect")} == mutants


def test_the_keys_of_faces_tiles_and_any_time_actions_are_mutated():
    sites = {(site.owner, site.node.text): site for site in sites_in(CheckedRules(find_sources(FAIR)).model)}
    assert {("spin", "true"), ("owl", "true"), ("shepherd", "gain 1 fame"), ("teams", "2")} <= sites.keys()
    assert sites["shepherd", "2"].field == "bite"
    assert not sites["fork", "3"].field, "no line names `joins`, so every scenario may notice it"
