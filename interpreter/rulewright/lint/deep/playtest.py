"""Plays the games of one table. The result is plain data, and depends on nothing but the table and the seed."""

from dataclasses import dataclass, field
from typing import Self

from rulewright.chance import Dice, mix
from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.engine import Answer
from rulewright.lint.deep import endless
from rulewright.lint.deep.kinds import endless_game
from rulewright.lint.deep.loop_search import LoopSearch
from rulewright.lint.deep.playthrough import Playthrough
from rulewright.lint.deep.reach import AbilityKey, ReachTracker, Unreached
from rulewright.lint.deep.steering import Explorer
from rulewright.lint.deep.table_setups import TableSetup

_CHOICES_PER_TABLE = 12_000
_FEWEST_GAMES, _MOST_GAMES = 10, 200
_STEERING_STREAM = 11

FaultKey = tuple[str, str, int, str]


def fault_key(found: Diagnostic) -> FaultKey:
    """Equal for two reports of one fault. It has the line's text, since an invariant from `--set` has no number."""
    return found.code, found.file, found.span.line, found.span.source_line


@dataclass(frozen=True)
class FoundFault:
    """A fault, with the seed and the answers that lead to it."""

    diagnostic: Diagnostic
    table: TableSetup
    seed: int
    answers: tuple[Answer, ...]
    length: int
    lap: tuple[Answer, ...] = ()
    """For a free loop, the answers of one lap from there."""


@dataclass
class PlaytestResult:
    faults: dict[FaultKey, FoundFault] = field(default_factory=dict)
    unreached: dict[AbilityKey, Unreached] = field(default_factory=dict)
    reached: set[AbilityKey] = field(default_factory=set)
    errors: list[Diagnostic] = field(default_factory=list)
    """Why a table could not be set up."""
    is_cut_short: bool = False
    """Whether a game stopped at a fault, so that its later actions and abilities could not be reached."""

    def note(self, fault: FoundFault) -> None:
        """Keep the shortest game for each fault, at the table with the fewest expansions."""
        key = fault_key(fault.diagnostic)
        known = self.faults.setdefault(key, fault)
        if (len(fault.table.expansions), fault.length) < (len(known.table.expansions), known.length):
            self.faults[key] = fault

    def add(self, other: Self) -> None:
        for fault in other.faults.values():
            self.note(fault)
        for key, unreached in other.unreached.items():
            if self.unreached.setdefault(key, unreached) is not unreached:
                self.unreached[key].add(unreached)
        self.reached |= other.reached
        self.errors += other.errors
        self.is_cut_short |= other.is_cut_short


def playtest(table: TableSetup, games: int | None, seed: int) -> PlaytestResult:
    """With no number of `games`, a short game is played more often than a long one."""
    try:
        game = table.game()
    except RulesError as error:
        return PlaytestResult(errors=error.diagnostics, is_cut_short=True)
    explorer, reach, search = Explorer(), ReachTracker(game.model), LoopSearch()
    result, choices = PlaytestResult(unreached=reach.unreached, reached=reach.reached), 0

    def note(found: Diagnostic, play: Playthrough, lap: tuple[Answer, ...] = ()) -> None:
        answers = tuple(move.answer for move in play.moves_since(0))
        result.note(FoundFault(found, table, play.state.seed, answers, play.length, lap))

    for number in range(games or _MOST_GAMES):
        play = Playthrough.begun(game, mix(seed, number) >> 32, reach.at_choice)
        dice, wanted = Dice(play.state.seed, _STEERING_STREAM), reach.wanted
        is_long = is_endless = False
        while play.is_asking and not is_endless:
            search.at_decision(play, dice)
            play.answer(explorer.pick(play.state, dice, number, wanted))
            if play.is_asking and play.length > endless.LONG and not is_long:
                is_long, is_endless = True, endless.outlasts(play.state)
            if play.length > endless.GIVING_UP:
                break
        reach.after_game(play.state)
        for ended in (play, *search.faulty):
            if ended.fault:
                note(ended.fault, ended)
        search.faulty.clear()
        if is_endless:
            note(endless.diagnostic(play.state), play)
        result.is_cut_short |= is_endless or play.fault is not None
        choices += play.length
        is_enough = games is None and number + 1 >= _FEWEST_GAMES and choices >= _CHOICES_PER_TABLE
        # Confirming that a game is endless is slow, and one is enough.
        if is_enough or is_endless or (play.fault and play.fault.code == endless_game.CODE):
            break
    for loop in search.found:
        note(loop.diagnostic, loop.start, tuple(move.answer for move in loop.lap))
    return result
