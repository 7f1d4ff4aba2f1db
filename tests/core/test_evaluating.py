"""A score that is remembered by what it read is the score that a fresh copy of the game works out."""

import random
from contextlib import suppress

import pytest

import rulewright
from packs import GAMES


def formulas_of(model):
    return [*model.scoring.lines.values(), *model.invariants.values(), *model.advice]


def values(state, formula):
    with suppress(rulewright.RulesError):
        return state.evaluate(formula)


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_through_moves_and_rewinds(rules):
    game, chance = rules.tables()[0].game, random.Random(1)
    state = game.start(1)
    for _ in range(120):
        if state.over or chance.random() < 0.1:
            state.rewind(max(state.length - chance.randint(1, 4), 0))
        else:
            state.play(chance.choice(state.legal()))
        for formula in formulas_of(game.model):
            assert values(state, formula) == values(state.clone(), formula), formula.id
