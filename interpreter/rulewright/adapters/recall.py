"""What a seat sees, and all that it has seen, as text.

A seat's memory has an entry for each decision of any player: its own last answer, its log since then, and what changed
in its view. Each entry is added to the earlier ones, so recall is perfect; each is made through an observation, so it
holds no secret. The entries are read from the steps of the game when they are first wanted, so play does no work.
"""

from __future__ import annotations

from dataclasses import dataclass

from rulewright.adapters.actions import Actions
from rulewright.adapters.outline import Outline
from rulewright.engine.decision import Decision
from rulewright.engine.log import log_lines
from rulewright.engine.observation import Observation, seat_id
from rulewright.engine.session import Session
from rulewright.model.declarations import StateVariable
from rulewright.runtime.frames import PLAYER, POINT
from rulewright.runtime.world import TURN

Facts = dict[str, str]


@dataclass(frozen=True)
class Memory:
    text: str
    facts: Facts
    moment: Session | None = None
    """The game as it was at the last entry."""


def as_lines(facts: Facts) -> str:
    return "".join([f"{name}: {value}\n" for name, value in facts.items()])


class Recall:
    def __init__(self, outline: Outline, actions: Actions) -> None:
        self._outline, self._actions = outline, actions
        self._backs = [outline.back_of(piece) for piece in outline.layout.ranges[None]]

    def facts(self, session: Session, seat: int | None) -> Facts:
        """The seat's view, without its empty places. With no seat, everything."""
        sight, slots = session.sight(seat), session.runner.slots
        facts = {name: _value(sight, state, slot) for name, state, slot in self._outline.slots}
        places = self._outline.places.items()
        facts |= {name: self._pile(sight, number) for number, name in places if slots[number]}
        if session.is_over:
            return facts | {"(over)": "yes"}
        facts["(phases)"] = " > ".join(sight.phases)
        facts["(turn)"] = "none" if slots[TURN] is None else seat_id(slots[TURN])
        if session.waits_for_chance:
            return facts
        facts["(asked)"] = seat_id(session.frame[PLAYER])
        if seat in (None, session.frame[PLAYER]):
            decision = Decision(session, session.legal)
            facts["(prompt)"] = decision.prompt
            facts["(options)"] = " | ".join([f"{option.id} {option.label}" for option in decision.options])
        return facts

    def _pile(self, sight: Observation, place: int) -> str:
        return " ".join([self._piece(sight, piece, place) for piece in sight._slots[place]])

    def _piece(self, sight: Observation, piece: int, place: int) -> str:
        component, kind, slots = sight.component(piece), sight.kind(piece), sight._slots
        owner = sight.owner(piece)
        notes = [] if owner == sight.keeper(place) else ["nobody" if owner is None else seat_id(owner)]
        for name, state, start in self._outline.states[kind]:
            if not sight._sees(start + piece) or slots[start + piece] != state.start:
                notes.append(f"{name}={_value(sight, state, start + piece)}")
        for name, _, start in self._outline.zones[kind]:
            if slots[start + piece]:
                notes.append(f"{name}=[{self._pile(sight, start + piece)}]")
        name = component.id if component else self._backs[piece]
        return f"{name}({', '.join(notes)})" if notes else name

    def remembered(self, memory: Memory | None, session: Session, seat: int) -> Memory:
        """An earlier memory of this game, brought up to the latest decision or the end."""
        memory = memory or Memory(f"(seat): {seat_id(seat)}\n", {})
        known = memory.moment.last.number if memory.moment else -1
        if known == session.last.number:
            return memory
        moments = [] if not session.is_over and session.waits_for_chance else [session.clone()]
        past = session.clone()
        while past.last.number > known + 1 and past.last.previous:
            if past.take_back().was_asked:
                moments.append(past.clone())
                if past.frame[PLAYER] == seat:
                    with past.locating_faults():
                        moments[-1].is_asked()
        for moment in reversed(moments):
            memory = self.with_entry(memory, moment, seat)
        return memory

    def with_entry(self, memory: Memory, session: Session, seat: int) -> Memory:
        first, lines = memory.moment.last.number + 1 if memory.moment else 0, []
        if memory.moment and memory.moment.frame[PLAYER] == seat:
            step = session.steps_since(first)[0]
            words = self._actions.words(memory.moment.sight(seat), step.frame[POINT].question.form, step.answer)
            lines.append(f"(answered): {' '.join(words)}\n")
        lines += [f"> {line}\n" for line in log_lines(session, 1 << seat, first)]
        facts, before = self.facts(session, seat), memory.facts
        changes = {name: value for name, value in facts.items() if before.get(name) != value}
        changes |= {name: "-" for name in before if name not in facts}
        return Memory("".join([memory.text, "\n", *lines, as_lines(changes)]), facts, session)


def _value(sight: Observation, state: StateVariable, slot: int) -> str:
    return str(sight.data(state.type.form, sight._slots[slot])) if sight._sees(slot) else "hidden"
