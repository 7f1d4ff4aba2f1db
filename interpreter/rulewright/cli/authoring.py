"""`new`."""

import os
import shlex
from dataclasses import replace
from pathlib import Path
from string import Template

import click

from rulewright.cli import flags
from rulewright.cli.common import out, plain, say
from rulewright.cli.flags import pack_names
from rulewright.diagnostics import RulesError, Span, listed
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.expansion_writer import game_folder, id_from
from rulewright.packs.files import shown
from rulewright.packs.finder import find_sources
from rulewright.packs.overwriting import Output, holding
from rulewright.packs.pack import valid_pack
from rulewright.packs.sources import SHEET_SUFFIXES, data_files
from rulewright.packs.spreadsheets.terms import WORKBOOK_SUFFIXES
from rulewright.packs.yaml_writer import on_one_line

_STARTERS = Path(__file__).with_name("starters")
_SHEETS = (*SHEET_SUFFIXES, *WORKBOOK_SUFFIXES)


@click.command()
@click.argument("folder", type=flags.PATH, metavar="DIR", help="A new or empty folder. Its name becomes the id.")
@click.option("--extends", shell_complete=pack_names, metavar="PACK", help="Make an expansion of this game.")
@click.option(
    "--from",
    "sheet",
    type=flags.PATH,
    metavar="SHEET",
    help="Make it round your cards: CSV, a folder of it, or a workbook.",
)
@flags.force
def new(folder: Path, extends: str | None, sheet: Path | None, force: bool) -> None:
    """Write a small game, or an expansion, that works as it is."""
    if extends and sheet:
        raise click.BadParameter("To make an expansion from a sheet, use `rulewright import`.", param_hint="--from")
    name = id_from(folder.resolve().name) or "my-game"
    words = {"id": name, "name": f"x_{name}".replace("-", "_") if name[0].isdigit() else name.replace("-", "_")}
    words["title"] = name.replace("-", " ").title()
    if extends:
        pack = valid_pack(replace(find_sources(extends), expansions=()))
        path = game_folder(pack, folder / "expansion.yaml")
        words |= {"game": pack.id, "game_line": f"\n  game_folder: {on_one_line(path)}" if path else ""}
    if sheet:
        _write_round_sheet(folder, sheet, words, force)
    else:
        _write_starter(folder, _STARTERS / ("expansion" if extends else "game"), words, force)
    out.print(plain(f"Wrote {shown(folder)}. Try:", "bold"))
    # A bundled game's id wins over a folder of that name.
    named = shlex.quote(f"./{shown(folder)}" if shown(folder) in bundled_packs() else shown(folder))
    for command in ("lint", "test", "play", "diff" if extends else "simulate"):
        say(f"  rulewright {command} {named}")


def _write_starter(folder: Path, starter: Path, words: dict[str, str], force: bool) -> None:
    texts = {
        folder / source.relative_to(starter): Template(source.read_text(encoding="utf-8")).substitute(words)
        for source in starter.rglob("*.*")
    }
    _check_folder(folder, is_free=force or not any(folder.glob("*")))
    for path, text in texts.items():
        Output(path, holding(text), force).write(text, make_folders=True)


def _check_folder(folder: Path, is_free: bool) -> None:
    """Other files in the folder would be read as rules."""
    where = Span.of_file(shown(folder))
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise RulesError.at(where, "exists", "There is a file here already.", "Name a new or an empty folder.")
    if not is_free:
        hint = "Name a new or an empty folder. `--force` writes into this one, and replaces files of the same names."
        raise RulesError.at(where, "exists", "There is something here already.", hint)


def _write_round_sheet(folder: Path, sheet: Path, words: dict[str, str], force: bool) -> None:
    """A sheet that lies in the folder stays where it is. Any other is copied there, as a pack holds all its files."""
    from rulewright.sheets.sheet_starter import SheetStarter  # slow to import

    present = {path.relative_to(folder).as_posix(): path for path in data_files(folder)}
    here = {os.path.realpath(path): inside for inside, path in present.items()}
    files = {here.get(os.path.realpath(path)) or _name_inside(path): path for path in _sheets_at(sheet)}
    copied = {inside: path for inside, path in files.items() if os.path.realpath(path) not in here}
    others = [inside for inside in present if inside.lower().endswith(_SHEETS) and inside not in files]
    has_rules = len(others) + len(files.keys() & present.keys()) < len(present) or (folder / "RULES.md").exists()
    _check_folder(folder, is_free=force or not (any(folder.glob("*")) if copied else has_rules))

    starter = SheetStarter(files, others, words["id"], words["title"])
    contents = {folder / inside: text.encode() for inside, text in starter.texts.items()}
    contents |= {folder / inside: path.read_bytes() for inside, path in copied.items()}
    for path, content in contents.items():
        Output(path, holding(None), force).write(content, make_folders=True)
    say(f"Guessed from {shown(sheet)}. You can change any of this in {shown(folder / 'game.yaml')}.")
    for line in starter.account():
        say(*line)
    kept = listed(shown(folder / inside) for inside in files)
    say(f"\nThe game reads its cards from {kept}{', copied from yours: edit them there' * bool(copied)}.\n")


def _sheets_at(sheet: Path) -> list[Path]:
    if not sheet.is_dir():
        if sheet.exists() and sheet.suffix.lower() not in (*_SHEETS, ".txt"):
            hint = "In the spreadsheet, save it as xlsx, ods or CSV."
            raise RulesError.at(Span.of_file(shown(sheet)), "unreadable-file", "This sort of file is not read.", hint)
        return [sheet]
    if found := [
        path for path in sorted(sheet.glob("*")) if path.suffix.lower() in _SHEETS and path.name[0] not in ".~"
    ]:
        return found
    raise RulesError.at(Span.of_file(shown(sheet)), "missing-file", "This folder has no sheets.")


def _name_inside(path: Path) -> str:
    """A name under which the pack will read it."""
    return (path.with_suffix(".csv") if path.suffix.lower() == ".txt" else path).name.lstrip(".~")
