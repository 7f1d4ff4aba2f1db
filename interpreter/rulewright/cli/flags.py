"""The arguments and options that commands share."""

import glob
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rulewright.diagnostics import printable
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.finder import expansions_inside, find_sources
from rulewright.packs.pack import RuleSources

if TYPE_CHECKING:
    from rulewright.model.checked_rules import CheckedRules


def _paths(typed: str) -> list[str]:
    found = glob.glob(f"{glob.escape(typed)}*")
    return sorted(path for path in found if os.path.isdir(path) or path.endswith((".yaml", ".yml")))


def pack_names(incomplete: str) -> list[str]:
    return [*bundled_packs(), *_paths(incomplete)]


def _expansions(context: typer.Context, incomplete: str) -> list[str]:
    pack = context.params.get("pack") or next(iter(context.args), "")
    return [*expansions_inside(bundled_packs().get(pack, Path(pack))), *_paths(incomplete)]


PackName = Annotated[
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
Jobs = Annotated[int, typer.Option(min=1, max=256, metavar="N", help="Processes to play in.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a file even if it may hold your work.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def settings_of(settings: list[str] | None) -> dict[str, str]:
    pairs = [setting.partition("=") for setting in settings or ()]
    for name, equals, _ in pairs:
        if not equals or not name.strip():
            raise typer.BadParameter(f"Write NAME=VALUE, not `{printable(name)}`.", param_hint="--set")
    return {name.strip(): value for name, _, value in pairs}


def sources_of(pack: str, expansions: list[str] | None, settings: list[str] | None) -> RuleSources:
    return find_sources(pack, expansions or (), settings_of(settings))


def bot_names(typed: str, flag: str, *others: str, rules: "CheckedRules | None" = None) -> list[str]:
    """The names in a list of bots. `others` are allowed too; and without the rules, whatever may be a strategy."""
    from rulewright.bots import UnknownBot, check_name  # brings in the engine, which not every command needs

    names = [name.strip() for name in typed.split(",")]
    for name in names:
        try:
            if name not in others:
                check_name(name, rules)
        except UnknownBot as error:
            also = "".join(f" A seat may also be `{other}`." for other in others)
            raise typer.BadParameter(f"{error}{also}", param_hint=flag) from None
    return names


def require_flag(flag: str, is_given: bool, dependents: dict[str, object]) -> None:
    for name, value in dependents.items():
        if value is not None and not is_given:
            raise typer.BadParameter(f"It goes with {flag}.", param_hint=name)
