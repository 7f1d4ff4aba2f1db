"""The engine copies, resamples and names options by short cuts where it can. Each gives what the long way would."""

import random
from itertools import islice

import pytest

import rulewright
from packs import GAMES
from rulewright.engine import Policy, determinize
from rulewright.engine.options import ids_of


def decisions(state, seed):
    chance = random.Random(seed)
    while not state.over:
        yield state
        state.apply(chance.choice(state.decision.options).id)


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_a_plain_redeal_gives_the_state_that_checking_it_would(rules, monkeypatch):
    for state in islice(decisions(rules.tables()[-1].game.start(1), 1), 0, 120, 7):
        quick = state.resample(state.chooser, 5)
        with monkeypatch.context() as patch:
            patch.setattr(determinize, "_plain_redeal", lambda *_: None)
            slow = state.resample(state.chooser, 5)
        assert (quick.position_key(), quick.legal(), quick.seed) == (slow.position_key(), slow.legal(), slow.seed)


def test_dealing_again_in_place_is_resampling():
    state = rulewright.load("solenia", players=3).start(1)
    guess = state.resample(state.chooser, 1)
    before, copy = guess.position_key(), guess.resample(state.chooser, 2)
    assert guess.deal_again(state.chooser, 2)
    assert guess.position_key() == copy.position_key() != before
    assert not state.deal_again(state.chooser, 2), "a real game has a past, which this would lose"


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_remembered_ids_are_those_that_would_be_worked_out(rules):
    for seed in range(2):
        for state in islice(decisions(rules.tables()[-1].game.start(seed), seed), 150):
            decision = state.decision
            fresh = ids_of(decision.observation, decision.question.frame, [*decision.candidates.values()])
            assert [*decision.candidates] == fresh


def test_a_decision_that_is_read_in_the_middle_of_a_run_keeps_its_position():
    class Collecting(Policy):
        def stops(self):
            held.append(state.decision)
            return False

    game, held = rulewright.load("solenia"), []
    state, twin = game.begin(1), game.begin(1)
    state.run_on(Collecting())
    assert len(held) > 5
    for decision, answered in zip(held, state.answers(), strict=False):
        assert (decision.prompt, decision.options) == (twin.decision.prompt, twin.decision.options)
        twin.step(answered.answer)
