"""What Now or Never asks of the engine: the true best sale, free actions that end, and a campaign in one save."""

from functools import cache
from itertools import product

import pytest

import rulewright
from rulewright.packs.finder import find_sources
from rulewright.scenarios.suite import Suite

GOODS = ("shell", "tool", "bottled_demon", "crystal")
SALES = {
    (1, 0, 0, 0): 1,
    (0, 1, 0, 0): 2,
    (0, 0, 1, 0): 2,
    (0, 0, 0, 1): 2,
    (3, 0, 0, 0): 5,
    (1, 2, 0, 0): 7,
    (0, 1, 2, 0): 9,
    (1, 1, 1, 0): 9,
    (0, 0, 0, 3): 11,
    (1, 1, 1, 1): 12,
    (0, 0, 2, 2): 14,
}


@cache
def most_coins(holding):
    left = (
        (tuple(have - sold for have, sold in zip(holding, goods, strict=True)), coins) for goods, coins in SALES.items()
    )
    return max((coins + most_coins(rest) for rest, coins in left if min(rest) >= 0), default=0)


@pytest.mark.parametrize("most", [2, pytest.param(6, marks=pytest.mark.slow)])
def test_the_final_sale_is_the_true_maximum(tmp_path, most):
    """An expansion turns the game into picking a holding and selling it."""
    picks = "".join(f"      choose n in 0..{most}\n      {good} = n\n" for good in GOODS)
    path = tmp_path / "sale.yaml"
    path.write_text(
        "format: 2\nexpansion: {id: sale, extends: now-or-never}\npatch:\n  phases.setup: {do: coin = 0}\n"
        f"  phases.game:\n    do: |\n{picks}      final_sale\n"
    )
    start = rulewright.load(path).start(0)
    for holding in product(range(most + 1), repeat=len(GOODS)):
        state = start.clone()
        for count in holding:
            state.apply(str(count))
        assert state.view(0)["players"][0]["resources"]["coin"] == most_coins(holding), holding


@pytest.mark.parametrize("expansions", [(), ("story", "reroll")], ids=["standard", "story and reroll"])
def test_a_player_who_takes_every_free_action_runs_out_of_them(expansions):
    busy = {"actions.pass_turn.fallback": True, "starting_coins": 150}
    game = rulewright.load("now-or-never", expansions=expansions, params=busy)
    taken = 0
    for seed in range(2):
        state, in_a_row = game.start(seed), 0
        while not state.over:
            decision = state.decision
            options, free = decision.options, {*state.question.free_actions, *decision.any_time}
            free_options = [option for option in options if option.id in free]
            in_a_row = 0 if "pass_turn" in decision.candidates and not free_options else in_a_row + bool(free_options)
            assert in_a_row < 100
            taken += bool(free_options)
            choices = free_options or options
            state.apply(choices[(seed + state.length * 7) % len(choices)].id)
    assert taken > 20


def test_a_campaign_is_saved_between_chapters_and_resumed(tmp_path):
    state = rulewright.load("now-or-never", expansions=["story"], params={"campaign": True}).start(1)
    pauses = 0
    while not state.over:
        if list(state.decision.answers) == ["done"] and not state.view(0)["phases"]:
            pauses += 1
            if pauses in (1, 4):
                state.save(tmp_path / "campaign.json")
                resumed = rulewright.resume(tmp_path / "campaign.json")
                assert resumed.view(0) == state.view(0)
                state = resumed
        options = state.decision.options
        state.apply(options[state.length * 7 % len(options)].id)
    assert pauses in (5, 6)
    assert state.winners


def test_the_solo_bot_reads_no_stories():
    """A scenario runs with only the expansion that it lives in, and this clause needs two."""
    suite = Suite(find_sources("now-or-never", ["solo", "story"]))
    scenarios = [one for one in suite.scenarios if "NON-278" in (clause.text for clause in one.covers)]
    assert [suite.run(scenario).failures for scenario in scenarios] == [[]]
