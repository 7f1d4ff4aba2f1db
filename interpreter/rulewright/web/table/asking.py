"""The decision: its options, where they lie on the table, and why others are missing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rulewright.engine.decision import Decision
from rulewright.engine.options import label_of, spellings
from rulewright.runtime.frames import POINT
from rulewright.web.api import Json

if TYPE_CHECKING:
    from rulewright.web.table.pieces import Pieces

_MOST_MISSING = 40


class Marks:
    """What a click means: the `options` that a piece or place stands for, or else how to `ask` why it is none."""

    def __init__(self, decision: Decision | None) -> None:
        self._decision = decision
        self._form = decision._frame[POINT].question.form if decision else None
        self._pieces: dict[int, list[str]] = {}
        self._places: dict[int, list[str]] = {}
        for option_id, value in decision._values.items() if decision else ():
            if (piece := piece_of(self._form, value)) is not None:
                self._pieces.setdefault(piece, []).append(option_id)
            elif value is not None and self._form in ("place", "line"):
                for place in value if self._form == "line" else [value]:
                    self._places.setdefault(place, []).append(option_id)

    def is_lit(self, place: int) -> bool:
        return place in self._places

    def on_piece(self, piece: int) -> Json:
        return self._mark(self._pieces, "piece", piece)

    def on_place(self, place: int) -> Json:
        return self._mark(self._places, "place", place)

    def _mark(self, options: dict[int, list[str]], form: str, value: int) -> Json:
        if value in options:
            return {"options": options[value]}
        if self._decision and form == self._form:
            return {"ask": spellings(self._decision._sight, form, value, self._decision.player)[-1]}
        return {}


def piece_of(form: object, value: Any) -> int | None:
    """The piece that an option is, or the card that grants it."""
    piece: int | None = value if form == "piece" else value[1] if form == "action" and value else None
    return piece


def question(decision: Decision, pieces: Pieces) -> Json:
    form, looks, options = decision._frame[POINT].question.form, pieces.looks, []
    for option in decision.options:
        value = decision._values[option.id]
        entry: Json = {"id": option.id, "label": option.label, "detail": option.detail}
        if (piece := piece_of(form, value)) is not None:
            entry["piece"] = pieces.face(piece)
        elif value is not None and form == "name" and (looks.hint("icons", value) or looks.colour(value)):
            entry["parts"] = [looks.sign(value)]
        elif value is not None and form == "bundle":
            entry["parts"] = looks.bundle(value)
        options.append(entry)
    return {"prompt": decision.prompt, "options": options, "missing": _missing(decision)}


def _missing(decision: Decision) -> list[Json]:
    """Those that were tried and failed; of actions and branches, also those whose condition does not hold."""
    frame, sight = decision._frame, decision._sight
    asked, values = frame[POINT].question, {key: decision._candidates[key] for key in decision._missing()}
    with decision._session.reading() as runner:
        if asked.universe and asked.form in ("action", "branch"):
            for value in asked.universe(runner.slots, runner, frame):
                name = spellings(sight, asked.form, value, decision.player)[0]
                if value not in decision._candidates.values() and name not in decision._candidates:
                    values[name] = value
        first = list(values.items())[:_MOST_MISSING]
        return [{"ask": key, "label": label_of(sight, runner, frame, value)} for key, value in first]


def why_not(decision: Decision, text: str) -> Json:
    refusal = decision._refusal(text)
    if refusal is None:
        return {"reason": "It is on offer."}
    if not refusal.is_known:
        return {"reason": "It is not one of the things to choose from here."}
    span = refusal.span
    rule = span and {"file": span.file.name, "line": span.line, "text": span.source_line.strip()}
    return {"reason": refusal.reason, "rule": rule}
