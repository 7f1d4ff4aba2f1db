"""Which actions were offered and which abilities fired, and what stood in the way of the others."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from rulewright.diagnostics import Diagnostic, RulesError, Severity, Span, plural
from rulewright.engine.faults import RULE_FAULTS
from rulewright.engine.game import Game
from rulewright.engine.runner import Obstacle
from rulewright.engine.session import Session
from rulewright.lint.deep.kinds import never_fired, never_offered
from rulewright.model.declarations import Ability, Component
from rulewright.packs.pack import RuleSources
from rulewright.runtime.frames import CHOICE, POINT
from rulewright.scenarios.runner import ScenarioRun
from rulewright.scenarios.suite import suites_of

Key = tuple[str, str]
"""An id and its file, since two expansions may each have something of the same id."""

_GAMES_FOR_A_WARNING = 20
_REFUSALS_EXPLAINED = 300


@dataclass
class Unseen:
    """An action or ability that has not been reached."""

    name: str
    span: Span
    is_action: bool
    games: int = 0
    games_refused: int = 0
    refusals: Counter[Span] = field(default_factory=Counter)
    reasons: dict[Span, str] = field(default_factory=dict)

    def refuse(self, span: Span, reason: str, times: int = 1) -> None:
        if times:
            self.refusals[span] += times
            self.reasons.setdefault(span, reason)

    def add(self, other: Unseen) -> None:
        self.games += other.games
        self.games_refused += other.games_refused
        for span, times in other.refusals.items():
            self.refuse(span, other.reasons[span], times)

    def diagnostic(self) -> Diagnostic:
        code, verb = (never_offered.CODE, "was never offered") if self.is_action else (never_fired.CODE, "never fired")
        message = f"`{self.name}` {verb} in {plural(self.games, 'game')}, nor in any scenario."
        hint = "If it is only hard to reach, write a scenario that reaches it."
        severity: Severity = "warning" if self.games_refused >= _GAMES_FOR_A_WARNING else "note"
        if not self.refusals:
            why = "No choice listed it." if self.is_action else "Its event never came while it was active."
            return Diagnostic(code, f"{message} {why}", self.span, hint, severity)
        ((span, _),) = self.refusals.most_common(1)
        message += f" It came up in {self.games_refused:,} of them, and was refused each time."
        hint = f"{self.reasons[span]} {hint}"
        return Diagnostic(code, message, self.span, hint, severity, (("refused most often by", span),))


def _key(ability: Ability) -> Key:
    return ability.full_id, ability.span.file.name


def _obstacle(session: Session, option: object) -> Obstacle | None:
    try:
        return session.runner.why_not(session.frame, option)
    except RULE_FAULTS:  # in the wording of a reason, which play itself never works out
        return None


class Reach:
    """Looks on at the games of one table."""

    def __init__(self, game: Game) -> None:
        model = game.model
        # A fallback is a safety net, and none the worse for never being needed.
        actions = [offer.ability for offer in model.offers if not offer.is_fallback]
        hooks = [hook.ability for event in model.events.values() for hook in event.hooks]
        self._waiting = {ability.full_id: ability for ability in (*actions, *hooks)}
        self.unseen = {_key(one): Unseen(one.full_id, one.span, one in actions) for one in self._waiting.values()}
        self.reached: set[Key] = set()
        self._refused: set[Key] = set()

    @property
    def wanted(self) -> set[Component]:
        return {ability.component for ability in self._waiting.values() if ability.component}

    def at_choice(self, session: Session) -> None:
        frame = session.frame
        if frame[POINT].question.form != "action":
            return
        for name, _ in session.legal:
            self.note_reached(name)
        for option in session.runner.candidates(frame) if self._waiting else ():
            if ability := self._waiting.get(option[0]):
                unseen = self.unseen[_key(ability)]
                if _key(ability) not in self._refused or unseen.refusals.total() < _REFUSALS_EXPLAINED:
                    self._refused.add(_key(ability))
                    if (obstacle := _obstacle(session, option)) and obstacle.span:
                        unseen.refuse(obstacle.span, f"For example: {session.sight(None).message(obstacle.reason)}")

    def after_game(self, session: Session) -> None:
        counts = session.runner.abilities
        for name, ability in list(self._waiting.items()):
            node, unseen = ability.node, self.unseen[_key(ability)]
            met, applied = counts.get((name, "met"), 0), counts.get((name, "applied"), 0)
            # The others do their work by applying: a `before` that forbids its event never runs for real.
            if (name, "ran") in counts or (applied and not node.entries.keys() & {"instead", "after"}):
                self.note_reached(name)
                continue
            if guard := node.get("when") or node.get("limit"):
                unseen.refuse(guard.where, "That line never allowed it.", met - applied)
            if effect := node.get("do"):
                unseen.refuse(effect.where, "Its effect could not be done, or was declined.", applied)
            unseen.games += 1
            unseen.games_refused += bool(met) or _key(ability) in self._refused
        self._refused.clear()

    def note_reached(self, name: str) -> None:
        if ability := self._waiting.pop(name, None):
            self.reached.add(_key(ability))
            del self.unseen[_key(ability)]


def reached_by_scenarios(sources: RuleSources) -> Iterator[set[Key]]:
    """What each scenario reaches. One that fails still shows what it got to; reporting it is the job of `test`."""
    for suite in suites_of(sources, records_lines=True):
        for scenario in suite.scenarios:
            with suppress(RulesError):
                performance = ScenarioRun(suite.game_for(scenario), scenario)
                with suppress(RulesError):
                    performance.play()
                    performance.check_ending()
                yield _reached_in(performance.session)


def _reached_in(session: Session) -> set[Key]:
    reach, past = Reach(session.game), session.clone()
    past.runner.journal = session.runner.journal.copy()
    past.runner.roll_back(0)
    reach.after_game(session)
    with past.locating_faults():
        while True:
            point = past.frame[POINT]
            if point.waits_for == CHOICE and point.question.form == "action":
                for name, _ in past.runner.legal(past.frame):
                    reach.note_reached(name)
            if past.last.previous is None:
                return reach.reached
            past.take_back()
