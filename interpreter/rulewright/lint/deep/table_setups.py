"""The ways to set a game up: with which expansions, and for how many players."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from rulewright.diagnostics import RulesError, listed, plural
from rulewright.engine import Game
from rulewright.model.checked_rules import Staging
from rulewright.packs.expansions import Expansion
from rulewright.packs.finder import sources_inside
from rulewright.packs.pack import RuleSources, valid_pack
from rulewright.packs.sources import PackText


@dataclass(frozen=True)
class TableSetup:
    sources: RuleSources
    players: int
    expansions: tuple[str, ...]

    def game(self) -> Game:
        return Game(self.sources, self.players, Staging(counts_abilities=True)).compiled()

    def __str__(self) -> str:
        return plural(self.players, "player") + (f" with {listed(self.expansions)}" if self.expansions else "")


def tables_of(sources: RuleSources, players: int | None = None) -> list[TableSetup]:
    """Fewest expansions first. Those that do not go together are left out, since the static checks report them."""
    whole = valid_pack(sources)
    tables: list[TableSetup] = []
    for expansions in _expansion_sets(sources):
        try:
            pack = valid_pack(replace(sources, expansions=expansions))
        except RulesError:
            continue
        names = tuple(expansion.id for expansion in pack.expansions)
        tables += [TableSetup(pack.sources, count, names) for count in pack.player_counts if players in (None, count)]
    if not tables:
        raise whole.wrong_player_count(players)
    return tables


def _expansion_sets(sources: RuleSources) -> list[tuple[PackText, ...]]:
    """The sources as they are, and each expansion and each pair, with those that they require."""
    if sources.expansions:
        singles = [tuple(_with_required(text, sources.expansions)) for text in sources.expansions]
    else:
        singles = [expanded.expansions for expanded in sources_inside(sources)]
    pairs = [first + second for first, second in combinations(singles, 2)]
    distinct = {frozenset(texts): tuple(dict.fromkeys(texts)) for texts in (sources.expansions, *singles, *pairs)}
    return sorted(distinct.values(), key=len)


def _with_required(text: PackText, given: tuple[PackText, ...]) -> Iterator[PackText]:
    yield text
    required = Expansion.read(text).requires
    for other in given:
        if Expansion.read(other).id in required:
            yield from _with_required(other, given)
