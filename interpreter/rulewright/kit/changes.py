"""What differs between a game and the same game with expansions and settings, for those who have printed the first."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.faces import Drawing
from rulewright.faces.palette import capitalised
from rulewright.faces.text import Words, plain
from rulewright.kit.contents import Contents, Lot
from rulewright.kit.rules_pages import Passage, param_passage
from rulewright.model.declarations import Component, Param
from rulewright.sheets.wording import Wording, is_plain_value

_RULE_SECTIONS = ("actions", "procedures", "phases", "rules", "values", "resources", "zones", "state", "scoring")


class Changes(NamedTuple):
    lots: list[Lot]
    """The pieces to print."""
    unchanged: set[Drawing]
    """The boards that need no printing."""
    notes: list[Passage]


def changes(before: Contents, after: Contents) -> Changes:
    old, new = ({(lot.component.id, lot.seat): lot for lot in one.lots} for one in (before, after))
    lots, leaving, notes = [], Counter[str](), []
    for key in old | new:
        was, now = old.get(key), new.get(key)
        is_same = was and now and before.sides(was.component, was.seat) == after.sides(now.component, now.seat)
        kept = min(was.copies, now.copies) if was and now and is_same else 0
        if now and now.copies > kept:
            lots.append(Lot(now.component, now.seat, now.copies - kept))
        # A reprint takes the place of the piece of its name, which needs no saying.
        replaced = now.copies if was and now and now.component.label == was.component.label else kept
        if was and was.copies > replaced:
            leaving[capitalised(was.component.label)] += was.copies - replaced
    if leaving:
        notes.append(_note(after, "Take out", ", ".join(f"{count} of {name}" for name, count in leaving.items())))
    if gathered := [f"{lot.copies} of {lot.component.label}" for lot in lots if not after.is_printed(lot.component)]:
        notes.append(_note(after, "Gather", ", ".join(gathered)))
    for name, component in after.model.components.items():
        if (earlier := before.model.components.get(name)) and component.text and component.text == earlier.text:
            if (rule := _in_words(after, component)) != _in_words(before, earlier):
                notes.append(
                    _note(after, f"{capitalised(component.label)} has its old text, but its rule is now", rule)
                )
    old_params = {name: param.value for name, param in before.model.named(Param).items()}
    for name, param in after.model.named(Param).items():
        if name not in old_params or plain(after.faces.palette.value(param.type.form, param.value)) != plain(
            before.faces.palette.value(before.model.named(Param)[name].type.form, old_params[name])
        ):
            notes.append(param_passage(after.faces.palette, param))
    if rules := list(_changed_rules(before, after)):
        notes.append(_note(after, "Rules that differ", ", ".join(rules)))
    unchanged = {one.drawing for one in before.boards.values()} | {one.drawing for one in before.mats.values()}
    return Changes(lots, unchanged, notes)


def _note(contents: Contents, heading: str, words: str) -> Passage:
    return Passage([[Words(f"{heading}: ", is_bold=True), Words(words)]], contents.model.span)


def _in_words(contents: Contents, component: Component) -> str:
    """The rule that a `text` stands for."""
    wording = Wording(contents.model, component.kind)
    sources = ((field, component.source(field.id)) for field in component.routines if not field.is_secret)
    effects = [wording.printed(field, given) for field, given in sources if given and not is_plain_value(field, given)]
    return " ".join([*effects, *map(wording.ability, component.abilities)])


def _changed_rules(before: Contents, after: Contents) -> Iterator[str]:
    for section in _RULE_SECTIONS:
        old, new = (
            {name: node.plain() for name, node in one.model.pack.section(section).items()} for one in (before, after)
        )
        for name in old | new:
            if old.get(name) != new.get(name):
                yield "scoring" if section == "scoring" else name.replace("_", " ")
