"""The table of commands. Running one imports only its own module."""

from pkgutil import resolve_name
from typing import Annotated

import typer

_COMMANDS = {
    "list": "inspect:list_packs",
    "new": "authoring:new",
    "upgrade": "upgrade_command:upgrade",
    "show": "inspect:show",
    "diff": "inspect:diff",
    "lint": "lint_command:lint",
    "test": "testing:run_scenarios",
    "play": "play:play",
    "replay": "play:replay",
    "simulate": "balance:simulate",
    "compare": "balance:compare",
    "sweep": "balance:sweep",
    "train": "train_command:train",
    "tune": "balance:tune",
    "worth": "balance:worth",
    "export": "export_command:export",
    "import": "import_command:import_sheet",
    "serve": "servers:serve",
    "lsp": "servers:lsp",
}


def application(first_word: str = "") -> typer.Typer:
    """With the one command that the word names, or else with all of them, for help, suggestions and completion."""
    app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(rulewright)
    for name in [first_word] if first_word in _COMMANDS else _COMMANDS:
        command = resolve_name(f"rulewright.cli.{_COMMANDS[name]}")
        app.command(name, cls=getattr(command, "parser", None))(command)
    return app


def _print_version(is_wanted: bool) -> None:
    if is_wanted:
        from importlib.metadata import version  # slow to import

        print(f"rulewright {version('rulewright')}")
        raise typer.Exit


def rulewright(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Write, test, play and simulate board games as YAML."""
