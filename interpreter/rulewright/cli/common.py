"""The options that commands share, and their two output streams."""

import glob
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from rulewright.diagnostics import Diagnostic, printable
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.finder import expansions_inside, find_sources
from rulewright.packs.pack import RuleSources
from rulewright.text_view.typesetting import new_console
from rulewright.text_view.typesetting import plain as plain

out, err = new_console(), new_console(stderr=True)


def _paths(typed: str) -> list[str]:
    found = glob.glob(f"{glob.escape(typed)}*")
    return sorted(path for path in found if os.path.isdir(path) or path.endswith((".yaml", ".yml")))


def pack_names(incomplete: str) -> list[str]:
    return [*bundled_packs(), *_paths(incomplete)]


def _expansions(context: typer.Context, incomplete: str) -> list[str]:
    pack = context.params.get("pack") or next(iter(context.args), "")
    return [*expansions_inside(bundled_packs().get(pack, Path(pack))), *_paths(incomplete)]


Pack = Annotated[
    str,
    typer.Argument(
        metavar="PACK", help="A bundled game's id, or the path of a game or an expansion.", autocompletion=pack_names
    ),
]
With = Annotated[
    list[str] | None,
    typer.Option(
        "--with", metavar="EXPANSION", help="A bundled expansion or a path. Repeatable.", autocompletion=_expansions
    ),
]
Set = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Change a param, or any value by its dotted path. Repeatable."),
]
Players = Annotated[int | None, typer.Option(min=1, metavar="N", help="By default, the fewest that the game allows.")]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]

_SEVERITY_STYLES = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan"}


def settings_of(settings: list[str] | None) -> dict[str, str]:
    pairs = [setting.partition("=") for setting in settings or ()]
    for name, equals, _ in pairs:
        if not equals or not name.strip():
            raise typer.BadParameter(f"Write NAME=VALUE, not `{printable(name)}`.", param_hint="--set")
    return {name.strip(): value for name, _, value in pairs}


def sources_of(pack: str, expansions: list[str] | None, settings: list[str] | None) -> RuleSources:
    return find_sources(pack, expansions or (), settings_of(settings))


def bot_names(typed: str, flag: str, *others: str) -> list[str]:
    """The names in a list of bots. `others` are allowed too."""
    from rulewright.bots import UnknownBot, check_name  # brings in the engine, which not every command needs

    names = [name.strip() for name in typed.split(",")]
    for name in names:
        try:
            if name not in others:
                check_name(name)
        except UnknownBot as error:
            also = "".join(f" A seat may also be `{other}`." for other in others)
            raise typer.BadParameter(f"{error}{also}", param_hint=flag) from None
    return names


def print_json(content: object) -> None:
    print(json.dumps(content, indent=2))


def print_diagnostics(diagnostics: Iterable[Diagnostic], console: Console) -> None:
    for diagnostic in diagnostics:
        text = Text(f"{diagnostic}\n")
        text.stylize("bold", 0, len(str(diagnostic.span)))
        text.highlight_regex(rf"(?m)(?<=: ){diagnostic.severity}(?=:)|\^+$", _SEVERITY_STYLES[diagnostic.severity])
        text.highlight_regex(r"(?m)^  hint:", "bold cyan")
        console.print(text, soft_wrap=True)
