"""Which actions were offered and which abilities fired, and what stood in the way of the others."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from rulewright.diagnostics import Diagnostic, RulesError, Severity, Span, plural
from rulewright.engine import State
from rulewright.lint.deep.kinds import never_fired, never_offered
from rulewright.lint.deep.playthrough import question_of
from rulewright.model.declarations import Ability, Component, Model
from rulewright.packs.pack import RuleSources
from rulewright.scenarios.runner import ScenarioRun
from rulewright.scenarios.suite import suites_of

AbilityKey = tuple[str, str]
"""An id and its file, since two expansions may each have something of the same id."""

_GAMES_FOR_A_WARNING = 20
_REFUSALS_EXPLAINED = 300


@dataclass
class Unreached:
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

    def add(self, other: Self) -> None:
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


def _key(ability: Ability) -> AbilityKey:
    return ability.full_id, ability.span.file.name


class ReachTracker:
    """Follows the games of one table, and keeps count for each action and ability until it is reached."""

    def __init__(self, model: Model) -> None:
        # A fallback action is a safety net, so it is fine if it is never needed.
        actions = [offer.ability for offer in model.offers if not offer.is_fallback]
        hooks = [hook.ability for event in model.events.values() for hook in event.hooks]
        self._waiting = {ability.full_id: ability for ability in (*actions, *hooks)}
        self.unreached = {_key(one): Unreached(one.full_id, one.span, one in actions) for one in self._waiting.values()}
        self.reached: set[AbilityKey] = set()
        self._refused: set[AbilityKey] = set()

    @property
    def wanted(self) -> set[Component]:
        """The cards with an ability that has not been reached."""
        return {ability.component for ability in self._waiting.values() if ability.component}

    def at_choice(self, state: State) -> None:
        question = question_of(state)
        if question.form != "action" and not state.rules.model.any_time:
            return
        for name in filter(None, map(question.action_in, state.legal())):
            self.note_offered(name)
        for option in state.candidates() if self._waiting else ():
            if ability := self._waiting.get(question.action_in(option) or ""):
                unreached = self.unreached[_key(ability)]
                if _key(ability) not in self._refused or unreached.refusals.total() < _REFUSALS_EXPLAINED:
                    self._refused.add(_key(ability))
                    # A fault in the wording of a reason is ignored, since play itself never evaluates that.
                    with suppress(RulesError):
                        if (refusal := state.refusal(option)) and refusal.span:
                            unreached.refuse(refusal.span, f"For example: {refusal.reason}")

    def after_game(self, state: State) -> None:
        counts = state.coverage.abilities
        for name, ability in list(self._waiting.items()):
            unreached = self.unreached[_key(ability)]
            met, applied = counts.get((name, "met"), 0), counts.get((name, "applied"), 0)
            # Only `instead` and `after` must run. A `before` that forbids its event runs in trials alone.
            if (name, "ran") in counts or (applied and ability.timing not in ("instead", "after")):
                self.note_reached(name)
                continue
            if guard := ability.source("when") or ability.source("limit"):
                unreached.refuse(guard.key_span, "That line never allowed it.", met - applied)
            if effect := ability.source("do"):
                unreached.refuse(effect.key_span, "Its effect could not be done, or was declined.", applied)
            unreached.games += 1
            unreached.games_refused += bool(met) or _key(ability) in self._refused
        self._refused.clear()

    def note_offered(self, name: str) -> None:
        """That is enough for an action. An ability is an option too, where its holder orders or reveals it."""
        if (ability := self._waiting.get(name)) and ability.timing == "action":
            self.note_reached(name)

    def note_reached(self, name: str) -> None:
        if ability := self._waiting.pop(name, None):
            self.reached.add(_key(ability))
            del self.unreached[_key(ability)]


def reached_by_scenarios(sources: RuleSources) -> Iterator[set[AbilityKey]]:
    """What each scenario reaches. One that fails still shows what it got to; `rulewright test` reports the failure."""
    for suite in suites_of(sources, records_lines=True):
        for scenario in suite.scenarios:
            with suppress(RulesError):
                run = ScenarioRun(suite.game_for(scenario), scenario)
                with suppress(RulesError):
                    run.play()
                    run.check_ending()
                yield _reached_in(run.state)


def _reached_in(state: State) -> set[AbilityKey]:
    """It rewinds the state, to see which actions were on offer at each step."""
    reach = ReachTracker(state.rules.model)
    reach.after_game(state)
    for length in range(state.length, -1, -1):
        state.rewind(length)
        if (question := state.question) and (question.form == "action" or state.rules.model.any_time):
            for option in state.candidates():
                if (name := question.action_in(option)) and state.is_legal(option):
                    reach.note_offered(name)
    return reach.reached
