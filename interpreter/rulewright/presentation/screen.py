"""Whose secrets one screen may show, when several people share it."""

from rulewright.engine import State
from rulewright.presentation.seating import Seating, seat_mask


class Screen:
    """People share the screen until one knows what another does not. Then it shows a person's secrets only from when
    they take it until someone else is to choose.
    """

    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self.holder: int | None = None
        """The person who has it to themselves."""

    def follow(self, state: State) -> None:
        """Call this whenever the game has moved, forwards or back."""
        if self.holder is not None and (self._is_shared(state) or self.awaited(state) is not None):
            self.holder = None

    def awaited(self, state: State) -> int | None:
        """The person who must take the screen before their decision is shown."""
        seat = state.chooser
        return seat if seat in self._seating.humans and seat != self.holder and not self._is_shared(state) else None

    def hand_over(self, state: State) -> None:
        """The awaited person has taken the screen."""
        if (seat := self.awaited(state)) is not None:
            self.holder = seat

    def audience(self, state: State) -> int:
        """The seats whose view is shown, with a bit for each. With only bots, it is what all seats know."""
        if self.holder is not None:
            return 1 << self.holder
        return self._seating.human_mask or seat_mask(state.observe(0).all_seats)

    def _is_shared(self, state: State) -> bool:
        return len(self._seating.humans) < 2 or state.over or state.know_alike(self._seating.human_mask)
