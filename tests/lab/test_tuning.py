"""What `tune` finds, says and saves."""

import threading

import pytest
from benchmarks.calibration import ORCHARD

import rulewright
from rulewright import lab
from rulewright.lab.search import search

DIAL = """\
format: 2
game: {id: dial, players: 1}
params: {left: 3, right: 4, needed: 2, idle: 1, colour: red}
enums: {shade: [red, green, blue]}
resources: {vp: {}}
state: {luck: 0}
phases:
  game:
    do: |
      luck = roll(10)
      gain 600 / left vp
      if colour is blue: gain 1000 vp
scoring:
  lines: {vp: vp, other: right}
  wins_if: luck >= needed
"""


@pytest.fixture
def dial(tmp_path):
    (tmp_path / "dial.yaml").write_text(DIAL)
    return tmp_path / "dial.yaml"


def test_it_finds_the_handicap_that_evens_the_seats_and_confirms_it_on_other_seeds():
    seeds, question = [], ({"second_start": range(0, 9, 2)}, ["equal-seats"])
    tuning = rulewright.tune(ORCHARD, *question, params={"head_start": 4}, games=60, confirm=500, bots=["random"])
    assert (tuning.best, tuning.verdict) == ({"second_start": 4}, "met")
    first = tuning.to_json()["metrics"][0]
    assert first["low"] < first["target"] == 0.5 < first["high"] < first["base"]
    assert "second_start=4 meets the target" in tuning.page()

    controls = lab.Controls(on_game=lambda _, games: seeds.append(games[0].number))
    axes, options = [lab.Axis("second_start", [0, 1])], lab.Options(5, bots=("random",))
    again = lab.tune(tuning.plan.rules[0].sources, axes, [lab.Target()], options, controls)
    assert min(seeds) >= max(trial.measures.games for trial in again.trials)


def test_a_solo_win_rate(dial):
    tuning = rulewright.tune(dial, {"needed": "1..10"}, ["win_rate=30%"], games=100, confirm=500)
    assert (tuning.best, tuning.verdict) == ({"needed": 8}, "met")


def test_how_often_a_card_is_taken_can_be_a_target_for_any_value():
    settings = {"components.tree.fig.price": 12}
    tuning = rulewright.tune(
        ORCHARD, {"head_start": [0, 20]}, ["taken.fig=8..14%"], params=settings, games=100, bots=["random"]
    )
    assert tuning.best == {"head_start": 20}
    assert (tuning.readings[0].goal, tuning.readings[0].tolerance) == pytest.approx((0.11, 0.03))


def test_it_says_when_no_value_meets_the_target(dial):
    tuning = rulewright.tune(dial, {"right": range(5)}, ["line.other=50"], games=5)
    assert (tuning.best, tuning.verdict) == ({"right": 4}, "missed")
    assert tuning.summary[0] == "No value in the range meets the target. The nearest is right=4, as the pack has it."
    assert "a wider one may do better" in tuning.summary[2]


def test_a_few_games_confirm_nothing(dial):
    assert rulewright.tune(dial, {"needed": [5, 6]}, ["win_rate=50%"], games=4).verdict == "unsettled"


def test_a_value_that_makes_no_difference_is_left_as_it_is(dial):
    tuning = rulewright.tune(dial, {"idle": range(4)}, ["score=204"], games=3)
    assert (tuning.best, tuning.changes_nothing) == ({"idle": 1}, True)
    assert "Every value gave the same score." in tuning.summary


def test_values_that_break_the_rules_are_ruled_out_and_named(dial):
    tuning = rulewright.tune(dial, {"left": range(3), "colour": ["blue", "puce"]}, ["line.vp=1300"], games=3)
    assert tuning.best == {"left": 2, "colour": "blue"}
    assert "wrong in 4 trials, as with left=0, colour=blue" in tuning.summary[2]
    assert "the rules go wrong" in tuning.page()
    with pytest.raises(rulewright.RulesError, match="Did you mean `left`"):
        rulewright.tune(dial, {"lfet": range(3)}, ["score=1"])


@pytest.mark.parametrize(("sizes", "goal"), [((1001,), (617,)), ((13, 13), (9, 2))])
def test_the_search_finds_the_best_of_far_more_points_than_it_tries(sizes, goal):
    losses = {}

    def loss(point):
        assert point not in losses
        return losses.setdefault(point, sum((a - b) ** 2 for a, b in zip(point, goal, strict=True)) ** 0.5)

    search([lab.Axis(str(at), range(size)) for at, size in enumerate(sizes)], loss, 30, 0, (0,) * len(sizes))
    assert len(losses) <= 30
    assert min(losses.values()) <= 1


def test_saving_replaces_nobodys_file(dial, tmp_path):
    tuning = rulewright.tune(dial, {"left": range(1, 7)}, ["line.vp=120"], params={"right": 9}, games=2)
    (mine := tmp_path / "tuned.yaml").write_text("mine")
    saved = tuning.save(mine)
    assert (mine.read_text(), saved.name, tuning.save(mine)) == ("mine", "tuned-2.yaml", saved)
    assert rulewright.load(saved).start(0).scores == [129]


def test_progress_is_told_and_a_cancelled_run_says_that_it_is_unconfirmed(dial):
    cancel, seen = threading.Event(), []

    def follow(run):
        seen.append((run.stage, run.done, run.total))
        if len(run.trials) == 2:
            cancel.set()

    tuning = rulewright.tune(dial, {"left": range(1, 7)}, ["line.vp=120"], games=10, on_progress=follow, cancel=cancel)
    assert (seen[0], tuning.was_stopped, tuning.best) == (("Trying left=1", 1, 90), True, {"left": 2})
    assert "has not been confirmed" in tuning.summary[0]
    assert "Stopped early" in tuning.page()


@pytest.mark.slow
def test_the_processes_change_nothing():
    question = {"second_start": range(40)}, ["equal-seats", "score=14"]
    one, two = (rulewright.tune(ORCHARD, *question, games=30, trials=8, jobs=jobs).to_json() for jobs in (1, 2))
    assert one | {"seconds": 0} == two | {"seconds": 0}
