"""Saves the edits into the files of the designer's own game."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from rulewright.diagnostics import Report, RulesError
from rulewright.lint.check import lint
from rulewright.packs.migration.upgrading import write_edits
from rulewright.packs.migration.yaml_edits import TextEdit
from rulewright.packs.pack import Pack, RuleSources, assemble
from rulewright.packs.schema_keys import KeyPath, schema_at
from rulewright.packs.sources import PackText
from rulewright.web.folder import Folder
from rulewright.web.json_routes import Json, Refused
from rulewright.web.studio import Rules
from rulewright.web.workshop.changes import Change
from rulewright.web.workshop.draft import Draft, forms_in
from rulewright.web.workshop.layouts import shorthand_key
from rulewright.web.workshop.sheet_text import put_in_sheets, sheets_of
from rulewright.web.workshop.workspace import Workspace, checked_pack
from rulewright.web.workshop.yaml_text import YamlText

_INSTEAD = "Revert that edit, or save as an expansion. No file was changed."


def check_is_own(path: Path, folder: Folder) -> None:
    """It must lie in the studio's folder or in the game on the command line, and in no bundled game."""
    is_named = folder.named_game is not None and path.resolve().is_relative_to(folder.named_game)
    (Folder(folder.named_game) if folder.named_game and is_named else folder).inside(path.absolute())


def why_not_own(pack: Pack, folder: Folder) -> str | None:
    """None if the game's files may be written."""
    base = pack.sources.base
    try:
        check_is_own(base.location, folder)
    except Refused as error:
        return f"{pack.title} cannot be changed in its own files. {error}"
    if base in pack.migrated:
        return f"{pack.title} is in an older format. After `rulewright upgrade`, edits can be saved into its files."
    return None


def save_into_game(workspace: Workspace, replaces: bool) -> Json:
    """With `replaces`, an edit also wins over a value that was changed on disk after it."""
    workspace.reload()
    draft, folder = workspace.draft, workspace.studio.folder
    if why := why_not_own(draft.pack, folder):
        raise Refused(why, 403)
    if not draft.changes:
        raise Refused("There are no edits to save.")
    if not workspace.watcher.has(draft.pack.sources):
        raise Refused("The game's files hold other rules than these, or have a mistake. Mend them first.", 409)
    checked_pack(draft.sources)
    if not replaces and (overtaken := [one.dotted for one in draft.changes if one.is_overtaken_in(draft.pack.tree)]):
        raise Refused(f"`{overtaken[0]}` was changed in the files after you had edited it here.", 409)
    old, new = draft.pack.sources.base, edited_files(draft)
    sources = RuleSources(new, draft.pack.sources.expansions, draft.sources.settings)
    Rules.compiled(sources, draft.edited_pack.player_counts[-1])  # for the limits that only compiling meets
    changed = [(name, was, now) for (name, was), (_, now) in zip(old.rules, new.rules, strict=True) if was != now]
    edits = {old.file(name, was): list(_text_edits(was, now)) for name, was, now in changed}
    for file in edits:
        check_is_own(Path(file.name), folder)
    write_edits(edits)
    workspace.before_saving = draft.pack.sources
    return {"files": [name for name, _, _ in changed], "replay": workspace.build_on(sources, ())}


def edited_files(draft: Draft) -> PackText:
    """The game's files with the edits in them. They are read back, so that no unforeseen layout can damage a game."""
    base = draft.pack.sources.base
    texts = {name: YamlText(text) for name, text in base.rules if name.lower().endswith((".yaml", ".yml"))}
    contents = {name: text.content() for name, text in texts.items()}
    sheets = sheets_of(base, draft.pack.tree)
    for change in draft.entries:
        is_in_yaml = any(_depth_of(change.path[:4], content) == 4 for content in contents.values())
        if not put_in_sheets(change, sheets, is_in_yaml):
            _apply(change, contents)
    new = {name: texts[name].saying(one) for name, one in contents.items() if repr(one) != repr(texts[name].content())}
    new |= {sheet.name: sheet.text() for sheet in sheets}
    edited = replace(base, rules=tuple((name, new.get(name, text)) for name, text in base.rules))
    _check(draft, edited)
    return edited


def _apply(change: Change, contents: dict[str, Json]) -> None:
    """To the file that has the most of its path. Of several, the last keeps new definitions in their order."""

    def fitness(name: str) -> tuple[bool, int]:
        depth = _depth_of(change.path, contents[name])
        would_mark_it = contents[name].get("stand_in") == "true" and depth < len(change.definition)
        return not would_mark_it, depth

    home = max(reversed(contents), key=fitness)
    home = home if fitness(home)[1] else next(iter(contents))
    if change.path == (*change.definition, "stand_in") and contents[home].get("stand_in") == "true":
        contents[home] = _marked_one_by_one(contents[home])
    for name, content in contents.items():
        value = change.value if name == home and change.operation != "remove" else None
        if value is not None or _depth_of(change.path, content) == len(change.path):
            contents[name] = _with(content, (), change.path, value)


def _marked_one_by_one(content: Json) -> Json:
    """A file that is marked as all stand-ins cannot have one that is real."""
    paths: list[KeyPath] = [(section, name) for section in ("params", "boards") for name in content.get(section) or ()]
    paths += [("components", kind, name) for kind, own in (content.get("components") or {}).items() for name in own]
    for path in paths:
        content = _with(content, (), (*path, "stand_in"), "true")
    return {key: value for key, value in content.items() if key != "stand_in"}


def _depth_of(path: KeyPath, content: Any) -> int:
    return 1 + _depth_of(path[1:], content[path[0]]) if path and isinstance(content, dict) and path[0] in content else 0


def _with(old: Any, here: KeyPath, path: KeyPath, value: Any) -> Any:
    """What stands at `here`, with the value at `path`, or with nothing there. A shorthand stays one if it can."""
    if here == path:
        return value
    short = None if isinstance(old, dict) else shorthand_key(schema_at(here))
    new = dict(old) if isinstance(old, dict) else {short: old} if short and old else {}
    key = path[len(here)]
    new[key] = _with(new.get(key), (*here, key), path, value)
    new = {name: part for name, part in new.items() if part is not None}
    return new[short] if list(new) == [short] else new


def _check(draft: Draft, edited: PackText) -> None:
    wanted = forms_in(assemble(replace(draft.sources, settings=()), Report()).tree)
    try:
        found = forms_in(assemble(RuleSources(edited, draft.pack.sources.expansions), report := Report()).tree)
    except RulesError:
        raise Refused(f"An edit does not fit the layout of its file. {_INSTEAD}", 409) from None
    wrong = [path for path in wanted | found if wanted.get(path) != found.get(path)]
    if any(one.path[0] == "sheets" for one in draft.changes):  # an expansion cannot have the sheets read again
        checked_pack(RuleSources(edited, draft.pack.sources.expansions))
        edited_here = {".".join(one.definition) for one in draft.changes}
        wrong = [path for path in wrong if path in edited_here or not path.startswith("components.")]
    for expansion in draft.pack.expansions if wrong or report.diagnostics else ():
        for edit in expansion.edits:
            if any(one.path[: len(edit.path)] == edit.path[: len(one.path)] for one in draft.changes):
                raise Refused(f"`{edit.dotted}` comes from the expansion `{expansion.id}`. {_INSTEAD}", 409)
    if wrong or report.diagnostics:
        raise Refused(f"The edit of `{(wrong or ['the game'])[0]}` does not fit its file. {_INSTEAD}", 409)
    if draft.pack.expansions and lint(RuleSources(edited)):
        raise Refused(f"An edit needs an expansion that is in play, so the game would not load alone. {_INSTEAD}", 409)


def _text_edits(old: str, new: str) -> Iterator[TextEdit]:
    """Line by line, so that each line that stays keeps its own line end."""
    before, after = (re.findall(r".*\n|.+", text) for text in (old, new))

    def start_of(line: int) -> tuple[int, int]:
        is_past_the_end = line == len(before) and bool(old) and not old.endswith("\n")
        return (line - 1, len(before[-1])) if is_past_the_end else (line, 0)

    for tag, first, last, start, end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if tag != "equal":
            yield TextEdit(start_of(first), start_of(last), "".join(after[start:end]))
