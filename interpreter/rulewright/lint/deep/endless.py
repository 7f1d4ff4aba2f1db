"""Tells a long game from an endless one, and finds the loop that it is caught in and its point of no return."""

from bisect import bisect_left

from rulewright.diagnostics import Diagnostic, RulesError, Span, limits
from rulewright.engine import Playout, State
from rulewright.lint.deep.kinds import endless_game

LONG = 4_000
"""After this many choices, a game is suspected of never ending."""
GIVING_UP = 5 * LONG
"""Where to abandon a game that random play can end. The steering may be what keeps it going."""
_CONFIRMING_PLAYOUTS = 12
"""A playout may itself make the fatal move, so a point of no return needs this many more to agree."""


class _BoundedPlayout(Playout):
    def __init__(self, seed: int, choices: int) -> None:
        super().__init__(seed)
        self._choices_left = choices

    def stops(self) -> bool:
        self._choices_left -= 1
        return self._choices_left < 0


def outlasts(state: State, choices: int = limits.CHOICES_PER_GAME, attempt: int = 0) -> bool:
    """Whether random play from here is still going after so many more choices, or at the engine's own limit."""
    trial = state.clone()
    try:
        trial.run_on(_BoundedPlayout(state.seed + attempt, choices))
    except RulesError as error:
        return error.diagnostics[0].code == "endless"
    return not trial.over


def point_of_no_return(state: State) -> State:
    """The earliest decision of an endless game from which random play does not end either."""
    lengths = [one.step - 1 for one in state.answers() if one.was_asked]

    def rewound(length: int) -> State:
        earlier = state.clone()
        earlier.rewind(length)
        return earlier

    first = 0
    while (first := bisect_left(lengths, True, first, key=lambda at: outlasts(rewound(at), LONG))) < len(lengths):
        earlier = rewound(lengths[first])
        if all(outlasts(earlier, LONG, attempt + 1) for attempt in range(_CONFIRMING_PLAYOUTS)):
            return earlier
        first += 1
    return state


def diagnostic(state: State) -> Diagnostic:
    message = f"A game was still going round here after {limits.CHOICES_PER_GAME:,} choices, so it seems never to end."
    hint = "Check that something brings the end nearer, whatever the players have done."
    return Diagnostic(endless_game.CODE, message, _endless_loop(state), hint, endless_game.SEVERITY)


def _endless_loop(state: State) -> Span:
    """The loop is in the outermost effect that has moved at all in the second half of the game."""
    start, halfway = state.opening.routine.span, state.answers(state.length // 2)[0].question
    moved = state.question.entered_since(halfway) if state.question else []
    lines = next((effect.lines for effect in moved if effect.lines), (start,))
    span = lines[-1]
    phases = {name: routine for name, routine in state.rules.model.effects.items() if routine.role == "phase"}
    for phase in phases.values():
        if (turns := phase.source("turns")) and turns.key_span in lines:
            return (phase.source("turns", "until") or phase.source("turns", "until_all_pass")).key_span
    inner = next((effect.scope for effect in moved if effect.scope), None)
    is_entering = span.text == inner or span == start
    if is_entering and inner in phases and phases[inner].source("repeat"):
        return phases[inner].source("repeat", "until").key_span
    return span
