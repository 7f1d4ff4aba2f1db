"""The decision as the page lists it: its prompt, its options, and why others are missing."""

from rulewright.engine import Answer, Decision
from rulewright.presentation.plain_words import label_without_coordinates
from rulewright.presentation.scene import AT_THE_SAME_TIME
from rulewright.web.json_routes import Json
from rulewright.web.table.marks import piece_of
from rulewright.web.table.piece_faces import Pieces

_MOST_MISSING = 40


def question(decision: Decision, pieces: Pieces) -> Json:
    form, looks, options, any_time = decision.question.form, pieces.looks, [], decision.any_time
    for option in decision.options:
        value = decision.answers[option.id]
        entry: Json = {"id": option.id, "label": option.label, "detail": option.detail}
        entry |= {"isAnyTime": True} if option.id in any_time else {}
        if (piece := piece_of(form, value)) is not None:
            entry["piece"] = pieces.face(piece)
            entry["label"] = label_without_coordinates(looks.table, option.label, looks.table.place_of(piece), True)
        elif form == "place" and option.id not in any_time:
            entry["label"] = label_without_coordinates(looks.table, option.label, value, False)
        elif figure := decision.figures.get(option.id):
            entry |= {"arrow": figure.arrow} if figure.is_blank else {"picture": looks.picture(figure)}
        elif option.id in any_time:
            pass
        elif value is not None and form == "name" and (looks.icon(value) or looks.colour(value)):
            entry["parts"] = [looks.sign(value)]
        elif value is not None and form == "bundle":
            entry["parts"] = looks.bundle(value)
        options.append(entry)
    note = {"note": AT_THE_SAME_TIME} if decision.question.is_simultaneous else {}
    return {"prompt": decision.prompt, "options": options, "missing": _missing(decision), **note}


def _missing(decision: Decision) -> list[Json]:
    """The options that cannot be finished, and the actions and branches whose condition does not hold."""
    missing = decision.missing()
    for answer in decision.unfiltered() if decision.question.form in ("action", "branch") else ():
        name = decision.spellings(answer)[0]
        if answer not in decision.candidates.values() and name not in decision.candidates:
            missing[name] = answer
    return [{"ask": key, "label": _label(decision, answer)} for key, answer in list(missing.items())[:_MOST_MISSING]]


def _label(decision: Decision, answer: Answer) -> str:
    is_a_place = decision.question.form == "place" and isinstance(answer, int)
    return label_without_coordinates(
        decision.observation, decision.label_of(answer), answer if is_a_place else None, False
    )


def why_not(decision: Decision, text: str) -> Json:
    refusal = decision.refusal(text)
    if refusal is None:
        return {"reason": "It is on offer."}
    if not refusal.is_known:
        return {"reason": "It is not one of the things to choose from here."}
    span = refusal.span
    rule = span and {"file": span.file.name, "line": span.line, "text": span.source_line.strip()}
    return {"reason": refusal.reason, "rule": rule}
