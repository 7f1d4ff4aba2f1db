"""A copy of a game in which all that one seat cannot see is dealt again."""

from rulewright import chance
from rulewright.engine.projection import sees_slot
from rulewright.engine.session import Session, Step
from rulewright.model.declarations import StateVariable
from rulewright.runtime import lookups
from rulewright.runtime.frames import END
from rulewright.runtime.static_tables import DRAWS, NOTE, SEED

_RESAMPLING_STREAM = 2
_ATTEMPTS = 200


def resampled(session: Session, seat: int, seed: int) -> Session:
    """The result depends only on what the seat has seen, and on the seed."""
    twin, dice = session.clone(), chance.Dice(seed, _RESAMPLING_STREAM)
    twin.has_history, first = False, Step(None, 0, END, None, [], False, False, twin.machine.tables.everyone)
    slots = twin.machine.slots
    slots[SEED], slots[DRAWS], slots[NOTE] = dice.below(2**64), 0, None
    _reset_hidden_state(twin, seat)
    groups = _hidden_pieces(twin, seat)
    with twin.locating_faults():
        # Another player may be in the middle of a move, which some deals would leave no way to finish.
        for _ in range(_ATTEMPTS):
            for group in groups:
                _deal(twin, group, dice)
            twin.stand_at(session.frame, first)
            if twin.is_over or twin.legal().options:
                return twin
        raise twin.stuck()


def _reset_hidden_state(session: Session, seat: int) -> None:
    layout, observation = session.program.layout, session.observation(seat)
    for state in layout.model.attributes:
        if isinstance(state, StateVariable) and state.audience != "everyone" and not state.announced:
            for slot, _, _ in layout.slots_of(state):
                if not sees_slot(layout, observation.seats, slot):
                    session.machine.slots[slot] = state.start


def _hidden_pieces(session: Session, seat: int) -> list[list[int]]:
    """The pieces that the seat cannot tell apart, group by group, in the order of their places."""
    layout, observation = session.program.layout, session.observation(seat)
    groups: dict[object, list[int]] = {}
    for piece in lookups.by_place(session.machine, 0, len(layout.pieces)):
        if observation.component(piece) is None:
            back = (observation.kind(piece), layout.pieces[piece].home, *observation.printed(piece).values())
            groups.setdefault(back, []).append(piece)
    return list(groups.values())


def _deal(session: Session, pieces: list[int], dice: chance.Dice) -> None:
    slots, column = session.machine.slots, session.machine.tables.component_id
    component_ids = sorted(slots[column + piece] for piece in pieces)
    for piece in pieces:
        slots[column + piece] = component_ids.pop(dice.below(len(component_ids)))
