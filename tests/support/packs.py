"""Finds every bundled game, example and expansion, so that a new one is tested with no edit here."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
import yaml

import rulewright
from rulewright.bots import RandomBot
from rulewright.diagnostics import Report, RulesError
from rulewright.packs.finder import expansions_inside, find_sources
from rulewright.packs.pack import assemble

ROOT = Path(__file__).parents[2]
RULES, EXAMPLES = ROOT / "rules", ROOT / "examples"
FAIR = Path(__file__).with_name("fair")
"""A small game with tiles, faces, teams, offers, delays and simultaneous choices."""


@dataclass(frozen=True)
class Rules:
    """A game, a game with one of its own expansions, or an expansion that names its game."""

    name: str
    path: Path
    expansions: tuple[str, ...] = ()

    def __str__(self):
        return self.name

    @property
    def sources(self):
        return find_sources(self.path, self.expansions)

    def tables(self):
        """Rules that cannot be read get one table, so that they fail their own tests and not the collection."""
        try:
            return [Table(self, players) for players in assemble(self.sources, Report()).player_counts]
        except RulesError:
            return [Table(self, None)]


@dataclass(frozen=True)
class Table:
    rules: Rules
    players: int | None

    def __str__(self):
        return f"{self.rules}-{self.players}p"

    @property
    def game(self):
        return _loaded(self)


@cache
def _loaded(table):
    return rulewright.load(table.rules.path, players=table.players, expansions=table.rules.expansions)


def yaml_files():
    return sorted(path for top in (RULES, EXAMPLES) for path in top.rglob("*.y*ml"))


def opens_an_expansion(path):
    try:
        content = yaml.safe_load(path.read_text(encoding="utf-8")) if "scenarios" not in path.parts else None
    except yaml.YAMLError:
        return False
    return isinstance(content, dict) and "expansion" in content


def _loose_expansions():
    """Those under examples/ that are not inside a game."""
    for path in yaml_files():
        is_inside_a_game = any((folder / "game.yaml").exists() for folder in path.parents)
        if path.is_relative_to(EXAMPLES) and not is_inside_a_game and opens_an_expansion(path):
            location = path.parent if path.stem == "expansion" else path
            yield Rules("-".join(location.relative_to(EXAMPLES).with_suffix("").parts), location)


GAMES = [Rules(path.parent.name, path.parent) for top in (RULES, EXAMPLES) for path in sorted(top.glob("*/game.yaml"))]
OWN_EXPANSIONS = [
    Rules(f"{game}+{name}", game.path, (name,)) for game in GAMES for name in expansions_inside(game.path)
]
LOOSE_EXPANSIONS = list(_loose_expansions())
ALL_RULES = [*GAMES, *OWN_EXPANSIONS, *LOOSE_EXPANSIONS]
TABLES = [table for rules in ALL_RULES for table in rules.tables()]


def slow_if(is_slow, cases):
    """The cases as parameters, of which some are left to `make test-slow`."""
    return [pytest.param(case, marks=[pytest.mark.slow] * bool(is_slow(case)), id=str(case)) for case in cases]


def random_game(game, seed):
    """Yields the one state at each of its decisions, and at its end."""
    state, bot = game.start(seed), RandomBot(seed)
    while not state.over:
        yield state
        state.apply(bot.choose(state))
    yield state


def finished_game(game, seed):
    *_, state = random_game(game, seed)
    return state
