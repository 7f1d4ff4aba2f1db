"""Who plays in the lab: the default bot, an expert that adapts, and strategies."""

import pytest
from benchmarks.calibration import ORCHARD

import rulewright
from rulewright import lab
from rulewright.bots.expert_files import fits
from rulewright.bots.weights import Expert
from rulewright.packs.finder import find_sources
from rulewright.training import adapted
from running import run

FARM = """\
format: 2
game: {id: farm, players: %s}
params: {harvest: 5}
state: {vp: {per: player, start: 0}}
resources: {seeds: {}, bread: {}}
phases:
  game:
    steps: [spring, autumn]
  spring:
    turn: |
      choose one of:
        bake: gain 1 bread
        sow: gain 1 seeds
  autumn:
    turn: |
      choose n in 1..2
      vp += harvest * seeds + 2 * bread
scoring: {lines: {vp: vp}%s}
hints: {bread: 200 * bread}
strategies:
  sower: {bot: greedy, prefer: [{more: seeds}]}
  idler: {bot: greedy, prefer: [{less: seeds}]}
"""


def farm_at(folder, players="2..3", scoring=""):
    (folder / "game.yaml").write_text(FARM % (players, scoring))
    return folder


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = farm_at(tmp_path_factory.mktemp("farm"))
    (folder / "expert.json").write_text(adapted(rulewright.load(folder), games=160).as_text())
    return folder


def test_the_best_bot_plays_unless_the_rules_are_being_checked(trained):
    def bots(pack, **options):
        return lab.simulate(find_sources(pack), lab.Options(1, **options)).plan.bots[0]

    assert (bots(trained), bots(ORCHARD), bots(trained, checks=True)) == ("expert", "greedy", "random")


def test_an_expert_that_does_not_fit_is_neither_used_nor_dropped_silently(trained):
    changed = find_sources(trained, (), {"harvest": -5})
    default = lab.simulate(changed, lab.Options(2))
    assert (default.plan.bots[0], "The rules have changed" in default.notes[0]) == ("greedy", True)
    stale = lab.simulate(changed, lab.Options(2, bots=("expert",), adapt=0))
    assert (stale.tally.bot_score("expert"), "did not adapt" in stale.notes[0]) == (-5, True)


def test_both_sides_of_a_comparison_adapt_alike(trained):
    changed = find_sources(trained, (), {"harvest": -5})
    comparison = lab.compare(find_sources(trained), changed, lab.Options(2, adapt=16))
    versions = zip(comparison.plan.experts, comparison.plan.rules, strict=True)
    assert [(expert.games, fits(expert, rules.game)) for expert, rules in versions] == [(160 + 16, True)] * 2
    assert "adapted to each version of the rules alike, in 16 games" in comparison.to_json()["notes"][0]
    assert "adapted to each version" in comparison.page()


def test_the_same_rules_need_no_adapting(trained):
    assert lab.compare(find_sources(trained), find_sources(trained), lab.Options(2), given="vp += 1").notes == []


def test_each_trial_of_tune_is_played_by_an_expert_that_knows_its_values(trained, monkeypatch):
    # Learning afresh is the quickest way to an expert that has changed its mind.
    monkeypatch.setattr("rulewright.training.adapted", lambda game, start, *rest: adapted(game, Expert(), *rest))
    tuning = rulewright.tune(trained, {"harvest": [-5, 5]}, ["score=2"], games=2, adapt=160)
    assert ([trial.readings[0].value for trial in tuning.trials], tuning.best) == ([2, 5], {"harvest": -5})


@pytest.mark.slow
def test_an_adapted_expert_reaches_the_workers(trained):
    axes, target = [lab.Axis("harvest", [-5, 5])], lab.Target("score", 2)
    one, two = (lab.sweep(find_sources(trained), axes, target, lab.Options(6, jobs=jobs)) for jobs in (1, 2))
    assert one.tallies == two.tallies


@pytest.mark.parametrize("players", [2, 3])
def test_strategies_are_set_against_each_other_and_the_best_bot(tmp_path, players):
    simulation = lab.simulate(find_sources(farm_at(tmp_path)), lab.Options(2, players), match_games=12)
    found = [(*match["bots"], match["win_rate"], *match["mean_scores"]) for match in simulation.to_json()["strategies"]]
    assert found == [("sower", "idler", 1, 5, 2), ("sower", "greedy", 1, 5, 2), ("idler", "greedy", 0.5, 2, 2)]


def test_a_report_has_the_strategies_unless_bots_are_named(tmp_path, tmp_path_factory):
    page = tmp_path_factory.mktemp("pages") / "farm.html"
    assert (
        "sower beats greedy, with 100% of the wins"
        in run("simulate", farm_at(tmp_path), "--games", 12, "--report", page).out
    )
    assert "sower against greedy" in page.read_text()
    assert run("simulate", tmp_path, "--bots", "sower,idler", "--games", 2, "--json").json["strategies"] == []


def test_in_a_solo_game_each_strategy_plays_alone(tmp_path):
    sources = find_sources(farm_at(tmp_path, "1", ", wins_if: vp > 2"))
    matches = lab.simulate(sources, lab.Options(1), match_games=3).matches
    assert {match.label: match.rate for match in matches} == {"sower": 1, "idler": 0, "greedy": 0}
