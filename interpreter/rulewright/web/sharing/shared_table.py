"""One game, at which each person has a page of their own. A viewer is a seat, or None for those who watch."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from rulewright.diagnostics import RulesError
from rulewright.engine import Answer, State
from rulewright.presentation import lanes
from rulewright.presentation.seating import Seating, seat_mask
from rulewright.web.json_routes import Json, Refused
from rulewright.web.playtests.record import Record
from rulewright.web.playtests.timing import timed
from rulewright.web.sharing.taking_back import before_own_choice
from rulewright.web.table.viewpoint import Viewpoint

Viewer = int | None


@dataclass(frozen=True)
class UndoRequest:
    seat: int
    earlier: State
    awaited: frozenset[int]
    """The people who have yet to agree."""
    versions: Mapping[Viewer, int]
    """Those of the pictures before it was made. A reply to one of them was meant for another request."""
    refused_by: int | None = None


class SharedTable:
    """Hold `lock` for every method but `move_a_bot`. A change is in the journal before anyone hears of it."""

    def __init__(self, record: Record, state: State, tell: Callable[[list[Viewer]], None]) -> None:
        """`tell` gets the viewers for whom something has changed."""
        self.record, self.state, self._tell = record, state, tell
        self.lock, self.seating = threading.RLock(), Seating(record.header["seats"], state.seed)
        # Each viewer has a count of their own, since a shared one would tell how many questions another seat has had.
        # It starts from the clock, so that the numbers go on rising after a restart.
        self.versions: dict[Viewer, int] = dict.fromkeys([*self.seating.humans, None], time.time_ns() // 10**6)
        self.asked = self._questions()
        """For each seat that is to choose now, the game at its question."""
        self.undo_request: UndoRequest | None = None
        self.is_stuck = False
        """Whether the rules went wrong in a bot's move."""
        self._asked_at = dict(self.versions)
        self._shown_at: dict[Viewer, float] = {}

    def _questions(self) -> dict[int, State]:
        state, picks = self.state, self.record.picks
        if lanes.is_simultaneous(state):
            found = {seat: lanes.next_question(state, seat, picks.get(seat, ())) for seat in range(state.rules.players)}
            return {seat: lane for seat, lane in found.items() if lane}
        return {} if state.chooser is None else {state.chooser: state}

    # ---- Looking

    def view(self, viewer: Viewer) -> Viewpoint:
        """It holds clones, and so can be read outside the lock. Those who watch see what every seat knows."""
        state, names = self.state.clone(), self.seating.names
        if viewer is None:
            return Viewpoint(state, seat_mask(state.observe(0).all_seats), names, [])
        asked = self.asked.get(viewer)
        return Viewpoint(state, 1 << viewer, names, [viewer], asked and asked.clone())

    def shown(self, viewer: Viewer) -> None:
        """A decision's time runs from when its player first gets it, so that waiting for a guest is not counted."""
        self._shown_at.setdefault(viewer, time.monotonic())

    def check_is_current(self, seat: Viewer, version: int) -> None:
        """Refuses a request about an earlier question. Another player's simultaneous choice does not outdate one."""
        if not self._asked_at[seat] <= version <= self.versions[seat]:
            raise Refused("The game has moved on.", 409)

    # ---- Playing

    def choose(self, seat: int, option: str) -> None:
        decision = self.asked[seat].decision if seat in self.asked else None
        if decision is None:
            raise Refused("It is not for you to choose now.", 409)
        if option not in decision.answers:
            raise Refused("That is not on offer.")
        seconds = time.monotonic() - self._shown_at.get(seat, time.monotonic())
        self._answer(seat, decision.answers[option], timed(decision, seconds))

    def _answer(self, seat: int, answer: Answer, *timing: Json) -> None:
        if not lanes.is_simultaneous(self.state):
            (state := self.state.clone()).play(answer)
            return self._move_to(state, *timing)
        picks = [*self.record.picks.get(seat, ()), self.asked[seat].legal().index(answer)]
        lane = lanes.next_question(self.state, seat, picks)
        if lane is None and self.asked.keys() == {seat}:
            return self._move_to(lanes.carried_out(self.state, self.record.picks | {seat: picks}), *timing)
        return self._pick(seat, picks, lane, *timing)

    def _pick(self, seat: int, picks: list[int], lane: State | None, *timing: Json) -> None:
        """The others hear only whether the seat has finished."""
        self.record.add(*timing, {"is": "picks", "seat": seat, "picks": picks})
        is_news = (lane is None) != (seat not in self.asked)
        self.asked = self.asked | {seat: lane} if lane else {n: one for n, one in self.asked.items() if n != seat}
        own: list[Viewer] = [seat] if seat in self.versions else []
        self._changed(list(self.versions) if is_news else own, own)

    def _move_to(self, state: State, *timing: Json) -> None:
        self.record.moved(state, *timing)
        self.state, self.undo_request, self.is_stuck = state, None, False
        self.asked = self._questions()
        self._changed(list(self.versions), list(self.versions))

    def _changed(self, viewers: list[Viewer], asked_anew: list[Viewer] | None = None) -> None:
        for viewer in viewers:
            self.versions[viewer] += 1
        for viewer in asked_anew or ():
            self._asked_at[viewer] = self.versions[viewer]
            self._shown_at.pop(viewer, None)
        self._tell(viewers)

    # ---- Taking back

    def undo(self, seat: int) -> None:
        """A pick that nobody has seen yet is taken back at once. Anything else needs every other person's consent."""
        if picks := self.record.picks.get(seat):
            return self._pick(seat, picks[:-1], lanes.next_question(self.state, seat, picks[:-1]))
        if self.undo_request and self.undo_request.refused_by is None:
            raise Refused("Someone has asked to undo already.", 409)
        if (earlier := before_own_choice(self.state, seat)) is None:
            raise Refused("Nothing can be taken back since the last reveal.", 409)
        return self._weigh(UndoRequest(seat, earlier, frozenset(self.seating.humans) - {seat}, dict(self.versions)))

    def reply(self, seat: int, version: int, agrees: bool) -> None:
        """Whoever asked can say no too, and so withdraws the request."""
        request = self.undo_request
        if request is None or request.refused_by is not None or version <= request.versions[seat]:
            raise Refused("The game has moved on.", 409)
        if agrees:
            self._weigh(replace(request, awaited=request.awaited - {seat}))
        else:
            self.undo_request = None if seat == request.seat else replace(request, refused_by=seat)
            self._changed(list(self.versions))

    def _weigh(self, request: UndoRequest) -> None:
        if not request.awaited:
            return self._move_to(request.earlier)
        self.undo_request = request
        return self._changed(list(self.versions))

    # ---- Bots and faults

    @property
    def waiting_bot(self) -> int | None:
        return None if self.is_stuck else next((seat for seat in self.asked if seat in self.seating.bots), None)

    def move_a_bot(self) -> None:
        """The bot thinks about a clone, outside the lock. If its question has changed by then, its move is dropped."""
        with self.lock:
            if (seat := self.waiting_bot) is None:
                return
            asked, state = self.asked[seat], self.asked[seat].clone()
        try:
            option, decision = self.seating.bots[seat].choose(state), state.decision
            with self.lock:
                if decision and self.asked.get(seat) is asked:
                    self._answer(seat, decision.answers[option])
        except RulesError as error:
            with self.lock:
                self.report(error)
                self.is_stuck = True
                self._changed(list(self.versions))

    def try_again(self) -> None:
        if self.is_stuck:
            self.is_stuck = False
            self._changed(list(self.versions))

    def report(self, error: RulesError) -> None:
        """Even the line of a fault may tell which card someone holds, so only the designer learns of it."""
        logging.getLogger(__name__).error("%s: %s", self.record.id, error)
        fault = error.diagnostics[0]
        if (text := f"{fault.span}: {fault.message}") != self.record.fault:
            with suppress(RulesError):
                self.record.add({"is": "fault", "text": text})
