"""How far back a guest may ask to go."""

from rulewright.engine import State, events
from rulewright.presentation import undo
from rulewright.presentation.seating import HUMAN, Seating


def before_own_choice(state: State, seat: int) -> State | None:
    """The game as it was when the seat last chose, unless someone has since learnt what that seat did not know then.

    What the seat has given away is its own loss, so a card that was played by mistake can be taken back.
    """
    alone = Seating([HUMAN if other == seat else "random" for other in range(state.rules.players)], 0)
    last = undo.last_choice(state, alone)
    if last is None or undo.is_revealed_since(state, last, alone):
        return None
    for event, past in state.replay(last.step):
        if isinstance(event, events.Revealed) and past.observe(1 << seat).component(event.piece) is None:
            return None
    return undo.before(state, last)
