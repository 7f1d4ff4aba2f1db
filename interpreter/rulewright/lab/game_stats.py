"""What a finished game's result does not tell: its length, its cards and actions, and who led when.

It is read from the game's events afterwards, so it works for any bots and changes no game.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from rulewright.diagnostics import RulesError
from rulewright.engine import Game, State, own_options
from rulewright.engine.events import Answered, Moved, OwnerChanged, TurnChanged
from rulewright.engine.observation import Observation, PieceHandle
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
    taken: dict[tuple[int, str], int] = field(default_factory=dict)
    """By seat and card: how far the game had gone when that player first took it, in hundredths."""
    offered: set[tuple[int, str]] = field(default_factory=set)
    offers: Counter[str] = field(default_factory=Counter)
    """The choices in which each card was a legal option."""
    picks: Counter[tuple[int, str]] = field(default_factory=Counter)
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


def _ownable(table: Observation) -> frozenset[PieceHandle]:
    """The pieces that are nobody's at first and could be a player's. Picking one is not yet taking it, for it may be
    picked to be thrown away."""
    zones = (table.place(place).zone for place in table.places() if table.zone_owner(place) is not None)
    kinds = {zone.holds for zone in zones if zone}
    return frozenset(piece for kind in kinds for piece in table.pieces(kind) if table.owner(piece) is None)


class StatsCollector:
    """With `followed`, offers are counted only for those cards, since finding the legal options is slow."""

    def __init__(self, game: Game, state: State, followed: Collection[str] | None) -> None:
        self.state, self.followed, self.players = state, followed, game.players
        self.initial = game.blank().observe(0)
        self.ownable = _ownable(self.initial)
        self.stats = GameStats(game.model.allegiances, choices=sum(map(self.is_a_players, state.answers())))
        self.stages = STAGES if game.model.scoring.lines else 0
        self.choices_made = 0

    def collect(self) -> GameStats:
        initial = self.initial
        for event, past in self.state.replay():
            # What goes back to where it started, as between the games of a campaign, is not taken.
            match event:
                case Answered():
                    self.note_standings(past)
                    if self.is_a_players(event):
                        self.choices_made += 1
                        self.note_choice(past, event)
                case Moved() if event.target not in (event.source, initial.place_of(event.piece)):
                    self.note_taken(past, initial.zone_owner(event.target), event.piece)
                case OwnerChanged() if event.after not in (event.before, initial.owner(event.piece)):
                    self.note_taken(past, event.after, event.piece)
                case TurnChanged(before=None) if event.after is not None:
                    self.stats.turns += 1
        self.note_standings(self.state)
        return self.stats

    def is_a_players(self, answered: Answered) -> bool:
        return not answered.is_chance and answered.question.seat < self.players

    def note_standings(self, past: State) -> None:
        """Read the scores for each stage that the choices made so far have completed."""
        standings, choices = self.stats.standings, self.stats.choices
        while len(standings) < self.stages and self.choices_made >= choices * (len(standings) + 1) // STAGES:
            try:
                standings.append(past.scores)
            except RulesError:
                standings.append(None)

    def note_taken(self, past: State, seat: int | None, piece: PieceHandle) -> None:
        if seat is not None and seat < self.players:
            when = 100 * self.choices_made // max(self.stats.choices, 1)
            self.stats.taken.setdefault((seat, past.observe(0).piece_id(piece)), when)

    def note_choice(self, past: State, answered: Answered) -> None:
        stats, question, answer = self.stats, answered.question, answered.answer
        seat, form = question.seat, question.form
        if self.followed is None and (form == "action" or past.rules.model.any_time):
            stats.menu.update({*filter(None, map(answered.as_given[0].action_in, past.candidates()))} - {DONE})
        if form == "piece":
            offered = self.cards_on_offer(past, answer)
            stats.offers.update(offered)
            stats.offered.update((seat, card) for card in offered)
            if answer is not None:
                stats.picks[seat, past.observe(0).piece_id(answer)] += 1
                if answer not in self.ownable:
                    self.note_taken(past, seat, answer)
        elif form == "action" and self.followed is None and answer[0] != DONE:
            stats.actions[seat, answer[0]] += 1
        elif form == "branch" and answer not in (None, DONE) and (span := question.span):
            stats.actions[seat, (span.file.name, span.line, answer)] += 1

    def cards_on_offer(self, past: State, picked: PieceHandle | None) -> set[str]:
        table, offered = past.observe(0), set()
        # A playout never tried the other options, so a fault in one of them is no fault of this game.
        with suppress(RulesError):
            for piece in (picked, *own_options(past.candidates())):
                if piece is None or (card := table.piece_id(piece)) in offered:
                    continue
                if (self.followed is None or card in self.followed) and (piece == picked or past.is_legal(piece)):
                    offered.add(card)
        return offered
