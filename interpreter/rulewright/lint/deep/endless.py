"""Tells a long game from an endless one, and finds the loop that holds it and its point of no return."""

from bisect import bisect_left

from rulewright.diagnostics import Diagnostic, RulesError, Span, limits
from rulewright.engine.playout import play_out
from rulewright.engine.session import Session
from rulewright.lint.deep.kinds import endless_game
from rulewright.runtime.frames import PARENT, POINT, Frame

LONG = 4_000
"""After this many choices, a game is suspected of never ending."""
GIVING_UP = 5 * LONG
"""A game that random play can end is left here, in case it is the steering that keeps it going."""
_SECOND_OPINIONS = 12
"""One random game may pass the point of no return itself, so this many more must agree with it."""


def runs_on(session: Session, choices: int = limits.CHOICES_PER_GAME, attempt: int = 0) -> bool:
    """Whether random play from here is still going after so many choices."""
    scout = session.clone()
    # The engine stops a game at a fixed count of choices, so the scout starts that much short of it.
    scout.last = scout.last._replace(number=limits.CHOICES_PER_GAME - choices)
    try:
        play_out(scout, session.seed + attempt)
    except RulesError as error:
        return error.diagnostics[0].code == "endless"
    return False


def point_of_no_return(session: Session) -> Session:
    """The earliest decision of an endless game from which random play does not end either."""
    lengths = [step.number - 1 for step in session.steps_since(1) if step.was_asked]

    def rewound(length: int) -> Session:
        earlier = session.clone()
        while earlier.last.number > length:
            earlier.take_back()
        return earlier

    first = 0
    while (first := bisect_left(lengths, True, first, key=lambda at: runs_on(rewound(at), LONG))) < len(lengths):
        earlier = rewound(lengths[first])
        if all(runs_on(earlier, LONG, attempt + 1) for attempt in range(_SECOND_OPINIONS)):
            return earlier
        first += 1
    return session


def diagnostic(session: Session) -> Diagnostic:
    message = f"A game was still going round here after {limits.CHOICES_PER_GAME:,} choices, so it seems never to end."
    hint = "Check that something brings the end nearer, whatever the players have done."
    return Diagnostic(endless_game.CODE, message, _holding_loop(session), hint, endless_game.SEVERITY)


def _chain(frame: Frame) -> list[Frame]:
    """Outermost first."""
    frames = []
    while frame is not None:
        frames.append(frame)
        frame = frame[PARENT]
    return frames[::-1]


def _holding_loop(session: Session) -> Span:
    """A frame that is the very same object as long ago has waited ever since: the loop is in what it called."""
    long_ago = {id(frame) for frame in _chain(session.steps_since(session.last.number // 2)[0].frame)}
    points = [frame[POINT] for frame in _chain(session.frame) if id(frame) not in long_ago]
    lines = next(((point.span, *point.callers) for point in points if point.span), (session.opening.routine.span,))
    span: Span = lines[-1]
    phases = session.game.model.pack.section("phases")
    for phase in phases.values():
        if (turns := phase.get("turns")) and turns.where in lines:
            return (turns.get("until") or turns.get("until_all_pass") or turns).where
    inner = next((point.catches for point in points if point.catches), None)
    is_entering = span.text == inner or span == session.opening.routine.span
    if is_entering and inner in phases and (repeat := phases[inner].get("repeat")):
        return (repeat.get("until") or repeat).where
    return span
