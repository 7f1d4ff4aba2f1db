"""The `rulewright` command. Exit status: 0 fine; 1 the rules, a test or a file are at fault; 2 wrong usage."""

import gc
import io
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from rulewright.cli import authoring, compare, inspect, lint, lsp, play, serve, sheets, simulate, sweep, testing
from rulewright.cli.common import err, plain, print_diagnostics, print_json
from rulewright.diagnostics import RulesError

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command("list")(inspect.list_packs)
app.command()(authoring.new)
app.command()(inspect.show)
app.command()(authoring.diff)
app.command()(lint.lint)
app.command("test")(testing.run_scenarios)
app.command()(play.play)
app.command()(play.replay)
app.command()(simulate.simulate)
app.command()(compare.compare)
app.command()(sweep.sweep)
app.command()(sheets.export)
app.command("import")(sheets.import_sheet)
app.command()(serve.serve)
app.command()(lsp.lsp)


def _print_version(is_wanted: bool) -> None:
    if is_wanted:
        print(f"rulewright {version('rulewright')}")
        raise typer.Exit


@app.callback()
def rulewright(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Write, test, play and simulate board games as YAML."""


def main() -> None:
    # Rules are many small objects that live as long as the command, so looking for garbage often only costs time.
    gc.set_threshold(100_000, 20, 100)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="rulewright")
    except RulesError as error:
        print_diagnostics(error.diagnostics, err)
        if "--json" in sys.argv:
            print_json({"diagnostics": [diagnostic.to_json() for diagnostic in error.diagnostics]})
        sys.exit(2 if all(diagnostic.code == "player-count" for diagnostic in error.diagnostics) else 1)
    except Exception as error:
        if os.environ.get("RULEWRIGHT_DEBUG"):
            raise
        err.print(plain(f"Rulewright has a bug, and had to stop: {type(error).__name__}: {error}"), soft_wrap=True)
        err.print("Please report it with your pack. Set RULEWRIGHT_DEBUG=1 for the details.")
        sys.exit(1)
