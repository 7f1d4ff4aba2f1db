"""Spoils sound input at random. `tests/benchmarks/fuzz.py` does so at length."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fuzz_targets import GAME, TARGETS
from rulewright.language.parser import keywords

TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)
ODD = ["0", "-1", "1.5", "9" * 30, "null", "[]", "{}", '""', "\n", "\n  ", "\t", "\x00", *"()[]{},:;.\"'#|\\“é斧"]


@st.composite
def spoiled(draw, examples):
    tokens = TOKEN.findall(draw(st.sampled_from(examples)))
    words = st.sampled_from(sorted({*tokens, *re.findall(r"\w+", GAME), *keywords()}))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(tokens)))
        tokens[at : at + draw(st.integers(0, 2))] = draw(
            st.lists(words | st.sampled_from(ODD) | st.text(max_size=2), max_size=2)
        )
    return "".join(tokens).encode()


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.__name__)
@settings(max_examples=120, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_spoiled_input_is_refused_in_words_or_works(target, data):
    target(data.draw(spoiled(TARGETS[target]())))
