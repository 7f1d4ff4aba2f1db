"""What the lab makes of teams, joint wins, automata that compete, and a first player who is drawn."""

import csv

import pytest
from benchmarks.calibration import at_random

from packs import FAIR
from rulewright import lab
from rulewright.packs.finder import find_sources
from running import run

DRAWN = """
params: {bonus: 1}
state: {starter: {type: player}}
resources: {vp: {}}
phases:
  setup:
    do: |
      choose one in players at random
      starter = one
      as one: gain bonus vp
    turn: pass
  game: {turns: {from: starter, each: 1}, turn: gain 1 vp}
scoring: {lines: {vp: vp}}
"""
SHARED_LINE = "state: {bailed: 1}\nphases: {game: {do: pass}}\nscoring: {lines: {crew: bailed}%s}"


@pytest.fixture
def sources_of(tmp_path):
    def write(rules, header="players: 3"):
        (tmp_path / "game.yaml").write_text(f"format: 2\ngame: {{id: small, {header}}}\n{rules}")
        return find_sources(tmp_path)

    return write


@pytest.mark.parametrize(
    ("header", "rules", "rates", "level"),
    [
        ("players: 4, teams: 2", "phases: {game: {turn: win}}", [1, 0, 1, 0], 0),
        ("players: 4, teams: 2", SHARED_LINE % "", [0.5] * 4, 70),
        ("players: 3", "phases: {game: {turn: win others}}", [0, 1, 1], 0),
        ("players: 2, teams: 1", SHARED_LINE % "", [1, 1], 0),
        ("players: 3", SHARED_LINE % ", wins_if: bailed > 0", [1, 1, 1], 0),
        ("players: 3", SHARED_LINE % ", wins_if: bailed > 1", [0, 0, 0], 0),
        ("players: 2", SHARED_LINE % "", [0.5, 0.5], 70),
    ],
)
def test_only_sides_that_end_level_split_a_win(sources_of, header, rules, rates, level):
    found = lab.simulate(sources_of(rules, header), at_random(70)).to_json()
    assert ([seat["win_rate"] for seat in found["seats"]], found["shared_wins"]) == (rates, level)
    assert bool(found["findings"]) == (len(set(rates)) > 1)


def test_an_automatons_wins_are_reported(sources_of, tmp_path, tmp_path_factory):
    rules = """
automata: {rival: {competes: true, label: The baron}}
resources: {vp: {}}
phases: {game: {do: "let face = roll(3)\\ngain 2 vp\\nas rival: gain face vp"}}
scoring: {lines: {vp: vp}}
"""
    found = lab.simulate(sources_of(rules, "players: 1"), at_random(60)).to_json()
    rate = found["automata"]["rival"]["win_rate"]
    assert 0.3 < rate < 0.7
    assert found["seats"][0]["win_rate"] == pytest.approx(1 - rate)
    rows = tmp_path_factory.mktemp("rows") / "rows.csv"
    assert (
        f"Wins by The baron: {rate:.1%}"
        in run("simulate", tmp_path, "--bots", "random", "--games", 60, "--rows", rows).out
    )
    results = {(row["rival_score"], row["rival_win"]) for row in csv.DictReader(rows.read_text().splitlines())}
    assert results == {("1", "0.0"), ("2", "0.5"), ("3", "1.0")}


def test_an_advantage_of_turn_order_is_found_though_the_seats_are_equal(sources_of, tmp_path):
    found = lab.simulate(sources_of(DRAWN), at_random(90)).to_json()
    assert [(place["win_rate"], place["mean_score"]) for place in found["turn_order"]] == [(1, 2), (0, 1), (0, 1)]
    assert [(one["kind"], *one["subjects"]) for one in found["findings"]] == [
        ("favoured-order", "1st"),
        ("weak-order", "2nd"),
        ("weak-order", "3rd"),
    ]
    assert (
        "Wins by turn order: 1st 100.0%, 2nd 0.0%, 3rd 0.0%."
        in run("simulate", tmp_path, "--bots", "random", "--games", 9).out
    )


def test_a_sweep_for_equal_seats_makes_the_turn_order_equal(sources_of):
    answer = lab.sweep(sources_of(DRAWN), [lab.Axis.typed("bonus=0..1")], lab.Target(), at_random(20))
    assert answer.aimed_at == ["win_rate.1st", "win_rate.2nd", "win_rate.3rd"]
    assert [point.distance for point in answer.points] == [0, 1]


def test_any_time_actions_are_counted_wherever_they_are_taken():
    simulation = lab.simulate(find_sources(FAIR), at_random(5))
    assert (simulation.errors, simulation.tally.menus["spin"]) == (0, 5)
    assert simulation.tally.actions["spin"] >= 5
    assert not simulation.plan.has_turn_order


def test_a_joint_win_of_all_is_not_announced_as_a_draw(sources_of, tmp_path):
    sources_of(SHARED_LINE % ", wins_if: bailed > 0")
    assert "The players win together" in run("play", tmp_path, "--seats", "random,random,random").out


BOAT = """
state: {bailed: 0}
phases: {game: {turn: "let buckets = roll(4)\\nbailed += buckets"}}
scoring: {lines: {crew: bailed}, wins_if: bailed >= 7}
"""


def test_a_co_operative_game_has_a_difficulty_and_one_win_rate(sources_of, tmp_path):
    sources = sources_of(BOAT, "players: 2")
    simulation = lab.simulate(sources, lab.Options(300, bots=("random",)))
    found = simulation.to_json()["difficulty"]
    assert (found["low"] < 3 / 16 < found["high"], found["grade"]) == (True, "hard")
    assert "Difficulty for these bots: hard." in simulation.page()
    assert "The players win" in run("simulate", tmp_path, "--bots", "random", "--games", 9).out

    easier = find_sources(tmp_path, (), {"state.bailed": 2})
    comparison = lab.compare(sources, easier, at_random(60))
    assert [result.metric.name for result in comparison.results if result.metric.is_rate] == ["win_rate"]
    assert {"win_rate", "win_rate.p1", "win_rate.p2"} <= {one["name"] for one in comparison.to_json()["metrics"]}
    with pytest.raises(lab.BadQuestion, match="win together"):
        lab.sweep(sources, [lab.Axis.typed("state.bailed=0..1")], lab.Target(), at_random(2))


def test_a_solo_game_that_cannot_be_lost_is_not_called_easy(sources_of):
    assert lab.simulate(sources_of(SHARED_LINE % "", "players: 1"), at_random(5)).difficulty.grade is None


def test_a_favoured_team_is_one_finding(sources_of):
    sources = sources_of("phases: {game: {turn: win}}", "players: 4, teams: 2")
    simulation = lab.simulate(sources, at_random(30))
    assert [(one.kind, *one.subjects) for one in simulation.findings] == [("favoured-seat", "team1")]
    results = lab.compare(sources, sources, at_random(2)).results
    assert [one.metric.name for one in results][:3] == ["win_rate.team1", "win_rate.team2", "shared_wins"]
