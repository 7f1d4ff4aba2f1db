"""Switches the expansions that the workshop has saved on and off."""

from contextlib import suppress
from dataclasses import replace

from rulewright.diagnostics import RulesError
from rulewright.packs.expansions import Expansion
from rulewright.packs.finder import packs_in, with_dependencies
from rulewright.packs.pack import Pack
from rulewright.packs.sources import read_pack
from rulewright.web.folder import Folder
from rulewright.web.json_routes import Refused
from rulewright.web.workshop import expansion
from rulewright.web.workshop.workspace import Workspace, checked_pack


def switched_off(pack: Pack, folder: Folder) -> dict[str, Expansion]:
    """Those in the studio's folder that were saved for this game, and are not in play."""
    found, in_play = [], {one.id for one in pack.expansions}
    for path in packs_in(folder.root / expansion.FOLDER).values():
        with suppress(Refused, RulesError):
            if expansion.was_written_here(text := read_pack(folder.inside(path))):
                found.append(Expansion.read(text))
    own = (one for one in expansion.changing(found) if one.header.text_at("extends") == pack.id)
    return {one.id: one for one in own if one.id not in in_play}


def switch(workspace: Workspace, name: str, is_on: bool) -> str:
    """An expansion comes with those that it requires, and goes with those that require it."""
    pack = workspace.draft.pack
    if is_on and (wanted := switched_off(pack, workspace.studio.folder).get(name)):
        in_play = {one.id for one in pack.expansions}
        needed = with_dependencies([wanted.text.location], pack.sources.base.location)
        texts = (*pack.sources.expansions, *(text for text in needed if Expansion.read(text).id not in in_play))
    elif not is_on and any(one.id == name for one in pack.expansions):
        gone = {name}
        for one in pack.expansions:  # each comes after those that it requires
            gone |= {one.id} if gone.intersection(one.requires) else set()
        texts = tuple(one.text for one in pack.expansions if one.id not in gone)
    else:
        raise Refused(f"There is no expansion `{name}` to switch {'on' if is_on else 'off'}.", 404)
    checked_pack(sources := replace(pack.sources, expansions=texts))
    return workspace.build_on(sources, workspace.draft.changes)
