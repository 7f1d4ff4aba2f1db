"""`export`."""

import os
import shlex
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from rulewright.cli.common import print_json, say
from rulewright.cli.flags import AsJson, Force, PackName, Players, Set, With, sources_of
from rulewright.diagnostics import plural
from rulewright.engine import Game
from rulewright.model.declarations import Model
from rulewright.packs.files import shown
from rulewright.packs.overwriting import Output
from rulewright.sheets import csv_files, reference_page
from rulewright.sheets.component_tables import STAND_IN, ComponentTable, tables_of
from rulewright.sheets.guide import directions
from rulewright.sheets.origin import Origin
from rulewright.sheets.outputs import outside_the_pack, refuse_inside_pack


class ExportFormat(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"
    HTML = "html"


def export(
    pack: PackName,
    target: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="PATH", help="A folder, FILE.xlsx or FILE.html.")
    ] = None,
    form: Annotated[
        ExportFormat | None,
        typer.Option("--format", help="By default, as --out ends; for a folder, CSV sheets and the HTML reference."),
    ] = None,
    only_stand_ins: Annotated[bool, typer.Option("--stand-ins", help="Only what has an invented value.")] = False,
    secrets: Annotated[bool, typer.Option("--secrets", help="Print secret fields in the reference.")] = False,
    force: Force = False,
    players: Players = None,
    expansions: With = None,
    settings: Set = None,
    as_json: AsJson = False,
) -> None:
    """Write a game's components as sheets to edit, and a reference to print."""
    form = _format_of(target, form)
    sources = sources_of(pack, expansions, settings)
    model = Game(sources, players).model
    tables = tables_of(model, only_stand_ins)
    if form in (ExportFormat.XLSX, ExportFormat.HTML):
        name = f"{model.pack.id}.{form}"
        target = (target if target.suffix.lower() == f".{form}" else target / name) if target else Path(name)
    target = target or outside_the_pack(f"{model.pack.id}-sheets", sources)
    page = reference_page.page(model, only_stand_ins, secrets) if form in (None, ExportFormat.HTML) else ""
    files = _exported(target, form, model, tables, page, force)

    rows = [row for table in tables for row in table.rows]
    invented = sum(STAND_IN in row for row in rows)
    if as_json:
        print_json({"files": [shown(file) for file in files], "components": len(rows), "stand_ins": invented})
        return
    counts = f"{plural(len(rows), 'component')} of {plural(len(tables), 'kind')}, {invented} with stand-ins"
    say(f"Wrote {shown(target)}: {counts}.", "bold")
    if tables and form != ExportFormat.HTML:
        say(f"Edit, save, and then run:\n  rulewright import {shlex.quote(shown(target))}")


def _format_of(target: Path | None, form: ExportFormat | None) -> ExportFormat | None:
    suffix = target.suffix.lower()[1:] if target and not os.path.isdir(target) else ""
    if suffix in ("csv", "xls", "ods", "pdf", "htm"):
        raise typer.BadParameter("Name a folder for CSV sheets, a FILE.xlsx or a FILE.html.", param_hint="--out")
    if suffix in (ExportFormat.XLSX, ExportFormat.HTML):
        if form not in (None, suffix):
            raise typer.BadParameter(f"It is {form}, but --out ends in .{suffix}.", param_hint="--format")
        return ExportFormat(suffix)
    return form


def _exported(
    target: Path, form: ExportFormat | None, model: Model, tables: list[ComponentTable], page: str, force: bool
) -> list[Path]:
    sources = model.pack.sources
    if form == ExportFormat.HTML:
        (output := Output(target, reference_page.SIGNATURE.is_intact, force)).check()
        return [output.write(page, make_folders=True)]
    unset = Game(replace(sources, settings=())).model if sources.settings else model
    if form == ExportFormat.XLSX:
        from rulewright.sheets import workbook_writer  # openpyxl is slow to import

        (output := Output(target, workbook_writer.is_untouched, force)).check()
        workbook = workbook_writer.workbook_bytes(model.pack, tables, Origin.of(unset, tables, target.parent))
        return [output.write(workbook, make_folders=True)]
    refuse_inside_pack(target, sources)
    files = {f"{table.name}.csv": csv_files.csv_text(table) for table in tables}
    files["how-to-edit.txt"] = "".join(f"{task}: {how}\n" for task, how in directions(model.pack, is_workbook=False))
    if form is None:
        files["reference.html"] = page
    return csv_files.write_folder(target, files, Origin.of(unset, tables, target), force)
