"""`new`."""

import os
import shlex
from dataclasses import replace
from pathlib import Path
from string import Template
from typing import Annotated

import typer

from rulewright.cli.common import out, plain, say
from rulewright.cli.flags import Force, pack_names
from rulewright.diagnostics import RulesError, Span
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.expansion_writer import game_folder, id_from
from rulewright.packs.files import shown
from rulewright.packs.finder import find_sources
from rulewright.packs.overwriting import Output, holding
from rulewright.packs.pack import valid_pack
from rulewright.packs.yaml_writer import on_one_line

_STARTERS = Path(__file__).with_name("starters")


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder. Its name becomes the id.")],
    extends: Annotated[
        str | None, typer.Option(metavar="PACK", help="Make an expansion of this game.", autocompletion=pack_names)
    ] = None,
    force: Force = False,
) -> None:
    """Write a small game, or an expansion, that works as it is."""
    name = id_from(folder.resolve().name) or "my-game"
    words = {"id": name, "name": f"x_{name}".replace("-", "_") if name[0].isdigit() else name.replace("-", "_")}
    words["title"] = name.replace("-", " ").title()
    if extends:
        pack = valid_pack(replace(find_sources(extends), expansions=()))
        path = game_folder(pack, folder / "expansion.yaml")
        words |= {"game": pack.id, "game_line": f"\n  game_folder: {on_one_line(path)}" if path else ""}
    _write_folder(folder, _STARTERS / ("expansion" if extends else "game"), words, force)
    out.print(plain(f"Wrote {shown(folder)}. Try:", "bold"))
    # A bundled game's id wins over a folder of that name.
    named = shlex.quote(f"./{shown(folder)}" if shown(folder) in bundled_packs() else shown(folder))
    for command in ("lint", "test", "play", "diff" if extends else "simulate"):
        say(f"  rulewright {command} {named}")


def _write_folder(folder: Path, starter: Path, words: dict[str, str], force: bool) -> None:
    """Fills in the starter's files. Other files in the folder would be read as rules, so any needs `force`."""
    texts = {
        folder / source.relative_to(starter): Template(source.read_text(encoding="utf-8")).substitute(words)
        for source in starter.rglob("*.*")
    }
    where = Span.of_file(shown(folder))
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise RulesError.at(where, "exists", "There is a file here already.", "Name a new or an empty folder.")
    if os.path.isdir(folder) and any(folder.glob("*")) and not force:
        hint = "Name a new or an empty folder. `--force` writes into this one, and replaces files of the same names."
        raise RulesError.at(where, "exists", "There is something here already.", hint)
    for path, text in texts.items():
        Output(path, holding(text), force).write(text, make_folders=True)
