"""Finishes a game at random.

Trying every option at each decision costs several times as much as playing. So a playout *ventures*: it draws an
option and plays on for real, and only if that meets a dead end before the horizon does it take the answer back and
draw again from the rest. The first legal option of a random order is uniform over the legal ones, at every depth.
"""

from collections.abc import Callable
from typing import Any

from rulewright.engine.runner import is_ordinary
from rulewright.engine.session import Session
from rulewright.runtime.chance import Dice
from rulewright.runtime.frames import CHOICE, FINISHED, PLAYER, POINT, RISKY
from rulewright.runtime.signals import DeadEnd, NeedsTrial

_PLAYOUT_STREAM = 1
_DEEPEST_VENTURE = 8
"""Past this many open choices, trials take over: they remember failed positions and have a budget."""


def play_out(session: Session, seed: int, at_each_choice: Callable[[Session], None] | None = None) -> None:
    if at_each_choice:
        _retrace(session, seed, at_each_choice)
        return
    dice = Dice(seed, _PLAYOUT_STREAM)
    with session.all_or_nothing():
        while session.frame[POINT].waits_for != FINISHED:
            if session.waits_for_chance:
                session.draw()
            elif session.frame[PLAYER] >= session.game.players:
                session.is_asked()
                session.answer(session.legal[0], False)
            elif not _choose(session, dice, 0):
                raise session.stuck()
        session.legal = ()


def _retrace(session: Session, seed: int, at_each_choice: Callable[[Session], None]) -> None:
    """A venture passes through positions that no legal game has, so the observer is shown the game afterwards."""
    scout = session.clone()
    play_out(scout, seed)
    with session.all_or_nothing():
        for step in scout.steps_since(session.last.number + 1):
            if session.waits_for_chance:
                session.draw()
            else:
                at_each_choice(session)
                session.answer(step.answer, step.was_asked)
        session.legal = ()


def _choose(session: Session, dice: Dice, depth: int) -> bool:
    """Answer the choice, and any that its legality hangs on. If every option is a dead end, change nothing."""
    runner, frame = session.runner, session.frame
    question, options = frame[POINT].question, list(runner.candidates(frame))
    if question.free and depth:
        # The choices before this one are legal only if it can be finished without a free action.
        if not any(option[0] not in question.free and runner.can_finish(frame, option) for option in options):
            return False
    while options:
        option = options.pop(dice.below(len(options)) if len(options) > 1 else 0)
        if question.fallback and option[0] in question.fallback:
            if any(is_ordinary(question, other) and runner.can_finish(frame, other) for other in options):
                continue
        if not frame[RISKY]:
            session.answer(option, None)
            return True
        if _venture(session, dice, option, depth):
            return True
    return False


def _venture(session: Session, dice: Dice, option: Any, depth: int) -> bool:
    runner, frame = session.runner, session.frame
    try:
        if depth >= _DEEPEST_VENTURE:
            raise NeedsTrial
        runner.eye, runner.ventures, runner.explaining = 1 << frame[PLAYER], True, False
        session.answer(option, None)
        is_past_horizon = not runner.eye
    except DeadEnd:
        if not runner.eye:
            raise
        runner.roll_back(0)
        return False
    except NeedsTrial:
        runner.roll_back(0)
        return _answer_if_legal(session, option)
    finally:
        runner.end_venture()

    following = session.frame
    if is_past_horizon or following[POINT].waits_for == FINISHED:
        return True
    if following[POINT].waits_for == CHOICE and following[PLAYER] == frame[PLAYER]:
        can_go_on = _choose(session, dice, depth + 1)
    else:
        can_go_on = bool(runner.candidates(following))
    if not can_go_on:
        session.take_back()
    return can_go_on


def _answer_if_legal(session: Session, option: Any) -> bool:
    session.runner.end_venture()
    is_legal = session.runner.can_finish(session.frame, option)
    if is_legal:
        session.answer(option, None)
    return is_legal
