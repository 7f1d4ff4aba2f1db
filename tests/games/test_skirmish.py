"""Every tool takes a pack that has each part of the language in it."""

import random
from pathlib import Path

import pyspiel
from pettingzoo.test import api_test

from rulewright.adapters import openspiel, pettingzoo
from rulewright.adapters.encoding import encoding_of
from rulewright.adapters.position import EncodedPosition
from rulewright.packs.finder import find_sources
from rulewright.scenarios.mutation.mutators import changes_in
from running import run

PACK = Path(__file__).with_name("skirmish")


def test_lint_finds_nothing_even_by_playing(tmp_path):
    assert run("lint", PACK, "--deep", "--jobs", "1", "--saves", tmp_path).out.strip() == "No mistakes found."


def test_its_cards_are_put_in_words(tmp_path):
    run("export", PACK, "--out", tmp_path / "cards.html")
    page = (tmp_path / "cards.html").read_text(encoding="utf-8")
    for words in (
        "if this is caused by “flood”",
        "if the card that caused this is bard",
        "neither brings this unit into play nor takes it out",
    ):
        assert words in page


def test_scenarios_notice_the_mutants_of_at_once_and_of_an_exchange():
    survivors = run("test", PACK, "--mutate", "--jobs", "1").out
    assert "if true" in [change.text for change in changes_in("at once: pass", "effect")]
    assert "covers: 4" in survivors
    assert not any(mutant in survivors for mutant in ("if true", "covers: 2", "not (during", "not (caused_by"))


def test_the_adapters_pass_their_libraries_tests_and_ask_both_questions_about_abilities():
    pyspiel.random_sim_test(openspiel.load(PACK), num_sims=3, serialize=True, verbose=False)
    api_test(pettingzoo.env(PACK), num_cycles=50)
    encoding, questions = encoding_of(find_sources(PACK), 2), set()
    for seed in range(40):
        position, dice = EncodedPosition(encoding, seed), random.Random(seed)
        while not position.state.over:
            names = {
                encoding.vectors.names[index] for index, value in position.entries(position.player).items() if value
            }
            assert not any("hidden:unit" in name or "hidden:trick" in name for name in names)
            questions |= {name for name in names if name.startswith("question=")}
            position.act(dice.choice(position.legal_actions()))
    assert {"question=first_ability", "question=hidden_ability"} <= questions
    assert "question=other" not in questions
