"""`import`."""

import os
import shlex
from collections.abc import Callable, Sequence
from pathlib import Path

import click

from rulewright.cli import flags
from rulewright.cli.common import err, print_diagnostics, print_json, say
from rulewright.diagnostics import Report, RulesError, Span, listed, plural
from rulewright.engine import Game
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.expansion_writer import location_of
from rulewright.packs.files import shown
from rulewright.packs.finder import expansions_inside
from rulewright.packs.overwriting import Output
from rulewright.packs.pack import RuleSources
from rulewright.sheets import imported_expansion
from rulewright.sheets.books import read_book
from rulewright.sheets.matching import require_a_header, sources_for
from rulewright.sheets.outputs import outside_the_pack, refuse_inside_pack
from rulewright.sheets.row_changes import RowChange, changes_in, edits_of

_RULES = (".yaml", ".yml", ".csv")
_MOST_NAMED = 3


@click.command()
@click.argument("sheet", type=flags.PATH, help="A CSV file, a folder of them, or a workbook.")
@click.option("--out", "-o", "target", type=flags.PATH, metavar="PATH", help="The expansion: FILE.yaml, or a folder.")
@click.option("--extends", metavar="PACK", help="The game, if it is not found.")
@click.option("--keep-stand-ins", is_flag=True, help="The edits are inventions too, so edited cells stay marked.")
@flags.force
@flags.expansions
@flags.as_json
def import_sheet(
    sheet: Path,
    target: Path | None,
    extends: str | None,
    keep_stand_ins: bool,
    force: bool,
    expansions: Sequence[str],
    as_json: bool,
) -> None:
    """Turn an edited sheet into an expansion with just the changes."""
    book, report = read_book(sheet), Report()
    if not extends:
        require_a_header(book)
    sources = sources_for(book, extends, expansions)
    model = Game(sources).model
    changes = changes_in(book, model, keep_stand_ins, report)

    file = target or outside_the_pack(f"{sheet.resolve().stem}-changes.yaml", sources)
    file = file if file.suffix in (".yaml", ".yml") else file / "expansion.yaml"
    # With no changes there is nothing to write, unless a file was asked for or an earlier import would be left stale.
    is_written = bool(changes or target or os.path.exists(file))
    if is_written:
        _check_target(file, sources)
        output = _checked_output(
            file, lambda path: imported_expansion.dropped_edits(path, changes, model.pack, book), force
        )
        text = imported_expansion.imported_text(changes, model.pack, file, book)
        imported_expansion.check_expansion(text, changes, model, file)
        file = output.write(text, make_folders=True)

    if as_json:
        edits = [{"operation": op, "path": path, "value": value} for c in changes for op, path, value in edits_of(c)]
        notes = [note.message for note in report.diagnostics]
        written = shown(file) if is_written else None
        print_json({"game": model.pack.id, "file": written, "changes": edits, "notes": notes})
        return
    print_diagnostics(report.diagnostics, err)
    for change in changes:
        say(*_summary(change))
    changed = f"{plural(len(changes), 'component')} of {model.pack.title} changed."
    result = changed if changes else f"No changes to {model.pack.title}."
    say(f"{result} Wrote {shown(file)}." if is_written else result, "bold")
    if changes:
        say(f"Try:\n  rulewright play {_arguments(sources, file)}")


def _check_target(file: Path, sources: RuleSources) -> None:
    location, where = location_of(file).resolve(), Span.of_file(shown(file))
    if file.stem == "game" or any(location == text.location.resolve() for text in (sources.base, *sources.expansions)):
        hint = "The changes go on top of that, so name a new file with `--out`."
        raise RulesError.at(where, "exists", "This is the name of a game, or of an expansion of the sheet's.", hint)
    refuse_inside_pack(file, sources)
    if file.stem == "expansion" and not file.exists() and any(path.suffix in _RULES for path in location.rglob("*")):
        message = "This folder has sheets or YAML in it, which would be read as part of the expansion."
        raise RulesError.at(Span.of_file(shown(location)), "exists", message, "Name a new folder, or a FILE.yaml.")


def _checked_output(file: Path, dropped_from: Callable[[Path], list[str] | None], force: bool) -> Output:
    output = Output(file, lambda path: dropped_from(path) == [], force)
    if not output.is_free and file.is_file() and (dropped := dropped_from(file)):
        names = [f"`{path.removeprefix('components.')}`" for path in dropped[:_MOST_NAMED]]
        names += [f"{len(dropped) - _MOST_NAMED} more"] if len(dropped) > _MOST_NAMED else []
        hint = "To keep both, name another file with `--out`, and add each with `--with`. `--force` replaces this one."
        output.check(f"This holds edits from an earlier import, which would be lost: {listed(names)}.", hint)
    output.check()
    return output


def _summary(change: RowChange) -> tuple[str, str]:
    name = f"{change.kind.id}.{change.id}"
    if change.after is None or change.component is None:
        return (f"- {name}", "red") if change.component else (f"+ {name}", "green")
    parts = [f"{cell.column.name} = {'; '.join(cell.text.splitlines()) or '(empty)'}" for cell in change.edited]
    parts += [f"no longer a stand-in: {listed(change.settled)}"] if change.settled else []
    return f"~ {name}: {'; '.join(parts) or 'marked as a stand-in'}", "yellow"


def _arguments(sources: RuleSources, file: Path) -> str:
    """The arguments that load the new expansion. Only expansions from outside the game need `--with`."""
    inside = {path.resolve() for path in expansions_inside(sources.base.location).values()}
    others = [shown(text.location) for text in sources.expansions if text.location.resolve() not in inside]
    own = shown(location_of(file))
    own = f"./{own}" if own in bundled_packs() else own
    return shlex.join([own, *(word for other in others for word in ("--with", other))])
