"""`new` and `diff`."""

import shlex
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from string import Template
from typing import Annotated

import typer

from rulewright.cli.common import Json, Pack, Set, With, out, pack_names, plain, print_json, sources_of
from rulewright.cli.inspect import tree_lines
from rulewright.diagnostics import RulesError, Span, plural
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.differences import TreeDifference, differences
from rulewright.packs.expansion_writer import game_folder, id_from
from rulewright.packs.files import shown
from rulewright.packs.finder import find_sources
from rulewright.packs.nodes import Node
from rulewright.packs.pack import valid_pack
from rulewright.packs.yaml_writer import on_one_line

_STARTERS = Path(__file__).with_name("starters")
_SIGNS = {"added": ("+", "green"), "removed": ("-", "red"), "changed": ("~", "yellow")}


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder. Its name becomes the id.")],
    extends: Annotated[
        str | None, typer.Option(metavar="PACK", help="Make an expansion of this game.", autocompletion=pack_names)
    ] = None,
) -> None:
    """Write a small game, or an expansion, that works as it is."""
    name = id_from(folder.resolve().name) or "my-game"
    words = {"id": name, "name": f"x_{name}".replace("-", "_") if name[0].isdigit() else name.replace("-", "_")}
    words["title"] = name.replace("-", " ").title()
    if extends:
        pack = valid_pack(replace(find_sources(extends), expansions=()))
        path = game_folder(pack, folder / "expansion.yaml")
        words |= {"game": pack.id, "game_line": f"\n  game_folder: {on_one_line(path)}" if path else ""}
    _write_folder(folder, _filled(_STARTERS / ("expansion" if extends else "game"), words))
    out.print(plain(f"Wrote {shown(folder)}. Try:", "bold"))
    # A bundled game's id wins over a folder of that name.
    named = shlex.quote(f"./{shown(folder)}" if shown(folder) in bundled_packs() else shown(folder))
    for command in ("lint", "test", "play", "diff" if extends else "simulate"):
        out.print(plain(f"  rulewright {command} {named}"), soft_wrap=True)


def _filled(starter: Path, words: dict[str, str]) -> Iterator[tuple[Path, str]]:
    for path in sorted(starter.rglob("*.*")):
        yield path.relative_to(starter), Template(path.read_text(encoding="utf-8")).substitute(words)


def _write_folder(folder: Path, files: Iterator[tuple[Path, str]]) -> None:
    """Writes all the files or none, and replaces nothing that exists."""
    where = Span.of_file(shown(folder))
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise RulesError.at(where, "exists", "There is something here already.", "Name a new or an empty folder.")
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".rulewright-") as draft:
            for path, text in files:
                Path(draft, path).parent.mkdir(exist_ok=True)
                Path(draft, path).write_text(text, encoding="utf-8")
            for entry in Path(draft).iterdir():
                entry.rename(folder / entry.name)
    except OSError as error:
        raise RulesError.at(where, "unwritable-file", f"This folder cannot be written: {error.strerror}.") from None


def diff(pack: Pack, expansions: With = None, settings: Set = None, as_json: Json = False) -> None:
    """Show what expansions and settings change in a game."""
    sources = sources_of(pack, expansions, settings)
    if not sources.expansions and not sources.settings:
        raise typer.BadParameter("Name an expansion, or give --with or --set.", param_hint="PACK")
    base = valid_pack(replace(sources, expansions=(), settings=()))
    found = list(differences(base.tree, valid_pack(sources).tree))
    if as_json:
        print_json({"changes": [_as_json(difference) for difference in found]})
        return
    for difference in found:
        _print(difference)
    out.print(plain(f"{plural(len(found), 'change')} to {base.title}.", "bold"))


def _as_json(difference: TreeDifference) -> dict[str, object]:
    def side(node: Node | None) -> dict[str, object] | None:
        return {"value": node.plain(), "file": node.where.file.name, "line": node.where.line} if node else None

    before, after = side(difference.before), side(difference.after)
    return {"path": difference.path, "change": difference.change, "before": before, "after": after}


def _print(difference: TreeDifference) -> None:
    (sign, style), before, after = _SIGNS[difference.change], difference.before, difference.after
    if before and after and "block" not in (before.style, after.style):
        text = f"{sign} {difference.path}: {before.one_line()} -> {after.one_line()}"
        out.print(plain(text, style) + plain(f"  # {after.where.file.name}:{after.where.line}", "dim"), soft_wrap=True)
        return
    if before and not after:
        out.print(plain(f"{sign} {difference.path}", style), soft_wrap=True)
        return
    for node, change in ((before, "removed"), (after, "added")):
        for line in tree_lines(difference.path, replace(node, replaces=None), "", None) if node else ():
            out.print(plain(f"{_SIGNS[change][0]} ", _SIGNS[change][1]) + line, soft_wrap=True)
