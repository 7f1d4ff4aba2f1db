"""Whose view the page shows, and what may be taken back. A set of seats is a number with a bit for each."""

from rulewright.diagnostics import RulesError
from rulewright.engine import State, events
from rulewright.presentation.seating import seat_mask
from rulewright.web.match import Match, has_secrets
from rulewright.web.table import history


def audience(match: Match) -> int:
    """People share the screen until one knows what another does not. With only bots, the page shows what is public."""
    state, people = match.state, match.seating.human_mask
    if len(match.seating.humans) < 2 or match.at_screen is None or state.over or awaited(match) is not None:
        return people or seat_mask(state.observe(0).all_seats)
    return people if state.know_alike(people) else 1 << match.at_screen


def awaited(match: Match) -> int | None:
    """The person who must take the screen before their decision is shown."""
    seat, humans = match.state.chooser, match.seating.humans
    if len(humans) < 2 or seat not in humans or seat == match.at_screen:
        return None
    return None if match.state.know_alike(match.seating.human_mask) else seat


def may_answer(match: Match) -> bool:
    return match.state.chooser in match.seating.humans and awaited(match) is None


def fault_words(error: RulesError, state: State) -> str:
    """A fault's message may name any hidden piece, so a game with secrets gives only its location."""
    fault = error.diagnostics[0]
    where = f"The rules went wrong at {fault.span}: {fault.span.source_line.strip()}"
    if has_secrets(state):
        return f"{where}\nThe whole message may name a secret, so it is in the terminal that runs the studio."
    return f"{where}\n{fault.message} {fault.hint or ''}".strip()


def before_last_choice(match: Match) -> State | None:
    """The game as it was when a person last chose, unless the people may have learnt something since."""
    state, humans, people = match.state, match.seating.humans, match.seating.human_mask
    last = next((one for one in reversed(history.choices(state)) if one.question.seat in humans), None)
    if last is None:
        return None
    readers = people
    for event, past in state.replay(last.step):
        match event:
            case events.Answered():
                seat = event.question.seat
                readers = 1 << seat if seat in humans else people
                # A bot's reply may tell what it holds.
                if event.is_chance or (
                    event.was_asked and seat not in humans and not past.know_alike(people | 1 << seat)
                ):
                    return None
            case events.ReadSecret() if not event.is_seen_by(readers):
                return None
            case events.Revealed() if event.seats & people:
                return None
            case events.Told():
                return None
    return history.before(state, last)
