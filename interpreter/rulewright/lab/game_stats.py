"""What a finished game's result does not tell: its length, its cards and actions, and who led when."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from rulewright.diagnostics import RulesError
from rulewright.engine import Game, State
from rulewright.engine.observation import PieceHandle
from rulewright.model.choices import DONE
from rulewright.values.play_counts import PlayCounts

STAGES = 10
"""The scores are read after each tenth of a game's choices."""

BranchKey = tuple[str, int, str]
"""An option of a `choose one of`: the file and line of the choice, and the option's id."""


@dataclass
class GameStats:
    allegiances: Sequence[int] = ()
    turns: int = 0
    choices: int = 0
    """Those of the players, also where there was only one option."""
    taken: dict[tuple[int, str], int] = field(default_factory=dict)
    """By seat and card: how many choices had been made when that player first took it."""
    picks: dict[tuple[int, str], int] = field(default_factory=dict)
    is_detailed: bool = False
    """If not, the rest is empty."""
    offered: set[tuple[int, str]] = field(default_factory=set)
    offers: Counter[str] = field(default_factory=Counter)
    """The choices in which each card was a legal option."""
    actions: Counter[tuple[int, str | BranchKey]] = field(default_factory=Counter)
    menu: set[str] = field(default_factory=set)
    """The actions that were ever on a player's list, whether or not they could be done."""
    standings: list[list[int] | None] = field(default_factory=list)
    """The scores after each stage; none where they cannot be worked out yet."""

    @property
    def leaders(self) -> list[int | None]:
        """After each stage, the first seat of the side that alone had the best score."""
        return [self._leader(scores or []) for scores in self.standings]

    def _leader(self, scores: list[int]) -> int | None:
        by_side = dict(zip(self.allegiances, scores, strict=False))
        best = [side for side, score in by_side.items() if score == max(scores)]
        return best[0] if len(best) == 1 < len(by_side) else None

    @property
    def lead_changes(self) -> int:
        leaders = [seat for seat in self.leaders if seat is not None]
        return sum(before != after for before, after in pairwise(leaders))


@lru_cache(maxsize=8)
def picked_is_taken(game: Game) -> dict[PieceHandle, str]:
    """The pieces that a player takes by picking them, with their ids. The others are nobody's at first and could be a
    player's, and one of those may be picked to be thrown away."""
    table = game.blank().observe(0)
    zones = (table.place(place).zone for place in table.places() if table.zone_owner(place) is not None)
    kinds = {zone.holds for zone in zones if zone}
    ownable = {piece for kind in kinds for piece in table.pieces(kind) if table.owner(piece) is None}
    return {piece: table.piece_id(piece) for piece in table.pieces() if piece not in ownable}


def stats_of(game: Game, state: State, counts: PlayCounts, is_detailed: bool) -> GameStats:
    """For a finished game, which this rewinds."""
    taken, cards = counts.taken, picked_is_taken(game)
    for (seat, piece), when in counts.first_picks.items():
        if piece in cards:
            taken[seat, cards[piece]] = min(when, taken.get((seat, cards[piece]), when))
    stats = GameStats(game.model.allegiances, counts.turns, len(counts.choices), taken, counts.picks, is_detailed)
    if not is_detailed:
        return stats
    stats.offered, stats.menu = set(counts.offers), counts.menu - {DONE}
    for (_, card), count in counts.offers.items():
        stats.offers[card] += count
    stats.actions.update({key: count for key, count in counts.actions.items() if key[1] != DONE})
    for (seat, span, option), count in counts.branches.items():
        if span and option != DONE:
            stats.actions[seat, (span.file.name, span.line, option)] += count
    stats.standings = _standings(state, counts.choices) if game.model.scoring.lines else []
    return stats


def _standings(state: State, choices: Sequence[int]) -> list[list[int] | None]:
    """Each stage ends with the step that makes its last choice."""
    found: list[list[int] | None] = []
    for stage in range(STAGES, 0, -1):
        if stage < STAGES:
            made = len(choices) * stage // STAGES
            state.rewind(choices[made - 1] + 1 if made else 0)
        try:
            found.append(state.scores)
        except RulesError:
            found.append(None)
    return found[::-1]
