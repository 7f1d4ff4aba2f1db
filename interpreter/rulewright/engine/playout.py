"""Finishes a game at random.

Trying every option at each decision costs several times as much as playing. So a playout draws an option, tries only
that one, and draws again from the rest if it is a dead end, which is still uniform over the legal ones.
"""

from collections.abc import Callable
from typing import Any

from rulewright.engine.runner import is_ordinary
from rulewright.engine.session import Session
from rulewright.runtime.chance import Dice
from rulewright.runtime.frames import CHANCE, FINISHED, POINT, RISKY

_PLAYOUT_STREAM = 1


def play_out(session: Session, seed: int, at_each_choice: Callable[[Session], None] | None = None) -> None:
    dice = Dice(seed, _PLAYOUT_STREAM)
    with session.all_or_nothing():
        while (waits_for := session.frame[POINT].waits_for) != FINISHED:
            if waits_for == CHANCE:
                session.draw()
                continue
            if at_each_choice:
                at_each_choice(session)
            session.answer(_random_option(session, dice), None)
        session.legal = ()


def _random_option(session: Session, dice: Dice) -> Any:
    runner, frame = session.runner, session.frame
    question, options = frame[POINT].question, list(runner.candidates(frame))
    while options:
        option = options.pop(dice.below(len(options)) if len(options) > 1 else 0)
        if question.fallback and option[0] in question.fallback:
            if any(is_ordinary(question, other) and runner.can_finish(frame, other) for other in options):
                continue
        if not frame[RISKY] or runner.can_finish(frame, option):
            return option
    raise session.stuck()
