"""Ids and labels for options."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from rulewright.core import Machine
from rulewright.core.bytecode import CHOICE, PLAYER, POINT
from rulewright.diagnostics import printable
from rulewright.engine.landmarks import landmark_grid, option_message, option_words
from rulewright.engine.observation import Observation, seat_id, tallied
from rulewright.engine.session import Session
from rulewright.model.declarations import Board, Zone, spoken
from rulewright.model.fields import fields_of
from rulewright.model.figures import Figure
from rulewright.runtime.frames import Frame
from rulewright.runtime.question import addressed
from rulewright.values.answers import AnyTimeAction, LegalOptions
from rulewright.values.text import Message, ValueFormat

_MOST_NAMED = 4
_MOST_KNOWN_IDS = 5_000
_NO_REACTION = "You have none to use. You are asked so that the others cannot tell."


@dataclass(frozen=True)
class Option:
    id: str
    label: str
    detail: str = field(default_factory=str)
    """What is printed on the piece or cell, for a player who does not know it by heart."""
    cell: str | None = field(default_factory=lambda: None)
    """The id of the cell that this option is or lies on, for a face to mark."""

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            """Reached only for an option of `unworded`, and only once. A plain default would hide the gap."""
            if name not in ("label", "detail", "cell"):
                raise AttributeError(name)
            vars(self).update(vars(self._worded()[self.id]))
            del vars(self)["_worded"]
            return getattr(self, name)

    def __reduce__(self) -> tuple[object, ...]:
        return Option, (self.id, self.label, self.detail, self.cell)


def unworded(ids: Iterable[str], worded: Callable[[], Mapping[str, Option]]) -> list[Option]:
    """Options that get their words when those are first read. Wording costs more than playing, and a bot needs none."""
    options = []
    for option_id in ids:
        options.append(option := object.__new__(Option))
        attributes = option.__dict__
        attributes["id"], attributes["_worded"] = option_id, worded
    return options


def spellings(observation: Observation, form: ValueFormat, value: Any, reader: int) -> list[str]:
    """The ways to name an option, from the shortest to one that is certain to be its own."""
    if value is None:
        return ["no"]
    if isinstance(value, AnyTimeAction):
        form, value = "action", (value.name, value.piece)
    match form:
        case "truth":
            return ["yes" if value else "no"]
        case "player":
            return [seat_id(value)]
        case "line":
            return [
                str(observation.line_number(value)),
                "-".join(observation.place_id(value[end], reader) for end in (0, -1)),
            ]
        case "bundle":
            return [", ".join(f"{count} {name}" for name, count in amounts) or "nothing" for amounts in value[:1]]
        case "place":
            return [
                *filter(None, [observation.cell_name(value)]),
                observation.place_id(value, reader),
                observation.place_id(value),
            ]
        case "piece":
            return _piece_spellings(observation, value, reader)
        case "action":
            name, piece = value
            qualifiers = [] if piece is None else _piece_spellings(observation, piece, reader)[1:]
            return [name, *(f"{name}@{text.partition('@')[2]}" for text in qualifiers)]
    return [str(value)]


def _piece_spellings(observation: Observation, piece: int, reader: int) -> list[str]:
    name, place = observation.piece_id(piece, reader), observation.place_of(piece)
    if observation.component(piece) is None:
        return [name]
    near, full = (
        observation.cell_name(place) or observation.place_id(place, reader),
        observation.place_id(place, reader),
    )
    marks = [
        f"{state.id}={observation.data(state.type.form, value)}" for state, value in observation.marks(piece).items()
    ]
    if (owner := observation.visiting_owner(piece)) is not None:
        marks.append(seat_id(owner))
    position = observation.height(piece)
    return [name, f"{name}@{near}", f"{name}@{full}", f"{name}@{full}({','.join(marks)})", f"{name}@{full}#{position}"]


def _shortest(observation: Observation, form: ValueFormat, values: Sequence[Any], reader: int) -> list[str]:
    """The first of each one's spellings, without working out the others."""
    match form:
        case "action":
            return [name for name, _ in values]
        case "branch" | "name" | "number":
            return ["no" if value is None else str(value) for value in values]
        case "piece":
            return ["no" if piece is None else observation.piece_id(piece, reader) for piece in values]
        case "place":
            return [
                "no" if at is None else observation.cell_name(at) or observation.place_id(at, reader) for at in values
            ]
        case "line":
            return ["no" if line is None else str(observation.line_number(line)) for line in values]
    return [spellings(observation, form, value, reader)[0] for value in values]


def by_id(session: Session, legal: LegalOptions, values: Sequence[Any], reader: int | None) -> dict[str, Any]:
    """The same options come up again and again, and where their names alone tell them apart, so do their ids."""
    known, key = session.program.known_ids, (legal.site, legal.player, values)
    if (found := known.get(key)) is None:
        observation, frame = session.observation(reader), session.frame
        found = dict(zip(ids_of(observation, frame, values), values, strict=True))
        if legal.site and not any("@" in name or "~" in name for name in found):
            if len(known) == _MOST_KNOWN_IDS:
                known.clear()
            known[key] = found
    return found.copy()


def ids_of(observation: Observation, frame: Frame, values: Sequence[Any]) -> list[str]:
    """Each option takes its shortest spelling that no other option shares."""
    form = frame[POINT].question.form
    if not values or not isinstance(values[-1], AnyTimeAction):
        return _ids(observation, frame, form, values)
    own = [value for value in values if not isinstance(value, AnyTimeAction)]
    beside = [(value.name, value.piece) for value in values[len(own) :]]
    return _numbered(_ids(observation, frame, form, own) + _ids(observation, frame, "action", beside))


def _ids(observation: Observation, frame: Frame, form: ValueFormat, values: Sequence[Any]) -> list[str]:
    reader = frame[PLAYER]
    ids = _shortest(observation, form, values, reader)
    if len(set(ids)) == len(ids):
        return ids
    # A copy that stays apart only because the rules have singled it out takes the ordinary copy's id, with a number.
    looks = [observation.appearance(reader, form, value) for value in values]
    ordinary = dict(zip(reversed(looks), reversed(values), strict=True))
    if len(ordinary) < len(values) and frame[POINT].waits_for == CHOICE and len(set(values)) == len(values):
        by_look = dict(zip(ordinary, _ids(observation, frame, form, list(ordinary.values())), strict=True))
        return _numbered([by_look[look] for look in looks])
    # A longer spelling says where a thing is, so it can clash only with those of the others of its name.
    uses = Counter(ids)
    choices = [
        spellings(observation, form, value, reader) if uses[name] > 1 else [name]
        for value, name in zip(values, ids, strict=True)
    ]
    uses = Counter(text for texts in choices for text in set(texts))
    return _numbered([next((text for text in texts if uses[text] == 1), texts[-1]) for texts in choices])


def _numbered(ids: list[str]) -> list[str]:
    if len(set(ids)) == len(ids):
        return ids
    repeats: Counter[str] = Counter()
    for position, text in enumerate(ids):
        repeats[text] += 1
        ids[position] = text if repeats[text] == 1 else f"{text}~{repeats[text]}"
    return ids


def label_of(observation: Observation, machine: Machine, frame: Frame, value: Any) -> str:
    frame, value = addressed(machine, frame, value)
    question = frame[POINT].question
    if question.label and value is not None:
        label = option_message(observation, machine.call(question.label, frame, value))
        card = value[1] if question.form == "action" else None
        if card is None:
            return label
        if label:
            return f"{label} ({observation.piece_name(card)})"
        return "Yes" if question.declinable and not observation.component(card) else observation.piece_name(card)
    if question.refusal and (value is None or value is False):
        return observation.message(machine.call(question.refusal, frame))
    if value is None or question.form == "truth":
        return "Yes" if value else "No"
    is_piece = question.form == "piece"
    return printable(
        _piece_label(observation, value, frame[PLAYER]) if is_piece else option_words(observation, question.form, value)
    )


def figure_of(observation: Observation, machine: Machine, frame: Frame, value: Any) -> Figure | None:
    """For an option of `rotate`, how the piece would lie."""
    question = frame[POINT].question
    if not question.label or question.form not in ("number", "truth") or not isinstance(value, int):
        return None
    match machine.call(question.label, frame, value):
        case (_, ("pose", (piece, rotation, is_mirrored))) if component := observation.component(piece):
            return Figure(component, rotation, is_mirrored)
    return None


def _piece_label(observation: Observation, piece: int, reader: int) -> str:
    place = observation.place_of(piece)
    if not observation.cell_name(place):
        return observation.piece_and_state(piece)
    zone_owner = observation.zone_owner(place)
    is_a_landmark = landmark_grid(observation, place) is not None
    name = option_words(observation, "piece", piece) if is_a_landmark else observation.piece_and_cell(piece)
    return name + ("" if zone_owner in (None, reader) else f" of {observation.seat_name(zone_owner)}")


def described(
    observation: Observation, machine: Machine, frame: Frame, values: Sequence[Any], ids: Sequence[str]
) -> list[Option]:
    if (own := sum(not isinstance(value, AnyTimeAction) for value in values)) < len(values):
        beside = [addressed(machine, frame, value) for value in values[own:]]
        actions = described(observation, machine, beside[0][0], [action for _, action in beside], ids[own:])
        return described(observation, machine, frame, values[:own], ids[:own]) + actions
    form = (question := frame[POINT].question).form
    labels = [label_of(observation, machine, frame, value) for value in values]
    uses = Counter(labels)
    options = []
    for value, option_id, label in zip(values, ids, labels, strict=True):
        detail, place = "", value if form == "place" else None
        if form == "action" and (card := value[1]) is not None:
            is_bare = label == observation.piece_name(card)
            detail = observation.card_text(card) or (_written_abilities(observation, card) if is_bare else "")
            if uses[label] > 1:
                label += f" in {observation.place_name(observation.place_of(card))}, number {observation.height(card)}"
        elif form == "action" and len(values) == 1 and question.declinable and question.always_asked:
            detail = _NO_REACTION
        elif form == "truth" and value:
            detail = _rule_in_question(observation, machine.call(question.prompt, frame))
        elif form == "piece" and value is not None:
            detail, place = _piece_detail(observation, value, label), observation.place_of(value)
            if uses[label] > 1:
                label += f" in {observation.place_name(place)}, number {observation.height(value)}"
        elif place is not None:
            detail = _place_detail(observation, place)
            if uses[label] > 1 and (zone_owner := observation.zone_owner(place)) is not None:
                label += f" of {observation.seat_name(zone_owner)}"
        cell = observation.place_id(place) if place is not None and observation.cell_name(place) else None
        options.append(Option(option_id, printable(label), printable(detail), cell))
    return options


def _rule_in_question(observation: Observation, prompt: Message) -> str:
    """The text of the one card that a yes-or-no question names, unless the question quotes it."""
    match [part[1] for part in prompt if not isinstance(part, str) and part[0] == "piece"]:
        case [int(card)] if (text := observation.card_text(card)) not in observation.message(prompt):
            return text
    return ""


def _piece_detail(observation: Observation, piece: int, label: str) -> str:
    component = observation.component(piece)
    printed = observation.printed_words(observation.unnamed(piece)) if component else []
    told = observation.telling_marks(piece) if label.startswith(observation.piece_and_state(piece)) else []
    marks = [mark for mark in observation.mark_words(piece) if mark not in told]
    facts = "; ".join([*printed, *marks, *_zone_words(observation, observation.held_by_piece(piece))])
    return ". ".join(filter(None, (facts, observation.card_text(piece))))


def _written_abilities(observation: Observation, piece: int) -> str:
    """What a card with no text does, as its author wrote it, unless that might give away a secret field."""
    component = observation.component(piece)
    if component is None or any(field.is_secret for field in fields_of(component.kind)):
        return ""
    return "; ".join(" ".join(spoken(one["do"]).split()) for one in component.written_abilities if "do" in one)


def _place_detail(observation: Observation, number: int) -> str:
    place, pieces = observation.place(number), observation.contents(number)
    facts = []
    if isinstance(place.zone, Board) and place.cell is not None:
        # The board shows all that a cell holds. An option has room for its single cards and tiles.
        held = observation.held([place.zone], number).items()
        cards = {zone: pile for zone, pile in held if zone.capacity == 1 and observation.printed(pile[0])}
        facts = [*_zone_words(observation, cards), *observation.printed_words(place.zone.printed[place.cell])]
        facts += [spoken(terrain)] if (terrain := observation.terrain(number)) else []
    if len(names := _pile_words(observation, pieces)) > _MOST_NAMED:
        facts.append(f"holds {len(pieces)}, with {observation.piece_name(pieces[-1])} on top")
    elif names:
        is_readable = len(pieces) == 1 and observation.component(pieces[0])
        printed = ", ".join(observation.printed_words(observation.unnamed(pieces[0]))) if is_readable else ""
        facts.append(f"holds {', '.join(names)}" + (f" ({printed})" if printed else ""))
    return "; ".join(facts)


def _zone_words(observation: Observation, held: dict[Zone, tuple[int, ...]]) -> list[str]:
    return [f"{zone.label}: {', '.join(_pile_words(observation, pile, in_full=True))}" for zone, pile in held.items()]


def _pile_words(observation: Observation, pieces: Sequence[int], in_full: bool = False) -> list[str]:
    """`in_full` adds the sorts that each piece is of, such as its colour or suit."""
    names = []
    for piece in pieces:
        owner, printed = observation.visiting_owner(piece), observation.worth_reading(observation.unnamed(piece))
        sorts = [spoken(value) for field, value in printed.items() if field.type.kind == "enum"]
        notes = f" ({', '.join(sorts + observation.mark_words(piece))})" if in_full and sorts else ""
        names.append(
            ("" if owner is None else f"{observation.seat_tag(owner)} ") + observation.piece_name(piece) + notes
        )
    zone = observation.place(observation.place_of(pieces[0])).zone if pieces else None
    return tallied(names, in_order=bool(zone and zone.ordered))
