"""Plays the pairs of games that show what cards are worth to one seat.

Each seed has one game as the bots would play it. For each card, a pair branches off from that game:

- At the first decision at which the seat can take the card or leave it, one game takes it, and in the other the seat
  never takes it while it has another option.
- Where the seat is first dealt the card, the other game deals it another in its place.

The first game serves as one of the pair wherever it did just that, so most cards cost one more game, or part of one.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal

from rulewright.chance import Dice
from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.engine import Answer, State
from rulewright.lab.aggregates import Moments, Tally, Totals
from rulewright.lab.plan import Plan
from rulewright.lab.playing import WIN_UNITS, CancelCheck, GameResult, finish, result_of
from rulewright.lab.redealing import Arrival, Redealer
from rulewright.lab.taking import Offer, holder_of, named_by

Way = Literal["chosen", "dealt"]
WAYS: tuple[Way, ...] = ("chosen", "dealt")
Experiment = tuple[str, Way]
"""A card, and the way in which the seat comes by it."""

_RANDOM_STREAM, _DEAL_STREAM = 11, 12


@dataclass
class Gains(Totals):
    """Over the pairs of one experiment, the game with the card less the game without, times `WIN_UNITS`."""

    wins: Moments = field(default_factory=Moments)
    points: Moments = field(default_factory=Moments)
    copies: int = 0
    """How many more copies of a chosen card the seat ended with."""
    wanted: int = 0
    """The pairs in which the bot took the card of its own accord, at once or later."""
    forced: int = 0
    """The pairs in which the seat that was to do without it was later left no other option."""

    @property
    def copies_a_pair(self) -> float:
        """What the gains are divided by, so that a card that is bought six times does not look six times as good."""
        return max(self.copies / self.wins.count, 1)


@dataclass
class Evidence(Totals):
    tally: Tally = field(default_factory=Tally)
    """Of the games from which the pairs branch off."""
    gains: defaultdict[Experiment, Gains] = field(default_factory=lambda: defaultdict(Gains))
    branches: int = 0
    upsets: int = 0
    """The games and branches that a side won without the best score."""
    errors: int = 0
    fault: Sequence[Diagnostic] = ()
    """The branches in which the rules went wrong, and the first such fault."""


def experiment(plan: Plan, wanted: Collection[Experiment], numbers: range, check_cancelled: CancelCheck) -> Evidence:
    found = Evidence()
    for number in numbers:
        _Seed(plan, number, wanted, found, check_cancelled).play()
    return found


class _Bots:
    """Those of one game."""

    def __init__(self, plan: Plan, seed: int) -> None:
        self._dice, self._players = Dice(seed, _RANDOM_STREAM), plan.players_of(plan.rules[0], plan.bots, seed)

    def choose(self, state: State, among: Sequence[Answer] = ()) -> Answer:
        """One of those options, or of all."""
        if (player := self._players[state.chooser or 0]).name != "random":
            return player.answer(state, among)
        options = among or state.legal()
        return options[self._dice.below(len(options))]


class _Seed:
    def __init__(
        self, plan: Plan, number: int, wanted: Collection[Experiment], found: Evidence, check_cancelled: CancelCheck
    ) -> None:
        self.plan, self.number, self.found, self.check_cancelled = plan, number, found, check_cancelled
        self.seed, self.seat, self.rules = plan.seed_of(number), number % plan.players, plan.rules[0]
        self.holder = holder_of(self.rules.game, self.seat)
        self.chosen, self.dealt = ({card for card, how in wanted if how == way} for way in WAYS)
        self.offered: dict[str, tuple[State, list[Answer]] | None] = {}
        """Where each card was first on offer, with the options that take it; None if the bot took it there."""
        self.taken: dict[str, State] = {}
        """Where the bot first took it."""
        self.arrivals: dict[str, Arrival] = {}

    def play(self) -> None:
        try:
            state = self._play_freely()
            own = self._result(state)
        except RulesError as error:
            own = GameResult(self.number, self.seed, self.plan.bots, fault=error.diagnostics)
        self.found.tally.record([own], self.rules.model)
        if own.fault:
            return
        redealer = Redealer(state, self.holder, Dice(self.seed, _DEAL_STREAM))
        for card, way in (*((card, WAYS[0]) for card in self.offered), *((card, WAYS[1]) for card in self.arrivals)):
            try:
                if way == "chosen":
                    self._take_or_leave(card, state, own)
                elif twin := redealer.without(self.arrivals[card]):
                    self._record((card, way), own, self._finished(twin))
            except RulesError as error:
                self.found.errors, self.found.fault = self.found.errors + 1, self.found.fault or error.diagnostics

    def _play_freely(self) -> State:
        state, bots = self.rules.started(self.seed), _Bots(self.plan, self.seed)
        held, since = self.holder.at_first, -1
        while True:
            if self.dealt:
                before, held = held, self.holder.held(state)
                for piece in sorted(held - before):
                    if (card := self.holder.cards[piece]) in self.dealt:
                        self.arrivals.setdefault(card, Arrival(piece, since, state.length))
            if state.over:
                return state
            answer, since = self._answer(state, bots), state.length
            if state.chooser == self.seat and self.chosen:
                self._note_offers(state, answer)
            state.play(answer)

    def _note_offers(self, state: State, answer: Answer) -> None:
        offer = Offer(state, self.holder)
        cards = set[str]().union(*map(offer.taken_by, offer.options)) & self.chosen
        for card in sorted(cards - self.taken.keys()):
            is_taken = card in offer.taken_by(answer)
            if (is_taken or card not in self.offered) and len(options := offer.options_for(card)) < len(offer.options):
                self.offered.setdefault(card, None if is_taken else (state.clone(), options))
                if is_taken:
                    self.taken[card] = state.clone()

    def _take_or_leave(self, card: str, end: State, own: GameResult) -> None:
        having, lacking, is_forced = (end, own), (end, own), False
        if first := self.offered[card]:
            state, options = first
            state.play(_Bots(self.plan, self.seed).choose(state, options))
            having = state, self._finished(state)
        if card in self.taken:
            is_forced = self._play_without(state := self.taken[card], card)
            lacking = state, self._finished(state)
        gains = self._record((card, "chosen"), having[1], lacking[1])
        gains.copies += self.holder.copies(having[0], card) - self.holder.copies(lacking[0], card)
        gains.wanted, gains.forced = gains.wanted + (card in self.taken), gains.forced + is_forced

    def _play_without(self, state: State, card: str) -> bool:
        """True if the seat had to take it all the same."""
        bots, is_forced = _Bots(self.plan, self.seed), False
        table, pieces = state.observe(0), set(self.holder.pieces[card])
        while question := state.question:
            answer, length = self._answer(state, bots), state.length
            if state.chooser != self.seat:
                state.play(answer)
                continue
            if pieces.isdisjoint(named_by(answer, question.form, table)):  # then just playing it is the quickest test
                before = self.holder.held(state, pieces)
                state.play(answer)
                if self.holder.held(state, pieces) <= before:
                    continue
                state.rewind(length)
            if card in (offer := Offer(state, self.holder)).taken_by(answer):
                others = [option for option in offer.options if card not in offer.taken_by(option)]
                answer, is_forced = (bots.choose(state, others), is_forced) if others else (answer, True)
            state.play(answer)
        return is_forced

    def _answer(self, state: State, bots: _Bots) -> Answer:
        if self.check_cancelled:
            self.check_cancelled()
        return bots.choose(state)

    def _finished(self, state: State) -> GameResult:
        finish(state, self.plan, self.rules, self.plan.bots, self.seed, self.check_cancelled)
        self.found.branches += 1
        return self._result(state)

    def _result(self, state: State) -> GameResult:
        result = result_of(state, self.number, self.seed, self.plan.bots)
        self.found.upsets += any(result.lead(seat) < 0 for seat in result.winners) and result.has_opponents
        return result

    def _record(self, experiment: Experiment, having: GameResult, lacking: GameResult) -> Gains:
        gains = self.found.gains[experiment]
        gains.wins.record(having.share(self.seat) - lacking.share(self.seat))
        gains.points.record(WIN_UNITS * (having.lead(self.seat) - lacking.lead(self.seat)))
        return gains
