"""Plays one game of a plan."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from rulewright.bots import Player
from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.engine import results
from rulewright.engine.game import Game
from rulewright.engine.invariants import InvariantWatch
from rulewright.engine.playout import play_out
from rulewright.engine.session import Session
from rulewright.engine.state import State
from rulewright.lab.plan import Plan, RuleVariant
from rulewright.lab.watching import Story, story_of
from rulewright.chance import mix
from rulewright.runtime.frames import PLAYER

WHOLE = 27_720
"""One win. Any number of players can share it exactly, so all sums are whole numbers, whose order does not matter."""

Observer = Callable[[Session], None]


@dataclass(slots=True)
class Outcome:
    number: int
    seed: int
    bots: tuple[str, ...]
    scores: Sequence[int] = ()
    lines: dict[str, list[int]] = field(default_factory=dict)
    winners: Sequence[int] = ()
    story: Story | None = None
    fault: Sequence[Diagnostic] = ()

    def share(self, seat: int) -> int:
        return WHOLE // len(self.winners) if seat in self.winners else 0

    @property
    def margin(self) -> int:
        """From the best score to the next."""
        ranked = sorted(self.scores)
        return ranked[-1] - ranked[-2] if len(ranked) > 1 else 0


def are_random(bots: Sequence[str]) -> bool:
    return all(name == "random" for name in bots)


def play(plan: Plan, rules: RuleVariant, game: Game, number: int, heed: Callable[[], None] | None = None) -> Outcome:
    """`heed` is called before each decision of a bot that thinks, and may raise to stop the game."""
    seed, bots = plan.seed_of(number), plan.bots_of(number)
    try:
        session = rules.started(game, seed)
        finish(session, bots, seed, InvariantWatch(session) if plan.checks else None, heed)
        winners, lines = results.winners(session), results.breakdown(session)
        scores = [*map(sum, zip(*lines.values(), strict=True))] or results.scores(session)
        story = story_of(session, plan.followed) if plan.watches else None
    except RulesError as error:
        return Outcome(number, seed, bots, fault=error.diagnostics)
    return Outcome(number, seed, bots, scores, lines, winners, story)


def finish(
    session: Session, bots: Sequence[str], seed: int, observer: Observer | None, heed: Callable[[], None] | None = None
) -> None:
    if are_random(bots):
        play_out(session, seed, observer)
    else:
        state, players = State(session), [Player(name, mix(seed, seat)) for seat, name in enumerate(bots)]
        while not state.over:
            if heed:
                heed()
            if observer:
                observer(session)
            state.apply(players[session.frame[PLAYER]].choose(state))
    if observer:
        observer(session)
