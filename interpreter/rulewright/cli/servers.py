"""`serve` and `lsp`."""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from rulewright.cli import flags
from rulewright.cli.common import err, print_diagnostics
from rulewright.cli.flags import pack_names, sources_of
from rulewright.diagnostics import RulesError


@click.command()
@click.argument(
    "pack", required=False, shell_complete=pack_names, help="A bundled game's id, or a path. Else pick one in the page."
)
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="By default, any that is free.")
@click.option(
    "--dir",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=Path(),
    metavar="FOLDER",
    help="Where saves and expansions go.",
)
@click.option(
    "--share",
    is_flag=False,
    flag_value="",
    metavar="[ADDRESS]",
    help="Let invited players join: on this machine's network, at one of its IP addresses, or through the tunnel "
    "or proxy at an https:// address.",
)
@click.option("--share-port", type=click.IntRange(0, 65535), metavar="N", help="The guests' port. By default, 8417.")
@flags.players
@flags.expansions
@flags.settings
def serve(
    pack: str | None,
    port: int,
    folder: Path,
    share: str | None,
    share_port: int | None,
    players: int | None,
    expansions: Sequence[str],
    settings: Sequence[str],
) -> None:
    """Open the table and the workshop in a browser."""
    from rulewright.cli import invitations  # slow to import
    from rulewright.web import app
    from rulewright.web.folder import Folder
    from rulewright.web.studio import Rules, Studio
    from rulewright.web.table.save_folder import Saves

    if pack is None and (players or expansions or settings):
        raise click.BadParameter("--players, --with and --set need a game.", param_hint="PACK")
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
        raise click.BadParameter(f"Port {port} cannot be used: {why}.", param_hint="--port") from None
    sharing = invitations.sharing_at(address, studio, named) if address else None

    def announce(studios_address: str) -> None:
        print(studios_address, flush=True)
        err.print("Open that address in a browser. Ctrl+C stops the studio.")
        if address and sharing:
            invitations.announce(address, sharing)

    app.run(studio, listener, announce, sharing)


@click.command()
# Some editors add these by themselves.
@click.option("--stdio", expose_value=False, is_flag=True, hidden=True)
@click.option("--clientProcessId", expose_value=False, type=int, hidden=True)
def lsp() -> None:
    """Run the language server for an editor, on standard input and output."""
    from rulewright.lsp.server import server  # slow to import

    server.start_io()
