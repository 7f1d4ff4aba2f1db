"""Goes over a finished game, for what its result does not tell.

It walks backwards through the journal, which is the same for every bot and needs no second game.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any
from weakref import WeakKeyDictionary

from rulewright.compiler.layout import Layout
from rulewright.diagnostics import RulesError
from rulewright.engine import results
from rulewright.engine.session import Session, Step
from rulewright.model.choices import DONE
from rulewright.runtime.frames import CHOICE, PLAYER, POINT, RISKY, span_of
from rulewright.runtime.world import TURN

STAGES = 10
"""The scores are read after each tenth of a game's choices."""

Branch = tuple[str, int, str]
"""An option of a `choose one of`: the file and line of the choice, and the option's id."""
_OWNABLE: WeakKeyDictionary[Layout, frozenset[int]] = WeakKeyDictionary()


@dataclass
class Story:
    turns: int = 0
    choices: int = 0
    """Those of the players, also where there was only one option."""
    taken: dict[tuple[int, str], int] = field(default_factory=dict)
    """By seat and card: how far the game had gone when that player first took it, in hundredths."""
    offered: set[tuple[int, str]] = field(default_factory=set)
    offers: Counter[str] = field(default_factory=Counter)
    """The choices in which each card was a legal option."""
    picks: Counter[tuple[int, str]] = field(default_factory=Counter)
    actions: Counter[tuple[int, str | Branch]] = field(default_factory=Counter)
    menu: set[str] = field(default_factory=set)
    """The actions that were ever on a player's list, whether or not they could be done."""
    standings: list[list[int] | None] = field(default_factory=list)
    """The scores after each stage; none where they cannot be worked out yet."""

    @property
    def leaders(self) -> list[int | None]:
        """After each stage, who alone had the best score."""
        return [
            scores.index(max(scores)) if scores and len(scores) > 1 and scores.count(max(scores)) == 1 else None
            for scores in self.standings
        ]

    @property
    def lead_changes(self) -> int:
        leaders = [seat for seat in self.leaders if seat is not None]
        return sum(before != after for before, after in pairwise(leaders))


def story_of(session: Session, followed: Collection[str] | None) -> Story:
    """With `followed`, offers are counted only for those cards, since finding the legal options is slow."""
    return _Watcher(session.clone(), followed).watch(session.steps_since(0))


def _ownable(layout: Layout) -> frozenset[int]:
    """The pieces that are nobody's at first and could be a player's. Picking one is not yet taking it, for it may be
    picked to be thrown away."""
    world = layout.world
    accepted = {world.accepts[place] for place in layout.places if world.keeper[place] is not None}
    return frozenset(piece for pieces in accepted for piece in pieces if layout.pieces[piece].home is None)


class _Watcher:
    def __init__(self, past: Session, followed: Collection[str] | None) -> None:
        self.past, self.followed, self.story = past, followed, Story()
        self.layout, self.players = past.game._program.layout, past.game.players
        if self.layout not in _OWNABLE:
            _OWNABLE[self.layout] = _ownable(self.layout)
        self.ownable = _OWNABLE[self.layout]
        self.slots, self.world = past.runner.slots, past.runner.world

    def watch(self, steps: Sequence[Step]) -> Story:
        story, past = self.story, self.past
        story.choices = made = sum(map(self.is_a_players, steps))
        stages = STAGES if past.game.model.scoring.lines else 0
        for step in reversed(steps):
            is_choice = self.is_a_players(step)
            while stages and (is_choice or not step.number) and made <= story.choices * stages // STAGES:
                story.standings.append(self.standing())
                stages -= 1
            when = 100 * made // max(story.choices, 1)
            self.take_back(step, when)
            if is_choice:
                past.frame, made = step.frame, made - 1
                self.note_choice(step, when)
        story.standings.reverse()
        return story

    def is_a_players(self, step: Step) -> bool:
        return bool(step.frame[POINT].waits_for == CHOICE and step.frame[PLAYER] < self.players)

    def standing(self) -> list[int] | None:
        with suppress(RulesError):
            return results.scores(self.past)
        return None

    def card(self, piece: int) -> str:
        return self.layout.components[self.slots[self.world.design + piece]].id

    def take_back(self, step: Step, when: int) -> None:
        slots, world, initial = self.slots, self.world, self.layout.initial
        pieces = len(self.layout.pieces)
        places, owners = range(world.place, world.place + pieces), range(world.owner, world.owner + pieces)
        for slot, before in reversed(step.journal):
            after, slots[slot] = slots[slot], before
            if slot == TURN:
                self.story.turns += before is None and after is not None
            # What goes back to where it started, as between the games of a campaign, is not taken.
            elif slot in places and after not in (before, initial[slot]):
                self.note_taken(world.keeper[after], slot - world.place, when)
            elif slot in owners and after not in (before, initial[slot]):
                self.note_taken(after, slot - world.owner, when)

    def note_taken(self, seat: int | None, piece: int, when: int) -> None:
        if seat is not None and seat < self.players:
            self.story.taken[seat, self.card(piece)] = when

    def note_choice(self, step: Step, when: int) -> None:
        story, seat, form = self.story, step.frame[PLAYER], step.frame[POINT].question.form
        if form == "piece":
            offered = self.cards_on_offer(step)
            story.offers.update(offered)
            story.offered.update((seat, card) for card in offered)
            if step.answer is not None:
                story.picks[seat, self.card(step.answer)] += 1
                if step.answer not in self.ownable:
                    self.note_taken(seat, step.answer, when)
        elif form == "action" and self.followed is None:
            with self.past.reading() as runner:
                story.menu.update(name for name, _ in runner.candidates(step.frame) if name != DONE)
            if step.answer[0] != DONE:
                story.actions[seat, step.answer[0]] += 1
        elif form == "branch" and step.answer not in (None, DONE) and (span := span_of(step.frame)):
            story.actions[seat, (span.file.name, span.line, step.answer)] += 1

    def cards_on_offer(self, step: Step) -> set[str]:
        def is_wanted(piece: Any) -> bool:
            return piece is not None and (self.followed is None or self.card(piece) in self.followed)

        offered = set()
        # A playout never tried the other options, so a fault in one of them is no fault of this game.
        with suppress(RulesError), self.past.reading() as runner:
            for piece in filter(is_wanted, runner.candidates(step.frame)):
                if (card := self.card(piece)) not in offered:
                    if piece == step.answer or not step.frame[RISKY] or runner.can_finish(step.frame, piece):
                        offered.add(card)
        return offered | ({self.card(step.answer)} if is_wanted(step.answer) else set())
