"""What a piece's face says, shortened for the table, where it is small and its type is not."""

from collections import Counter
from dataclasses import asdict

from rulewright.faces.content import Content, Fact, fact_of
from rulewright.faces.palette import capitalised
from rulewright.faces.text import Run, Sign, Words, plain
from rulewright.web.json_routes import Json
from rulewright.web.table.looks import Looks


def face_words(looks: Looks, piece: int, content: Content, icon: str | None) -> Json:
    """A value that the pack folds, or that the piece's name or `icon` tells already, is left to the close-up."""
    table, unnamed = looks.table, looks.table.unnamed(piece)
    folded = [
        fact_of(looks.palette, field, value)
        for field, value in table.printed(piece).items()
        if field.id in looks.display.folded or field not in unnamed or (icon and looks.icon(value) == icon)
    ]
    numbers = {one.label: table.entry_words(one, value) for one, value in unnamed.items() if one.type.kind == "number"}
    facts = [(slot == "corner", fact) for slot, listed in content.facts.items() for fact in listed]
    icons = Counter(sign.icon for _, fact in facts for sign in _signs_in(fact))

    def briefly(fact: Fact, is_corner: bool) -> list[Run]:
        """Without its label, if its place or its icon says enough."""
        signs = _signs_in(fact)
        if fact.label in numbers and not signs:
            return [Words(numbers[fact.label])]
        is_plain_to_see = signs and (is_corner or (fact.label in numbers and icons[signs[0].icon] == 1))
        label: list[Run] = [Words(f"{fact.label} ")] if fact.label and not is_plain_to_see else []
        runs = label + fact.runs if is_plain_to_see or fact.label in numbers else fact.in_line
        return [run for run in runs if not _is_a_dot(run)]

    def entry(is_corner: bool, fact: Fact) -> Json:
        is_folded = any(fact._replace(runs=fact.runs[: len(one.runs)]) == one for one in folded)
        flags = {key: True for key, is_so in (("isCorner", is_corner), ("isFolded", is_folded)) if is_so}
        return {"words": plain(fact.in_line), "parts": looks.parts(briefly(fact, is_corner))} | flags

    captions = {Words(f"{capitalised(one.label)}: ", is_bold=True) for one in unnamed if one.type.kind == "text"}
    pattern = content.pattern
    return {
        "band": content.colour,
        "facts": [entry(*one) for one in facts],
        "pattern": pattern and {"cells": [one and asdict(one) for one in pattern.cells], "width": pattern.width},
        "rules": [looks.parts(run for run in rule if run not in captions) for rule in content.rules],
    }


def _signs_in(fact: Fact) -> list[Sign]:
    return [run for run in fact.runs if isinstance(run, Sign)]


def _is_a_dot(run: Run) -> bool:
    """It only repeats the colour that stands beside it in words."""
    return isinstance(run, Sign) and run.icon == "disc" and not run.letters
