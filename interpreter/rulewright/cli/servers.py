"""`serve` and `lsp`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from rulewright.cli.common import err, print_diagnostics
from rulewright.cli.flags import Players, Set, With, pack_names, sources_of
from rulewright.diagnostics import RulesError


def serve(
    pack: Annotated[
        str | None,
        typer.Argument(
            metavar="[PACK]",
            help="A bundled game's id, or a path. Else pick one in the page.",
            autocompletion=pack_names,
        ),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="By default, any that is free.")] = 0,
    folder: Annotated[
        Path,
        typer.Option("--dir", metavar="FOLDER", exists=True, file_okay=False, help="Where saves and expansions go."),
    ] = Path(),
    players: Players = None,
    expansions: With = None,
    settings: Set = None,
) -> None:
    """Open the table and the workshop in a browser."""
    from rulewright.web import app  # slow to import
    from rulewright.web.folder import Folder
    from rulewright.web.studio import Rules, Studio
    from rulewright.web.table.save_folder import Saves

    if pack is None and (players or expansions or settings):
        raise typer.BadParameter("--players, --with and --set need a game.", param_hint="PACK")
    studio = Studio(Folder(folder))
    if pack is not None:
        studio.open(Rules.compiled(sources_of(pack, expansions, settings), players))
    try:
        Saves(studio).restore(players)
    except RulesError as error:
        err.print("The last game cannot be taken up again:")
        print_diagnostics(error.diagnostics, err)
    try:
        listener = app.listening(port)
    except OSError as error:
        why = os.strerror(error.errno or 0)
        raise typer.BadParameter(f"Port {port} cannot be used: {why}.", param_hint="--port") from None
    app.run(studio, listener, _announce)


def _announce(address: str) -> None:
    print(address, flush=True)
    err.print("Open that address in a browser. Ctrl+C stops the studio.")


def lsp(
    _: Annotated[bool, typer.Option("--stdio", hidden=True)] = True,  # some editors add these by themselves
    __: Annotated[int, typer.Option("--clientProcessId", hidden=True)] = 0,
) -> None:
    """Run the language server for an editor, on standard input and output."""
    from rulewright.lsp.server import server  # slow to import

    server.start_io()
