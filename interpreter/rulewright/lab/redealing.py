"""Makes the twin of a game in which a seat was dealt a card: the same game, but that the card changed places with
another when they were shuffled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from rulewright.chance import Dice
from rulewright.engine import Answer, State, events
from rulewright.engine.observation import PieceHandle, PlaceHandle
from rulewright.lab.taking import Holder

_MOST_PARTNERS = 12


@dataclass(frozen=True)
class Arrival:
    """A piece that was not the seat's at one decision, and was at the next. Those are given by their `length`."""

    piece: PieceHandle
    since: int
    until: int


@dataclass(frozen=True)
class _Mixing:
    """A shuffle of a zone, or chance's pick of one piece."""

    steps: range
    pieces: Sequence[PieceHandle]
    zone: PlaceHandle | None


class Redealer:
    """For one finished game."""

    def __init__(self, state: State, holder: Holder, dice: Dice) -> None:
        self._state, self._holder, self._dice = state, holder, dice

    @cached_property
    def _answers(self) -> dict[int, events.Answered]:
        return {answered.step: answered for answered in self._state.answers()}

    @cached_property
    def _mixings(self) -> list[_Mixing]:
        """The latest first. A shuffle of the seat's own pieces gives it none."""
        found = []
        for event, past in self._state.replay():
            if isinstance(event, events.Shuffled) and event.zone not in self._holder.places:
                pieces = past.observe(0).contents(event.zone)
                found.append(_Mixing(range(event.step - len(pieces) + 2, event.step + 1), pieces, event.zone))
            elif isinstance(event, events.Answered) and event.is_chance and event.question.form == "piece":
                found.append(_Mixing(range(event.step, event.step + 1), [event.answer], None))
        return found[::-1]

    def without(self, arrival: Arrival) -> State | None:
        """The twin at its first decision after the deal. None if the piece did not come by chance."""
        piece, cards = arrival.piece, self._holder.cards
        mixing = next((one for one in self._mixings if one.steps.start <= arrival.until and piece in one.pieces), None)
        if mixing is None:
            return None
        twin, known = self._state.clone(), set[PieceHandle]()
        if mixing.steps.start <= arrival.since:
            # Only cards that nobody had seen can change places without changing what the players chose meanwhile.
            twin.rewind(arrival.since)
            views = [twin.observe(1 << seat) for seat in range(twin.rules.players)]
            known = {one for one in cards if any(view.component(one) for view in views)}
        if piece in known:
            return None
        twin.rewind(mixing.steps.start - 1)
        others = twin.legal() if mixing.zone is None else twin.observe(0).contents(mixing.zone)
        partners = [one for one in others if one in cards and one not in known and cards[one] != cards[piece]]
        for partner in islice(self._dice.shuffled(partners), _MOST_PARTNERS):
            twin.rewind(mixing.steps.start - 1)
            swap = {piece: partner, partner: piece}
            draws = {} if mixing.zone is None else self._draws(mixing.steps, others, swap)
            steps = range(mixing.steps.start, max(mixing.steps.stop, arrival.since + 2))
            if self._follows(twin, steps, draws, swap):
                twin.run_on()
                if piece not in self._holder.held(twin):
                    return twin
        return None

    def _draws(self, steps: range, pile: Sequence[PieceHandle], swap: Mapping[int, int]) -> dict[int, Answer]:
        """By step, the draws that make the swap. A draw of a shuffle is a position among the pieces that are left."""
        left, left_in_twin, draws = [*pile], [*pile], {}
        for step in steps:
            drawn = left.pop(self._answers[step].answer)
            draws[step] = left_in_twin.index(swap.get(drawn, drawn))
            del left_in_twin[draws[step]]
        return draws

    def _follows(self, twin: State, steps: range, draws: Mapping[int, Answer], swap: Mapping[int, int]) -> bool:
        """Whether the twin can take these steps as the game did."""
        for step in steps:
            question, answer = self._answers[step].as_given
            answer = draws.get(step, swap.get(answer, answer) if question.form == "piece" else answer)
            if twin.question is None or twin.question.site is not question.site or answer not in twin.legal():
                return False
            twin.step(answer)
        return True
