"""Changes as the text of an expansion, and back."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from rulewright.diagnostics import Report
from rulewright.packs.expansion_writer import expansion_header, expansion_text
from rulewright.packs.expansions import Expansion
from rulewright.packs.files import shown
from rulewright.packs.pack import Pack, RuleSources, assemble
from rulewright.packs.sources import PackText
from rulewright.web.json_routes import Json, Refused
from rulewright.web.workshop.changes import Change, changes_between

FOLDER = "expansions"
"""No pack reads a folder of this name as its own rules, so the studio's folder may itself be a pack."""
FILE = "expansion.yaml"
_FIRST_LINE = "# Written by the workshop of `rulewright serve`.\n"


def id_from(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9 _-]{0,59}", name.strip()):
        raise Refused("Use up to 60 letters from A to Z, digits, spaces and dashes, starting with a letter or digit.")
    return "-".join(name.lower().split())


def changing(expansions: Iterable[Expansion]) -> list[Expansion]:
    """Those that change the rules, and do not only hold scenarios."""
    return [expansion for expansion in expansions if expansion.edits]


def header_for(name: str, pack: Pack, location: Path | None) -> Json:
    """For an expansion that comes after those of `pack`. At `location`, it must be able to find its game."""
    return expansion_header(name, pack, location / FILE if location else None, changing(pack.expansions))


def text_of(header: object, changes: Sequence[Change]) -> str:
    return _FIRST_LINE + expansion_text(header, ((one.operation, one.dotted, one.value) for one in changes))


def in_folder(location: Path, text: str) -> PackText:
    return PackText(shown(location), ((FILE, text),))


def changes_in(text: PackText) -> tuple[Change, ...]:
    return tuple(
        Change(edit.operation, edit.path, None if edit.operation == "remove" else edit.value.plain())
        for edit in Expansion.read(text).edits
    )


def is_the_workshops(expansion: Expansion) -> bool:
    """Whether writing it again would lose nothing, such as a comment or a second file."""
    return expansion.text.rules == ((FILE, text_of(expansion.header.plain(), changes_in(expansion.text))),)


def was_written_here(text: PackText) -> bool:
    return text.rules[0][1].startswith(_FIRST_LINE)


def changes_over(before: RuleSources, after: RuleSources) -> list[Change]:
    """Settings are for one run, and are no part of an expansion."""
    old, new = (assemble(replace(sources, settings=()), Report()).tree for sources in (before, after))
    headings = old.entries_at("components").keys() - new.entries_at("components").keys()
    return [*changes_between(old, new), *(Change("remove", ("components", kind)) for kind in sorted(headings))]
