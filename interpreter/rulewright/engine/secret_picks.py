"""Hides what another player chose `secretly`, while the effect that asked is still running.

Resampling changes pieces and hidden state, but such a pick may be only a name in a paused effect. So the game is
played again from there with another pick, among those that would have looked the same to the seat.
"""

from contextlib import suppress

from rulewright.chance import Dice
from rulewright.diagnostics import RulesError
from rulewright.engine.log import log_lines
from rulewright.engine.session import Session, Step
from rulewright.engine.view import table_view
from rulewright.runtime.frames import CHOICE, PARENT, PLAYER, POINT, Frame

_PICK_STREAM = 5
_MOST_PICKS = 24


def with_secret_picks_made_again(session: Session, seat: int, seed: int) -> Session:
    if not session.rules.model.has_secret_picks:
        return session
    dice = Dice(seed, _PICK_STREAM)
    for number in _open_picks(session, seat)[-_MOST_PICKS:]:
        session = _with_pick_made_again(session, seat, number, dice)
    return session


def _open_picks(session: Session, seat: int) -> list[int]:
    """The numbers of their steps. A hidden piece is no secret, since it is dealt again."""
    steps = [step for step in session.steps_since(1) if step.frame[POINT].question.secret]
    return [
        step.number
        for step in steps
        if step.frame[POINT].waits_for == CHOICE
        and step.frame[PLAYER] != seat
        and _is_called_by(session.frame, step.frame[PARENT])
        and not _is_hidden_piece(session, seat, step)
    ]


def _is_called_by(frame: Frame, caller: Frame) -> bool:
    while frame is not None and frame is not caller:
        frame = frame[PARENT]
    return frame is caller


def _is_hidden_piece(session: Session, seat: int, step: Step) -> bool:
    is_piece = step.frame[POINT].question.form == "piece" and step.answer is not None
    return is_piece and session.observation(seat).component(step.answer) is None


def _with_pick_made_again(session: Session, seat: int, number: int, dice: Dice) -> Session:
    first, *later = session.steps_since(number)
    before, seen = session.clone(), _as_seen(session, seat, number)
    before.rewind(number - 1)
    with before.locating_faults():
        picks = list(before.legal().options)
    while picks:
        other = before.clone()
        with suppress(RulesError), other.locating_faults():
            other.answer(picks.pop(dice.below(len(picks))), first.was_asked)
            if all(_repeat(other, step) for step in later) and _as_seen(other, seat, number) == seen:
                return other
    return session


def _repeat(session: Session, step: Step) -> bool:
    """Give a step's answer again, if the same question allows it."""
    if session.frame[POINT] is not step.frame[POINT] or step.answer not in session.legal().options:
        return False
    session.answer(step.answer, step.was_asked)
    return True


def _as_seen(session: Session, seat: int, since: int) -> object:
    options = None if session.is_over else list(session.legal().options)
    return (
        session.frame[POINT],
        options,
        table_view(session.observation(seat), session.is_over),
        log_lines(session, 1 << seat, since),
    )
