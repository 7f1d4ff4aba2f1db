"""Plays a failed game again, to save it with the move that fails."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Any

from rulewright.diagnostics import RulesError, Span
from rulewright.engine import playout, results
from rulewright.engine.faults import RULE_FAULTS
from rulewright.engine.invariants import InvariantWatch
from rulewright.engine.saves import write_save
from rulewright.engine.session import Session
from rulewright.lab.aggregates import Failure
from rulewright.lab.batches import CompiledPlan
from rulewright.lab.playing import are_random, finish
from rulewright.lint.deep.walk import Walk
from rulewright.packs.files import shown

_MOST_MOVES_OF_AN_ENDLESS_GAME = 2_000


def save_failure(compiled: CompiledPlan, version: int, failure: Failure, folder: Path) -> Path | None:
    """None if the game does not fail again, as with a bot that thinks by the clock."""
    if (session := _at_the_fault(compiled, version, failure)) is None:
        return None
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        message = f"This folder cannot be written: {error.strerror}."
        raise RulesError.at(Span.of_file(shown(folder)), "unwritable-file", message) from None
    name = f"{session.game.id}-seed-{failure.seed}" + (f"-rules-{version}" if version else "")
    write_save(session, path := folder / f"{name}.json")
    return path


def _at_the_fault(compiled: CompiledPlan, version: int, failure: Failure) -> Session | None:
    rules, game, code = compiled.plan.rules[version], compiled.games[version], failure.diagnostics[0].code
    try:
        session = rules.started(game, failure.seed)
    except RulesError:
        return rules.unstarted(game, failure.seed)
    watch, latest = InvariantWatch(session) if compiled.plan.checks else None, session.clone()

    def observe(position: Session) -> None:
        nonlocal latest
        latest = position.clone()
        if watch:
            watch(position)

    try:
        if are_random(failure.bots) and code != "invariant":
            answers: list[Any] = []
            with suppress(RulesError):
                playout.scouted(session, failure.seed, answers)
            with session.locating_faults():
                session.retrace(answers[:_MOST_MOVES_OF_AN_ENDLESS_GAME] if code == "endless" else answers, None)
            latest = session
        else:
            finish(session, failure.bots, failure.seed, observe)
            results.winners(session)
            return None
    except RulesError:
        pass
    return latest if code in ("invariant", "endless", "bot") else _with_failing_move(latest, failure)


def _with_failing_move(session: Session, failure: Failure) -> Session:
    """If no option fails, the fault lies in chance's next outcome or in the question itself, and a replay meets it."""
    with suppress(RulesError, *RULE_FAULTS):
        if not session.is_over and not session.waits_for_chance:
            session.is_asked()
            for option in session.legal:
                walk = Walk(session.clone())
                walk.answer(option)
                if walk.fault and walk.fault.span == failure.diagnostics[0].span:
                    return walk.session
    return session
