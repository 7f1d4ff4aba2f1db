"""Whose eyes the page has, and what may be taken back. Sets of seats are bits, as in `Observation`."""

from __future__ import annotations

from rulewright.diagnostics import RulesError
from rulewright.engine.observation import Observation
from rulewright.engine.runner import Runner
from rulewright.engine.session import Session, Step
from rulewright.engine.state import State
from rulewright.model.declarations import StateVariable
from rulewright.runtime.frames import PLAYER, POINT
from rulewright.runtime.world import DRAWS, NOTE
from rulewright.web.match import Match, has_secrets


def sight_of(session: Session, seats: int) -> Observation:
    assert seats, "no seats would see everything"
    return Observation(session.game._program.layout, session.runner.slots, seats)


def audience(match: Match) -> int:
    """People share the screen until one knows what another does not. Someone who only watches sees what all do."""
    session = match.state._session
    here = _bits(match.humans) or session.runner.world.everyone
    if len(match.humans) < 2 or match.at_screen is None or session.is_over or awaited(match) is not None:
        return here
    return 1 << match.at_screen if _differ(session, here) else here


def awaited(match: Match) -> int | None:
    """The person who must take the screen before their decision is shown."""
    session = match.state._session
    seat: int = session.frame[PLAYER]
    if session.is_over or len(match.humans) < 2 or seat not in match.humans or seat == match.at_screen:
        return None
    return seat if _differ(session, _bits(match.humans)) else None


def may_answer(match: Match) -> bool:
    session = match.state._session
    return not session.is_over and session.frame[PLAYER] in match.humans and awaited(match) is None


def fault_words(error: RulesError, session: Session) -> str:
    """A fault is worded by someone who sees everything, so where there are secrets only its place is told."""
    fault = error.diagnostics[0]
    where = f"The rules went wrong at {fault.span}: {fault.span.source_line.strip()}"
    if has_secrets(session):
        return f"{where}\nThe whole message may name a secret, so it is in the terminal that runs the studio."
    return f"{where}\n{fault.message} {fault.hint or ''}".strip()


def before_last_choice(match: Match) -> State | None:
    """The game as it was when a person last chose, unless something has been revealed since."""
    earlier, here = match.state._session.clone(), _bits(match.humans)
    with earlier.locating_faults():
        while here and earlier.last.previous:
            if _shows_something(earlier, earlier.last, here):
                return None
            step = earlier.take_back()
            seat = step.frame[PLAYER]
            if _reads_a_secret(earlier, step, here & 1 << seat or here):
                return None
            if step.was_asked and seat in match.humans:
                earlier.is_asked()
                return State(earlier)
            # A bot's reply may tell what it holds.
            if step.was_asked and _differ(earlier, here | 1 << seat):
                return None
    return None


def _bits(seats: list[int]) -> int:
    return sum(1 << seat for seat in seats)


def _differ(session: Session, seats: int) -> bool:
    """Whether one of these seats knows something that another could not work out."""
    layout, question = session.game._program.layout, session.frame[POINT].question
    seen = session.runner.slots[layout.world.seen : layout.world.seen + len(layout.pieces)]
    states = (state for state in layout.model.attributes if isinstance(state, StateVariable))
    return (
        bool(question and question.secret)
        or any(viewers & seats not in (0, seats) for viewers in seen)
        or any(state.audience in ("owner", "others") and not state.announced for state in states)
    )


def _shows_something(session: Session, step: Step, seats: int) -> bool:
    """Chance, narration, or a piece that one of the seats had not seen. The session stands just after the step."""
    slots, layout = session.runner.slots, session.game._program.layout
    after: dict[int, object] = {}
    for slot, before in reversed(step.journal):
        value = after.get(slot, slots[slot])
        after[slot] = before
        if slot == DRAWS or (slot == NOTE and isinstance(value, tuple) and value[0] == "told"):
            return True
        if slot - layout.world.seen in layout.ranges[None] and isinstance(value, int) and value & ~before & seats:
            return True
    return False


class _Watched(Runner):
    seats = 0
    has_peeked = False

    def look(self, viewers: int) -> None:
        self.has_peeked |= viewers & self.seats != self.seats
        super().look(viewers)


def _reads_a_secret(session: Session, step: Step, seats: int) -> bool:
    """What the rules do may tell of a card that they never show. The session stands just before the step."""
    runner = _Watched(session.runner.world, session.runner.slots.copy(), session.runner.copies)
    runner.seats = seats
    runner.refill()
    runner.answer(step.frame, step.answer)
    return runner.has_peeked
