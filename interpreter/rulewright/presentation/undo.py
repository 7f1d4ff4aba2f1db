"""What people at a table may take back."""

from rulewright.engine import State, events
from rulewright.presentation.seating import Seating, goes_on


def last_choice(state: State, seating: Seating) -> events.Answered | None:
    """The latest answer that a person was asked for."""
    asked = (one for one in reversed(state.answers()) if one.was_asked)
    return next((one for one in asked if one.question.seat in seating.humans), None)


def before(state: State, choice: events.Answered) -> State:
    earlier = state.clone()
    earlier.rewind(choice.step - 1)
    return earlier


def _is_still_choosing(state: State, choice: events.Answered) -> bool:
    """Once a player has finished their part of a simultaneous choice, it stands."""
    since, silent = state.events(choice.step), events.Answered | events.ReadSecret
    return goes_on(choice.question, state.question) and all(isinstance(event, silent) for event in since)


def is_revealed_since(state: State, choice: events.Answered, seating: Seating) -> bool:
    """Whether a person may have learnt something since a choice, which taking it back would not make them forget."""
    people = seating.human_mask
    if choice.question.is_simultaneous and not _is_still_choosing(state, choice):
        return True
    for event, past in state.replay(choice.step):
        match event:
            case events.Answered(is_chance=True) | events.Told():
                return True
            case events.Answered(was_asked=True) if event.question.seat in seating.bots:
                if not past.know_alike(people | 1 << event.question.seat):  # its reply may tell what it holds
                    return True
            case events.ReadSecret() if not event.is_seen_by(people):
                return True
            case events.Revealed() if event.seats & people:
                return True
    return state.over and state.observe(0).has_secrets  # the end shows every score
