"""Works out which game a sheet belongs to, and which kind it lists."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rulewright.diagnostics import Report, RulesError, Span, did_you_mean, listed
from rulewright.model.declarations import Kind, Model
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.csv_reader import column_name
from rulewright.packs.files import shown
from rulewright.packs.finder import expansions_inside, find_sources
from rulewright.packs.pack import RuleSources, assemble
from rulewright.packs.sources import read_pack
from rulewright.packs.spreadsheets.names import singular
from rulewright.packs.spreadsheets.table import NO_HEADER
from rulewright.packs.spreadsheets.terms import NONE, SheetOptions, Terms
from rulewright.sheets.grid import Book, CellRef, Grid
from rulewright.sheets.origin import Origin

_NAME_IT = "Name the game with `--extends PACK`."


def sources_for(book: Book, extends: str | None, expansions: Sequence[str]) -> RuleSources:
    """The game that is named, else the one that the export recorded, else the one that has these components."""
    origin = book.origin
    sources = find_sources(extends or (_recorded(book, origin) if origin else _likeliest(book)), expansions)
    if origin is None:
        return sources
    pack = assemble(sources, Report())
    if pack.id != origin.game:
        message = f"This was exported from `{origin.game}`, not from `{pack.id}`."
        raise RulesError.at(Span.of_file(shown(book.path)), "wrong-game", message)
    present, inside = {expansion.id for expansion in pack.expansions}, expansions_inside(sources.base.location)
    wanted = [text.location for text in sources.expansions]
    for name, place in origin.expansions.items():
        if name not in present:
            wanted.append(inside.get(place) or _seen_from(book, place))
            if not os.path.exists(wanted[-1]):
                message = f"This was exported with the expansion `{name}`, which is no longer where it was."
                raise RulesError.at(Span.of_file(shown(book.path)), "missing-file", message, "Name it with `--with`.")
    return find_sources(sources.base.location, wanted)


def _seen_from(book: Book, place: str) -> Path:
    return Path(os.path.normpath(book.folder.resolve() / place))


def _is_game(folder: Path) -> bool:
    return any(os.path.isfile(folder / name) for name in ("game.yaml", "game.yml"))


def _nearby_games(book: Book) -> list[Path]:
    folders = (folder for start in (book.folder.resolve(), Path.cwd()) for folder in (start, *start.parents))
    return list(dict.fromkeys(filter(_is_game, folders)))


def _recorded(book: Book, origin: Origin) -> Path:
    if origin.place in bundled_packs():
        return bundled_packs()[origin.place]
    place = _seen_from(book, origin.place)
    if _is_game(place) or os.path.isfile(place):
        return place
    for folder in filter(_is_game, (book.folder / origin.game, Path(origin.game), *_nearby_games(book))):
        if assemble(RuleSources(read_pack(folder)), Report()).id == origin.game:
            return folder
    message = f"This was exported from `{origin.game}`, which is no longer where it was."
    raise RulesError.at(Span.of_file(shown(book.path)), "missing-file", message, _NAME_IT)


def _likeliest(book: Book) -> Path:
    """The game that has more than half of the sheets' ids. Fewer could be chance, since games share some ids."""
    ids = {name for grid in book.grids for name in grid.ids}
    names = {name for grid in book.grids for name in _kind_names(grid)}
    for candidates in (_nearby_games(book), list(bundled_packs().values())):
        kinds = {folder: _kinds_of_ids(folder, ids) for folder in candidates}
        fitting = [folder for folder in candidates if 2 * len(kinds[folder]) > len(ids)]
        fitting = [folder for folder in fitting if names.intersection(kinds[folder])] or fitting
        if len(fitting) == 1:
            return fitting[0]
    for folder in _nearby_games(book):  # all the rows may be new
        terms = Terms.of(assemble(RuleSources(read_pack(folder)), Report()).tree)
        if any(terms.kind_of(grid.sheet, SheetOptions()) for grid in book.grids):
            return folder
    raise RulesError.at(Span.of_file(shown(book.path)), "sheet", "It is not clear which game this is for.", _NAME_IT)


def _kinds_of_ids(folder: Path, ids: set[str]) -> list[str]:
    groups = assemble(RuleSources(read_pack(folder)), Report()).section("components")
    return [kind.lower() for kind, group in groups.items() for name in group.entries if name in ids]


def _kind_names(grid: Grid) -> set[str]:
    name = column_name(grid.sheet.title).lower()
    return {name, singular(name)}


def require_a_header(book: Book) -> None:
    if not any(grid.header for grid in book.grids):
        if book.grids:
            raise RulesError([CellRef(book.grids[0], next(iter(book.grids[0].rows), 1), 1).error(*NO_HEADER)])
        raise RulesError.at(Span.of_file(shown(book.path)), "sheet", "There is no sheet of components in this.")


def options_for(grid: Grid, model: Model) -> SheetOptions:
    """What the game says of a sheet of this name."""
    return SheetOptions.of(grid.sheet, model.pack.section("sheets"))


def kinds_of(book: Book, model: Model, report: Report) -> dict[Grid, Kind]:
    """A sheet is known by its name or, if it was renamed, by its ids. The others are passed over, with a note."""
    kinds = {name.lower(): kind for name, kind in model.kinds.items()}
    found: dict[Grid, Kind] = {}
    terms = Terms.of(model.pack.tree)
    grids = [grid for grid in book.grids if options_for(grid, model).kind != NONE or len(book.grids) == 1]
    for grid in grids:
        options = options_for(grid, model)
        if kind := terms.kind_of(grid.sheet, replace(options, kind="") if options.kind == NONE else options):
            found[grid] = model.kinds[kind.id]
    named = set(found.values())
    for grid in (grid for grid in grids if grid not in found):
        holding = {model.components[name].kind for name in grid.ids if name in model.components}
        if len(holding) == 1 and not holding & named and not grid.is_hidden:
            found[grid] = holding.pop()
        elif grid.rows:
            report.add(grid.remark("is not named for a kind, so it was not read.", did_you_mean(grid.name, kinds)))
    if not found:
        message = f"No sheet here lists components of {model.pack.title}."
        hint = f"Name a sheet for its kind: {listed((f'`{name}`' for name in model.kinds), 'or')}."
        raise RulesError.at(Span.of_file(shown(book.path)), "sheet", message, hint)
    return found
