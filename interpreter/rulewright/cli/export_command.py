"""`export`."""

import os
import shlex
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path

import click

from rulewright.cli import flags
from rulewright.cli.common import err, print_diagnostics, print_json, say
from rulewright.cli.flags import sources_of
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
    PDF = "pdf"
    TABLETOP = "tabletop"


class PaperSize(StrEnum):
    A4 = "a4"
    LETTER = "letter"


_SINGLE_FILES = (ExportFormat.XLSX, ExportFormat.HTML, ExportFormat.PDF)


@click.command()
@flags.pack
@click.option(
    "--out", "-o", "target", type=flags.PATH, metavar="PATH", help="A folder, FILE.pdf, FILE.xlsx or FILE.html."
)
@click.option(
    "--format",
    "form",
    type=click.Choice(ExportFormat, case_sensitive=False),
    help="By default, as --out ends; for a folder, CSV sheets and the HTML reference.",
)
@click.option("--stand-ins", "only_stand_ins", is_flag=True, help="Only what has an invented value.")
@click.option("--secrets", is_flag=True, help="Print secret fields in the reference.")
@click.option("--paper", type=click.Choice(PaperSize, case_sensitive=False), help="For a kit. By default, A4.")
@click.option("--changed", "only_changed", is_flag=True, help="For a kit: only what --with and --set change.")
@click.option(
    "--backs/--no-backs",
    default=None,
    help="For a kit: whether to print on both sides. With --changed, not by default.",
)
@click.option("--seed", type=int, metavar="N", help="For tabletop: the deal. By default, 1.")
@click.option("--images-at", metavar="URL", help="For tabletop: the web folder to which you will copy the images.")
@flags.force
@flags.players
@flags.expansions
@flags.settings
@flags.as_json
def export(
    pack: str,
    target: Path | None,
    form: ExportFormat | None,
    only_stand_ins: bool,
    secrets: bool,
    paper: PaperSize | None,
    only_changed: bool,
    backs: bool | None,
    seed: int | None,
    images_at: str | None,
    force: bool,
    players: int | None,
    expansions: Sequence[str],
    settings: Sequence[str],
    as_json: bool,
) -> None:
    """Write a game as a print-and-play kit, a Tabletop Simulator save, sheets to edit or a reference."""
    form = _format_of(target, form)
    is_kit = form == ExportFormat.PDF
    _refuse_flags(
        not is_kit, "a kit, as in `--out kit.pdf`", paper=paper, changed=only_changed, backs=backs is not None
    )
    _refuse_flags(
        is_kit or form == ExportFormat.TABLETOP, "sheets and the reference", stand_ins=only_stand_ins, secrets=secrets
    )
    _refuse_flags(form != ExportFormat.TABLETOP, "`--format tabletop`", seed=seed is not None, images_at=images_at)
    if images_at and not images_at.startswith(("http://", "https://")):
        raise click.BadParameter("It must start with https:// or http://.", param_hint="--images-at")
    if only_changed and not (expansions or settings):
        raise click.BadParameter("Give the changes with --with or --set.", param_hint="--changed")
    sources = sources_of(pack, expansions, settings)
    game = Game(sources, players)
    model = game.model
    if form in _SINGLE_FILES:
        name = f"{model.pack.id}.{form}"
        target = (target if target.suffix.lower() == f".{form}" else target / name) if target else Path(name)
    if target and is_kit:
        _export_kit(game, target, paper or PaperSize.A4, only_changed, backs, force, as_json)
        return
    if form == ExportFormat.TABLETOP:
        folder = target or outside_the_pack(f"{model.pack.id}-tabletop", sources)
        _export_table(game, folder, 1 if seed is None else seed, images_at, force, as_json)
        return
    tables = tables_of(model, only_stand_ins)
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


def _refuse_flags(are_misplaced: bool, place: str, **flags: object) -> None:
    for name, is_given in flags.items():
        if are_misplaced and is_given:
            raise click.BadParameter(f"It is only for {place}.", param_hint=f"--{name.replace('_', '-')}")


def _export_kit(
    game: Game, target: Path, paper: PaperSize, only_changed: bool, backs: bool | None, force: bool, as_json: bool
) -> None:
    from rulewright.kit import contents, imposition, printed_kit, signature  # reportlab is slow to import

    (output := Output(target, signature.is_intact, force)).check()
    since = None
    if only_changed:
        plain = Game(replace(game.sources, expansions=(), settings=()))
        counts = plain.model.pack.player_counts
        since = contents.Contents(Game(plain.sources, min(max(game.players, counts[0]), counts[-1])))
    backs = not only_changed if backs is None else backs
    kit = printed_kit.PrintedKit(contents.Contents(game), imposition.PAPERS[paper], backs, since)
    files = [shown(output.write(kit.pdf(), make_folders=True))] if kit.pages else []
    if as_json:
        warnings = [one.to_json() for one in kit.warnings]
        print_json({"files": files, "pages": len(kit.pages), "pieces": len(kit.pieces), "warnings": warnings})
        return
    print_diagnostics(kit.warnings, err)
    if not files:
        say("Nothing that is printed has changed, so no file was written.", "bold")
        return
    counts_in_words = f"{plural(len(kit.pages), 'page')} with {plural(len(kit.pieces), 'piece')}"
    say(f"Wrote {files[0]}: {counts_in_words}, for {plural(game.players, 'player')}.", "bold")
    for note in kit.notes:
        say(note.text)
    say(kit.how_to_print)
    if game.players < (most := game.model.pack.player_counts[-1]) and not only_changed:
        say(f"For a full table, add `--players {most}`.")


def _export_table(game: Game, folder: Path, seed: int, images_at: str | None, force: bool, as_json: bool) -> None:
    from rulewright.kit import contents, signature  # reportlab is slow to import
    from rulewright.kit.tabletop.save import TabletopSave

    (output := Output(folder / f"{game.id}.json", signature.is_intact, force)).check()
    images, box = folder / "images", contents.Contents(game)
    files = TabletopSave(box, seed, images_at or images.resolve().as_uri()).write(output, images)
    if as_json:
        warnings = [one.to_json() for one in box.report.diagnostics]
        print_json({"files": [shown(file) for file in files], "pieces": len(box.seats), "warnings": warnings})
        return
    print_diagnostics(box.report.diagnostics, err)
    counts = f"{plural(len(box.seats), 'piece')}, set up for {plural(game.players, 'player')}"
    say(f"Wrote {shown(files[0])} and {plural(len(files) - 1, 'file')} in {shown(images)}: {counts}.", "bold")
    say("Copy the save to Tabletop Simulator's folder `Saves`, and open it under Games, Save & Load.")
    say(f"Copy the images to {images_at}." if images_at else "Leave the images where they are.")


def _format_of(target: Path | None, form: ExportFormat | None) -> ExportFormat | None:
    suffix = target.suffix.lower()[1:] if target and not os.path.isdir(target) else ""
    if suffix in ("csv", "xls", "ods", "htm"):
        raise click.BadParameter(
            "Name a folder for CSV sheets, a FILE.pdf, a FILE.xlsx or a FILE.html.", param_hint="--out"
        )
    if suffix in _SINGLE_FILES:
        if form not in (None, suffix):
            raise click.BadParameter(f"It is {form}, but --out ends in .{suffix}.", param_hint="--format")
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
