"""Plays one scenario. A failure is a `RulesError` at the scenario's own line."""

import re
from collections.abc import Sequence

from rulewright.diagnostics import Diagnostic, Report, RulesError, Span, listed
from rulewright.engine import Answer, Decision, Game, Policy, State
from rulewright.engine.observation import seat_id
from rulewright.model.declarations import Word
from rulewright.model.entry_points import SETUP
from rulewright.model.scenario import Conditions, PlayStep, Scenario, WordList


def _failure(span: Span, message: str, hint: str | None = None) -> RulesError:
    return RulesError.at(span, "scenario", message, hint)


class ScenarioRun(Policy):
    """It is also the policy of its own state: it scripts chance, and notes the lone options that are taken unasked."""

    def __init__(self, game: Game, scenario: Scenario) -> None:
        self.scenario = scenario
        self.state = game.begin(scenario.seed, scenario.name)
        self._chance = list(scenario.chance)
        self._automatic: list[Decision] = []
        """The lone options taken since the last pick. A step may refer to these too."""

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
            self._expect(scenario.expect)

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
            self._automatic.append(decision)
        return False

    def outcome(self, outcomes: Sequence[Answer]) -> int | None:
        decision = self.state.decision if self._chance and not self._is_setting_up else None
        if decision is None or decision.question.is_secret:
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
                self._pick(picks.pop(0))
            else:
                self._answer(self.state.legal()[0])
        if picks:
            raise _failure(picks[0].span, "The setup ended before it asked for this.")

    def _waiting(self) -> str:
        if (decision := self.state.decision) is None:
            return "Play has ended, so nothing is asked."
        return f'{seat_id(decision.player)} is asked "{decision.prompt}", with: {"  ".join(decision.answers)}'

    def _answer(self, answer: Answer) -> None:
        self._automatic.clear()
        self.state.step(answer)
        self.state.run_on(self)

    def _step(self, step: PlayStep) -> None:
        decision = self.state.decision
        if (asked := step.asked) and (decision is None or seat_id(decision.player) != asked.text):
            raise _failure(asked.span, f"{asked.text} is not the one asked. {self._waiting()}")
        if offered := step.offered:
            self._offered(offered)
        for refused in step.refused:
            self._refused(refused)
        self._expect(step.expect)
        if pick := step.pick:
            self._pick(pick)
        for until, position in ((step.pick_first_until, 0), (step.pick_last_until, -1)):
            while until and not self.state.over and self._unmet(until):
                self._answer(self.state.legal()[position])

    def _pick(self, pick: Word) -> None:
        text, decision = pick.text, self.state.decision
        matches = decision.matching(text) if decision else []
        if decision and len(matches) == 1:
            self._answer(decision.answers[matches[0]])
            return
        if matches:
            raise _failure(pick.span, f"`{text}` could be {listed(matches, 'or')}.")
        for position, automatic in enumerate(self._automatic):
            if automatic.matching(text):
                del self._automatic[: position + 1]
                return
        refusals = (one.refusal(text) for one in (decision, *self._automatic) if one)
        why = next((str(refusal) for refusal in refusals if refusal and refusal.is_known), None)
        raise _failure(pick.span, f"`{text}` is not on offer. {self._waiting()}", why)

    def _offered(self, offered: WordList) -> None:
        wanted = [word.text for word in offered.words]
        for decision in filter(None, (self.state.decision, *(self._automatic if len(wanted) == 1 else ()))):
            matches = [decision.matching(text) for text in wanted]
            if all(matches) and {found for ids in matches for found in ids} == set(decision.answers):
                return
        raise _failure(offered.span, f"These are not the options. {self._waiting()}")

    def _refused(self, refused: Word) -> None:
        """A misspelt id is never offered either, so the id must be one that a choice knows, or a name in the game."""
        text, decision = refused.text, self.state.decision
        if decision and decision.matching(text):
            raise _failure(refused.span, f"`{text}` is on offer. {self._waiting()}")
        refusals = [one.refusal(text) for one in (decision, *self._automatic) if one]
        if any(refusal and refusal.is_known for refusal in refusals):
            return
        if None in refusals:
            raise _failure(refused.span, f"`{text}` was the only option, and so was taken.")
        if not refusals or not self._names_something(text):
            message = f"No choice here knows of `{text}`, so refusing it shows nothing. {self._waiting()}"
            raise _failure(refused.span, message)

    def _names_something(self, text: str) -> bool:
        model, name = self.state.rules.model, re.split(r"[@\[]", text)[0]
        members = (member for declared in model.names.values() for member in getattr(declared, "members", ()))
        cells = (cell for board in model.boards for cell in board.geometry.names)
        return name.isdigit() or name in (*model.components, *model.names, *model.effects, *members, *cells)

    def _expect(self, conditions: Conditions | None) -> None:
        if conditions and (unmet := self._unmet(conditions)):
            raise RulesError(unmet)

    def _unmet(self, conditions: Conditions) -> list[Diagnostic]:
        reasons = ((line, self.state.why_unmet(line)) for line in self.state.opening.conditions[conditions])
        return [Diagnostic("scenario", why, line.body[0].span) for line, why in reasons if why is not None]
