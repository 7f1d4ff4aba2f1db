"""Saves the edits as an expansion."""

import os
from dataclasses import replace

from rulewright.packs.expansions import Expansion
from rulewright.packs.overwriting import Output, holding
from rulewright.web.json_routes import Json, Refused
from rulewright.web.studio import Rules
from rulewright.web.workshop import draft as drafts
from rulewright.web.workshop import expansion
from rulewright.web.workshop.workspace import Workspace, checked_pack


def extendable(workspace: Workspace) -> Expansion | None:
    """The last expansion in play, if the workshop wrote it and may write it again."""
    last = next(reversed(expansion.changing(workspace.draft.pack.expansions)), None)
    home = workspace.studio.folder.root / expansion.FOLDER
    is_at_home = last is not None and last.text.location.resolve() == home / last.id
    return last if last and is_at_home and expansion.is_the_workshops(last) else None


def save_expansion(workspace: Workspace, name: str) -> Json:
    folder, draft, name = workspace.studio.folder, workspace.draft, expansion.id_from(name)
    if not draft.changes:
        raise Refused("There are no edits to save.")
    checked_pack(draft.sources)
    place = f"{expansion.FOLDER}/{name}"
    location, file = folder.inside(place), folder.inside(f"{place}/{expansion.FILE}")
    others, own = draft.pack.sources.expansions, extendable(workspace)
    output = Output(file, holding(own.text.rules[0][1] if own else None))
    if own and own.id == name and output.is_free:
        others = tuple(text for text in others if text != own.text)
        changes = expansion.changes_over(replace(draft.sources, expansions=others), draft.sources)
        text = expansion.text_of(own.header.plain(), changes)
    elif any(os.path.lexists(folder.root / f"{place}{suffix}") for suffix in ("", ".yaml", ".yml")):
        raise Refused(f"There is already something named `{place}`. Pick another name.", 409)
    elif name in (drafts.ID, *(one.id for one in draft.pack.expansions)):
        raise Refused(f"An expansion in play is named `{name}`. Pick another name.", 409)
    else:
        text = expansion.text_of(expansion.header_for(name, draft.pack, location), draft.entries)
    sources = replace(draft.sources, expansions=(*others, expansion.in_folder(location, text)))
    checked_pack(replace(sources, settings=()))  # as it will be opened
    Rules.compiled(sources, draft.pack.player_counts[-1])  # for the limits that only compiling meets
    folder.to_write(file)
    output.check(hint="Pick another name.")
    output.write(text)
    return {"file": folder.name_of(file), "replay": workspace.build_on(sources, ())}
