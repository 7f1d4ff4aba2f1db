"""`lsp`."""

from typing import Annotated

import typer


def lsp(
    _: Annotated[bool, typer.Option("--stdio", hidden=True)] = True,  # some editors add it by themselves
) -> None:
    """Run the language server for an editor, on standard input and output."""
    from rulewright.lsp.server import server  # slow to import

    server.start_io()
