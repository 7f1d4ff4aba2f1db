"""`serve` and `lsp`."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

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
    share: Annotated[
        str | None,
        typer.Option(
            metavar="[ADDRESS]",
            help="Let invited players join: on this machine's network, at one of its IP addresses, or through the "
            "tunnel or proxy at an https:// address.",
        ),
    ] = None,
    share_port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="The guests' port. By default, 8417.")
    ] = None,
    players: Players = None,
    expansions: With = None,
    settings: Set = None,
) -> None:
    """Open the table and the workshop in a browser."""
    from rulewright.cli import invitations  # slow to import
    from rulewright.web import app
    from rulewright.web.folder import Folder
    from rulewright.web.studio import Rules, Studio
    from rulewright.web.table.save_folder import Saves

    if pack is None and (players or expansions or settings):
        raise typer.BadParameter("--players, --with and --set need a game.", param_hint="PACK")
    address, studio = invitations.address_of(share, share_port), Studio(Folder(folder))
    if pack is not None:
        studio.open(Rules.compiled(sources := sources_of(pack, expansions, settings), players))
        studio.folder.named_game = sources.base.location.resolve()
    named = studio.rules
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
    sharing = invitations.sharing_at(address, studio, named) if address else None

    def announce(studios_address: str) -> None:
        print(studios_address, flush=True)
        err.print("Open that address in a browser. Ctrl+C stops the studio.")
        if address and sharing:
            invitations.announce(address, sharing)

    app.run(studio, listener, announce, sharing)


class _ServeParser(TyperCommand):
    """Typer has no flag whose value is optional."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        pairs = zip(args, [*args[1:], "-"], strict=False)
        filled = ["--share=" if word == "--share" and after.startswith("-") else word for word, after in pairs]
        return super().parse_args(ctx, filled)


vars(serve)["parser"] = _ServeParser


def lsp(
    _: Annotated[bool, typer.Option("--stdio", hidden=True)] = True,  # some editors add these by themselves
    __: Annotated[int, typer.Option("--clientProcessId", hidden=True)] = 0,
) -> None:
    """Run the language server for an editor, on standard input and output."""
    from rulewright.lsp.server import server  # slow to import

    server.start_io()
