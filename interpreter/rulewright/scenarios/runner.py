"""Plays one scenario. A failure is a `RulesError` at the scenario's own line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rulewright.diagnostics import Diagnostic, Report, RulesError, Span, listed
from rulewright.engine import Answer, Decision, Game, Policy, State, own_options
from rulewright.engine.observation import seat_id
from rulewright.model.declarations import Word
from rulewright.model.entry_points import SETUP
from rulewright.model.scenario import Conditions, PlayStep, Scenario, WordList


def _failure(span: Span, message: str, hint: str | None = None) -> RulesError:
    return RulesError.at(span, "scenario", message, hint)


class _LoneChoice(NamedTuple):
    """A decision with one option, which was taken without asking."""

    decision: Decision
    length: int
    """That of the game just before it."""
    was_inspected: bool = False


def _offers_exactly(decision: Decision, offered: WordList) -> bool:
    matches = [decision.matching(word.text) for word in offered.words]
    return all(matches) and {found for ids in matches for found in ids} == set(decision.answers)


def _knows_of(decision: Decision, option: Word) -> bool:
    """Whether it offers the option, or left it out."""
    refusal = decision.refusal(option.text)
    return refusal is None or refusal.is_known


class ScenarioRun(Policy):
    """It is also the policy of its own state: it scripts chance, and notes the lone options that are taken unasked."""

    def __init__(self, game: Game, scenario: Scenario) -> None:
        self.scenario = scenario
        self.state = game.begin(scenario.seed, scenario.name)
        self._chance = list(scenario.chance)
        self._lone: list[_LoneChoice] = []
        """Those since the decision of the last step. The next step may be about one of them."""

    def play(self) -> State:
        """Play the setup and the steps under `play`."""
        self.state.run_on(self)
        self._set_up()
        for step in self.scenario.play:
            self._step(step)
        return self.state

    def check_ending(self) -> None:
        scenario, state, report = self.scenario, self.state, Report()
        if scenario.must_end and not state.over:
            raise _failure(scenario.play_span, f"Play has not ended. {self._waiting()}")
        if scenario.must_not_end and state.over:
            raise _failure(scenario.must_not_end, "Play has ended.")
        if self._chance:
            report.error(self._chance[0].span, "scenario", "Chance was never asked for this outcome.")
        with report.recovering():
            self._expect(scenario.expect, state)

        def compare(what: str, expected: WordList, found: list[str]) -> None:
            if found != [word.text for word in expected.words]:
                report.error(expected.span, "scenario", f"The {what} are [{', '.join(found)}].")

        if scenario.scores:
            compare("scores", scenario.scores, list(map(str, state.scores)))
        if scenario.winners:
            compare("winners", scenario.winners, list(map(seat_id, state.winners)))
        report.raise_errors()

    def stops(self) -> bool:
        state = self.state
        if not (state.waits_for_chance or state.is_asked or self._is_setting_up) and (decision := state.decision):
            self._lone.append(_LoneChoice(decision, state.length))
        return False

    def outcome(self, outcomes: Sequence[Answer]) -> int | None:
        decision = self.state.decision if self._chance and not self._is_setting_up else None
        if decision is None or decision.question.is_shuffle:
            return None
        wanted, names = self._chance.pop(0), [decision.spellings(outcome) for outcome in outcomes]
        position = next((at for at, texts in enumerate(names) if wanted.text in texts), None)
        if position is None:
            possible = listed(dict.fromkeys(texts[0] for texts in names), "or")
            raise _failure(wanted.span, f"Chance cannot give `{wanted.text}` here, only {possible}.")
        return position

    @property
    def _is_setting_up(self) -> bool:
        """Whether this is a setup that the scenario only passes through."""
        return self.scenario.start != SETUP and not self.state.over and self.state.observe(0).phases[:1] == [SETUP]

    def _set_up(self) -> None:
        picks = list(self.scenario.setup)
        while self._is_setting_up:
            if picks:
                self._pick(picks.pop(0), None)
            else:
                self._answer(self.state.legal()[0])
        if picks:
            raise _failure(picks[0].span, "The setup ended before it asked for this.")

    def _waiting(self) -> str:
        if (decision := self.state.decision) is None:
            return "Play has ended, so nothing is asked."
        return f'{seat_id(decision.player)} is asked "{decision.prompt}", with: {"  ".join(decision.answers)}'

    def _answer(self, answer: Answer) -> None:
        self._lone.clear()
        self.state.step(answer)
        self.state.run_on(self)

    def _step(self, step: PlayStep) -> None:
        lone, state = self._subject_of(step), self.state
        decision = lone.decision if lone else state.decision
        if (asked := step.asked) and (state.decision is None or seat_id(state.decision.player) != asked.text):
            raise _failure(asked.span, f"{asked.text} is not the one asked. {self._waiting()}")
        if (offered := step.offered) and not (decision and _offers_exactly(decision, offered)):
            raise _failure(offered.span, f"These are not the options. {self._waiting()}")
        for refused in step.refused:
            self._refused(refused, lone)
        if lone and step.expect:
            state = state.clone()
            state.rewind(lone.length)
        self._expect(step.expect, state)
        if step.pick:
            self._pick(step.pick, lone)
        if lone:
            later = self._lone[self._lone.index(lone) + 1 :]
            self._lone = later if step.pick else [lone._replace(was_inspected=True), *later]
        elif step.needs_open_decision:
            self._lone.clear()
        for until, position in ((step.pick_first_until, 0), (step.pick_last_until, -1)):
            while until and not self.state.over and self._unmet(until, self.state):
                self._answer((own_options(legal := self.state.legal()) or legal)[position])

    def _subject_of(self, step: PlayStep) -> _LoneChoice | None:
        """The one decision that all of a step's keys are about: a lone choice, or None for the pending decision."""
        theirs = [lone for lone in self._lone if not step.asked or step.asked.text == seat_id(lone.decision.player)]

        def fit(lone: _LoneChoice | None) -> tuple[bool, bool, int]:
            if (decision := lone.decision if lone else self.state.decision) is None:
                return False, False, -1
            return (
                bool(step.offered and _offers_exactly(decision, step.offered)),
                bool(step.pick and decision.matching(step.pick.text)),
                sum(_knows_of(decision, refused) for refused in step.refused),
            )

        # Among equals: the one at which the last step only looked, then the pending one, then the earliest.
        inspected = [lone for lone in theirs if lone.was_inspected and any(fit(lone))]
        subject = max([*inspected, None, *theirs], key=fit) if theirs else None
        return subject if subject and (step.refused or any(fit(subject))) else None

    def _lone_hint(self, option: Word) -> str | None:
        for lone in self._lone:
            if _knows_of(lone.decision, option):
                choice = f'{seat_id(lone.decision.player)}\'s "{lone.decision.prompt}"'
                return f"`{option.text}` belongs to {choice}, which had one option. Give that choice its own step."
        return None

    def _pick(self, pick: Word, lone: _LoneChoice | None) -> None:
        text, decision = pick.text, lone.decision if lone else self.state.decision
        matches = decision.matching(text) if decision else []
        if len(matches) > 1:
            raise _failure(pick.span, f"`{text}` could be {listed(matches, 'or')}.")
        if lone and not matches:
            message = f'This step checks "{lone.decision.prompt}", where `{text}` is not on offer.'
            raise _failure(pick.span, message, "To answer the next decision, give it its own step.")
        if decision is None or not matches:
            refusals = (one.refusal(text) for one in (decision, *(lone.decision for lone in self._lone)) if one)
            why = next((str(refusal) for refusal in refusals if refusal and refusal.is_known), None)
            raise _failure(pick.span, f"`{text}` is not on offer. {self._waiting()}", why or self._lone_hint(pick))
        if not lone:
            self._answer(decision.answers[matches[0]])

    def _refused(self, refused: Word, lone: _LoneChoice | None) -> None:
        """A misspelt id is never offered either, so the id must be one that the choice knows, or a name in the game."""
        text, decision = refused.text, lone.decision if lone else self.state.decision
        if decision and decision.matching(text):
            how = "was the only option, and so was taken." if lone else f"is on offer. {self._waiting()}"
            raise _failure(refused.span, f"`{text}` {how}")
        if decision and _knows_of(decision, refused):
            return
        if hint := self._lone_hint(refused):
            raise _failure(refused.span, f"The decision of this step does not know of `{text}`.", hint)
        if decision is None or not self._names_something(text):
            message = f"No choice here knows of `{text}`, so refusing it shows nothing. {self._waiting()}"
            raise _failure(refused.span, message)

    def _names_something(self, text: str) -> bool:
        model, name = self.state.rules.model, re.split(r"[@\[]", text)[0]
        members = (member for declared in model.names.values() for member in getattr(declared, "members", ()))
        cells = (cell for board in model.boards for cell in board.geometry.names)
        return name.isdigit() or name in (*model.components, *model.names, *model.effects, *members, *cells)

    def _expect(self, conditions: Conditions | None, state: State) -> None:
        if conditions and (unmet := self._unmet(conditions, state)):
            raise RulesError(unmet)

    def _unmet(self, conditions: Conditions, state: State) -> list[Diagnostic]:
        reasons = ((line, state.why_unmet(line)) for line in state.opening.conditions[conditions])
        return [Diagnostic("scenario", why, line.body[0].span) for line, why in reasons if why is not None]
