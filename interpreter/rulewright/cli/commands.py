"""The table of commands. Running one imports only its own module."""

from pkgutil import resolve_name
from typing import Any

import click

_INTERRUPTED = 130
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


class _Program(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        """In the order of the table."""
        return [*self.commands]

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)


def application(first_word: str = "") -> click.Group:
    """With the one command that the word names, or else with all of them, for help, suggestions and completion."""
    names = [first_word] if first_word in _COMMANDS else _COMMANDS
    return _Program(
        "rulewright",
        {name: _imported(_COMMANDS[name]) for name in names},
        params=[
            _printing("--version", "commands:version", "Print the version."),
            _printing("--install-completion", "completion:installed", "Install completion for the current shell."),
            _printing("--show-completion", "completion:script", "Print that shell's script, to install it yourself."),
        ],
        help="Write, test, play and simulate board games as YAML.",
        context_settings={"show_default": True},
    )


def _imported(name: str) -> Any:
    return resolve_name(f"rulewright.cli.{name}")


def _printing(flag: str, function: str, meaning: str) -> click.Option:
    """A flag that prints what a function gives, in place of running a command."""

    def callback(context: click.Context, _: click.Parameter, is_given: bool) -> None:
        if is_given and not context.resilient_parsing:
            print(_imported(function)())
            context.exit()

    return click.Option([flag], is_flag=True, is_eager=True, expose_value=False, callback=callback, help=meaning)


def version() -> str:
    from importlib import metadata  # slow to import

    return f"rulewright {metadata.version('rulewright')}"
