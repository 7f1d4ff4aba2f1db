"""Makes a game in the studio's folder, and opens one."""

import os
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from rulewright.packs.bundled import bundled_packs
from rulewright.packs.expansion_writer import id_from
from rulewright.packs.finder import find_sources
from rulewright.packs.overwriting import Output, holding
from rulewright.packs.pack import RuleSources
from rulewright.web.folder import Folder
from rulewright.web.json_routes import Json, Refused
from rulewright.web.studio import Rules, Studio
from rulewright.web.table.save_folder import Saves
from rulewright.web.workshop.recipes import recipes

_LONGEST_TITLE = 80
_THE_STUDIOS_OWN = ("saves", "expansions", "exports", "playtests")


def from_recipe(studio: Studio, title: str, recipe: str) -> Json:
    if recipe not in recipes():
        raise Refused("There is no such recipe.", 404)
    home = _free_folder(studio.folder, title := " ".join(title.split()))
    return _made(studio, home, recipes()[recipe].files(home.name, title), [])


def from_sheet(studio: Studio, title: str, name: str, content: bytes) -> Json:
    """The game gets a copy of the sheet."""
    from rulewright.web.workshop.uploads import game_round  # slow to import

    home = _free_folder(studio.folder, title := " ".join(title.split()))
    return _made(studio, home, *game_round(name, content, home.name, title))


def _made(studio: Studio, home: Path, files: Mapping[str, str | bytes], notes: list[str]) -> Json:
    for name, content in files.items():
        Output(studio.folder.to_write(home / name), holding(None)).write(content)
    return {"folder": home.name, "notes": notes, "kept": open_game(studio, find_sources(home))}


def _free_folder(folder: Folder, title: str) -> Path:
    """Its name is the game's id, by which saves and unsaved edits go."""
    if not 0 < len(title) <= _LONGEST_TITLE:
        raise Refused(f"Give the game a name of up to {_LONGEST_TITLE} letters.")
    if any(folder.root.glob("game.y*ml")):
        raise Refused("The studio's folder is itself a game. To make another, start the studio in the one above.", 409)
    name = id_from(title) or next(f"game-{n}" for n in count(1) if not os.path.lexists(folder.root / f"game-{n}"))
    if name in (*bundled_packs(), *_THE_STUDIOS_OWN) or os.path.lexists(folder.root / name):
        raise Refused(f"There is already something named `{name}`. Pick another name.", 409)
    return folder.inside(name)


def open_game(studio: Studio, sources: RuleSources) -> str | None:
    """Gives the name under which the game in progress was saved, if there was one."""
    return Saves(studio).switch_to(Rules.compiled(sources), None, force=False)
