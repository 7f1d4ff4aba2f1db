"""What a finished game's result does not tell: its length, its cards and actions, and who led when."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise

from rulewright.diagnostics import RulesError
from rulewright.engine import Game, PlayCounts, State
from rulewright.engine.observation import PieceHandle
from rulewright.model.choices import DONE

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
    hands: Sequence[dict[str, dict[str, int]]] = ()
    """By seat, kind and card: how many choices had been made when that player first took it."""
    used: Collection[str] = ()
    """The cards that anyone picked or took."""
    is_detailed: bool = False
    """If not, the rest is empty."""
    picks: dict[tuple[int, str], int] = field(default_factory=dict)
    offers: dict[tuple[int, str], int] = field(default_factory=dict)
    """By seat and card, the choices in which it was a legal option."""
    actions: dict[tuple[int, str | BranchKey], int] = field(default_factory=dict)
    menu: set[str] = field(default_factory=set)
    """The actions that were ever on a player's list, whether or not they could be done."""
    standings: list[list[int] | None] = field(default_factory=list)
    """The scores after each stage; none where they cannot be worked out yet."""

    @cached_property
    def taken(self) -> dict[tuple[int, str], int]:
        """The `hands`, by seat and card."""
        kinds = ((seat, cards) for seat, hand in enumerate(self.hands) for cards in hand.values())
        return {(seat, card): when for seat, cards in kinds for card, when in cards.items()}

    @cached_property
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


@lru_cache(maxsize=8)
def _cards_by_piece(game: Game) -> tuple[tuple[str, str, bool], ...]:
    table, picked = game.blank().observe(0), picked_is_taken(game)
    cards = {piece: game.model.components[table.piece_id(piece)] for piece in table.pieces()}
    return tuple((card.kind.id, card.id, piece in picked) for piece, card in cards.items())


def new_counts(game: Game) -> PlayCounts:
    return PlayCounts(game.players, _cards_by_piece(game))


def stats_of(game: Game, state: State, counts: PlayCounts, is_detailed: bool) -> GameStats:
    """For a finished game, which this rewinds."""
    stats = GameStats(game.model.allegiances, counts.turns, counts.choices, counts.hands(), counts.used(), is_detailed)
    if not is_detailed:
        return stats
    stats.picks, stats.offers, stats.menu = counts.picks(), counts.offers, counts.menu - {DONE}
    stats.actions = {key: count for key, count in counts.actions.items() if key[1] != DONE}
    for (seat, span, option), count in counts.branches.items():
        if span and option != DONE:
            key = seat, (span.file.name, span.line, option)
            stats.actions[key] = stats.actions.get(key, 0) + count
    stats.standings = _standings(state, counts) if game.model.scoring.lines else []
    return stats


def _standings(state: State, counts: PlayCounts) -> list[list[int] | None]:
    """Each stage ends with the step that makes its last choice."""
    found: list[list[int] | None] = []
    for stage in range(STAGES, 0, -1):
        if stage < STAGES:
            made = counts.choices * stage // STAGES
            state.rewind(counts.steps_before(made - 1) + 1 if made else 0)
        try:
            found.append(state.scores)
        except RulesError:
            found.append(None)
    return found[::-1]
