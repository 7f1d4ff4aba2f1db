"""Plays the games of one table. The result is plain data, and depends on nothing but the table and the seed."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.lint.deep import endless
from rulewright.lint.deep.kinds import endless_game
from rulewright.lint.deep.loops import LoopSearch
from rulewright.lint.deep.reach import Key, Reach, Unseen
from rulewright.lint.deep.steering import Explorer
from rulewright.lint.deep.tables import Table
from rulewright.lint.deep.walk import Walk
from rulewright.chance import Dice, mix

_CHOICES_PER_TABLE = 12_000
_FEWEST_GAMES, _MOST_GAMES = 10, 200
_STEERING_STREAM = 11

Place = tuple[str, str, int, str]


def place_of(found: Diagnostic) -> Place:
    """What makes two faults the same. An invariant given by `--set` has no line of its own, hence the text."""
    return found.code, found.file, found.span.line, found.span.source_line


@dataclass(frozen=True)
class Sighting:
    """A fault, and how to get there again."""

    diagnostic: Diagnostic
    table: Table
    seed: int
    answers: tuple[Any, ...]
    length: int
    lap: tuple[Any, ...] = ()
    """For a free loop, the answers that go once round it from there."""


@dataclass
class Survey:
    sightings: dict[Place, Sighting] = field(default_factory=dict)
    unseen: dict[Key, Unseen] = field(default_factory=dict)
    reached: set[Key] = field(default_factory=set)
    errors: list[Diagnostic] = field(default_factory=list)
    """Why a table could not be set up."""
    is_cut_short: bool = False
    """Some game stopped at a fault, so what comes later in it had no chance to be seen."""

    def note(self, sighting: Sighting) -> None:
        """Keep the shortest game for each fault, at the plainest table that has it."""
        place = place_of(sighting.diagnostic)
        known = self.sightings.setdefault(place, sighting)
        if (len(sighting.table.expansions), sighting.length) < (len(known.table.expansions), known.length):
            self.sightings[place] = sighting

    def add(self, other: Survey) -> None:
        for sighting in other.sightings.values():
            self.note(sighting)
        for key, unseen in other.unseen.items():
            if self.unseen.setdefault(key, unseen) is not unseen:
                self.unseen[key].add(unseen)
        self.reached |= other.reached
        self.errors += other.errors
        self.is_cut_short |= other.is_cut_short


def survey(table: Table, games: int | None, seed: int) -> Survey:
    """With no number of `games`, a short game is played more often than a long one."""
    try:
        game = table.game()
    except RulesError as error:
        return Survey(errors=error.diagnostics, is_cut_short=True)
    explorer, reach, search = Explorer(), Reach(game), LoopSearch(game)
    result, choices = Survey(unseen=reach.unseen, reached=reach.reached), 0

    def note(found: Diagnostic, walk: Walk, lap: tuple[Any, ...] = ()) -> None:
        answers = tuple(move.answer for move in walk.moves_since(0))
        result.note(Sighting(found, table, walk.session.seed, answers, walk.length, lap))

    for number in range(games or _MOST_GAMES):
        walk = Walk.begun(game, mix(seed, number) >> 32, reach.at_choice)
        dice, wanted = Dice(walk.session.seed, _STEERING_STREAM), reach.wanted
        is_long = is_endless = False
        while walk.is_asking and not is_endless:
            search.look(walk, dice)
            walk.answer(explorer.pick(walk.session, dice, number, wanted))
            if walk.is_asking and walk.length > endless.LONG and not is_long:
                is_long, is_endless = True, endless.runs_on(walk.session)
            if walk.length > endless.GIVING_UP:
                break
        reach.after_game(walk.session)
        for ended in (walk, *search.faulty):
            if ended.fault:
                note(ended.fault, ended)
        search.faulty.clear()
        if is_endless:
            note(endless.diagnostic(walk.session), walk)
        result.is_cut_short |= is_endless or walk.fault is not None
        choices += walk.length
        is_enough = games is None and number + 1 >= _FEWEST_GAMES and choices >= _CHOICES_PER_TABLE
        # Each endless game takes long to tell, and one is enough.
        if is_enough or is_endless or (walk.fault and walk.fault.code == endless_game.CODE):
            break
    for loop in search.found:
        note(loop.diagnostic, loop.start, tuple(move.answer for move in loop.lap))
    return result
