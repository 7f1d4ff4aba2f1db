"""Lets the players of a `simultaneously` choose at the same time, though the engine asks them one after another.

Nothing changes until all have chosen. So the game waits at the block's first question, and each player goes along a
*lane*: a copy in which the others take their first options. A *pick* is a position among the legal options, because
which copy of a card stands for its like depends on what the others really picked.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from rulewright.diagnostics import RulesError
from rulewright.engine import State


def is_simultaneous(state: State) -> bool:
    return state.question is not None and state.question.is_simultaneous


def next_question(start: State, seat: int, picks: Sequence[int]) -> State | None:
    """The seat's lane at the question that follows these picks; None if the block has no more for that seat."""
    state, owed = start.clone(), list(picks)
    # After the last answer the made-up choices are carried out. If the real ones go wrong, the real game says so.
    with suppress(RulesError):
        while is_simultaneous(state) and (state.length == start.length or not state.opens_simultaneous_choices):
            if state.chooser != seat or not state.is_asked:
                answers = next(([one] for one in state.candidates() if state.is_legal(one)), [])
            elif owed:
                answers = list(state.legal()[owed.pop(0) :])
            else:
                return state
            if not answers:
                break
            state.step(answers[0])
    return None


def carried_out(start: State, picks: Mapping[int, Sequence[int]]) -> State:
    """The game once it has been given every seat's picks."""
    state, owed = start.clone(), {seat: list(own) for seat, own in picks.items()}
    while is_simultaneous(state) and (seat := state.chooser) is not None and owed.get(seat):
        state.play(state.legal()[owed[seat].pop(0)])
    return state
