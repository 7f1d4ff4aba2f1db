"""The arguments and options that commands share."""

import glob
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.diagnostics import printable
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.finder import expansions_inside, find_sources
from rulewright.packs.pack import RuleSources

if TYPE_CHECKING:
    from rulewright.model.checked_rules import CheckedRules


def _paths(typed: str) -> list[str]:
    found = glob.glob(f"{glob.escape(typed)}*")
    return sorted(path for path in found if os.path.isdir(path) or path.endswith((".yaml", ".yml")))


def _starting(typed: str, names: Iterable[str]) -> list[str]:
    return [*(name for name in names if name.startswith(typed)), *_paths(typed)]


def pack_names(_: click.Context, __: click.Parameter, incomplete: str) -> list[str]:
    return _starting(incomplete, bundled_packs())


def _expansion_names(context: click.Context, _: click.Parameter, incomplete: str) -> list[str]:
    game = context.params.get("pack") or next(iter(context.args), "")
    return _starting(incomplete, expansions_inside(bundled_packs().get(game, Path(game))))


PATH = click.Path(path_type=Path)

pack = click.argument(
    "pack", shell_complete=pack_names, help="A bundled game's id, or the path of a game or an expansion."
)
expansions = click.option(
    "--with",
    "expansions",
    multiple=True,
    shell_complete=_expansion_names,
    metavar="EXPANSION",
    help="A bundled expansion or a path. Repeatable.",
)
settings = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    help="Change a param, or any value by its dotted path. Repeatable.",
)
players = click.option(
    "--players", type=click.IntRange(1), metavar="N", help="By default, the fewest that the game allows."
)
jobs = click.option("--jobs", type=click.IntRange(1, 256), default=1, metavar="N", help="Processes to play in.")
cluster = click.option("--cluster", metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")
force = click.option("--force", is_flag=True, help="Replace a file even if it may hold your work.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def settings_of(settings: Sequence[str]) -> dict[str, str]:
    pairs = [setting.partition("=") for setting in settings]
    for name, equals, _ in pairs:
        if not equals or not name.strip():
            raise click.BadParameter(f"Write NAME=VALUE, not `{printable(name)}`.", param_hint="--set")
    return {name.strip(): value for name, _, value in pairs}


def sources_of(pack: str, expansions: Sequence[str] = (), settings: Sequence[str] = ()) -> RuleSources:
    return find_sources(pack, expansions, settings_of(settings))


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
            raise click.BadParameter(f"{error}{also}", param_hint=flag) from None
    return names


def require_flag(flag: str, is_given: bool, dependents: dict[str, object]) -> None:
    for name, value in dependents.items():
        if value is not None and not is_given:
            raise click.BadParameter(f"It goes with {flag}.", param_hint=name)
