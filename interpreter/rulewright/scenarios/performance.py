"""Plays one scenario. A failure is a `RulesError` at the scenario's own line."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from rulewright.diagnostics import Diagnostic, Report, RulesError, Span, listed
from rulewright.engine import results
from rulewright.engine.decision import Decision
from rulewright.engine.game import Game
from rulewright.engine.observation import seat_id
from rulewright.engine.options import spellings
from rulewright.engine.session import Session
from rulewright.model.declarations import Word
from rulewright.model.entry_points import SETUP
from rulewright.model.scenario import Conditions, PlayStep, Scenario, WordList
from rulewright.runtime.frames import PLAYER, POINT
from rulewright.runtime.signals import DeadEnd
from rulewright.runtime.world import CONTEXT


def _failure(span: Span, message: str, hint: str | None = None) -> RulesError:
    return RulesError.at(span, "scenario", message, hint)


class Performance:
    def __init__(self, game: Game, scenario: Scenario) -> None:
        self.scenario = scenario
        self.opening = game.opening(scenario.name)
        self.session = Session.begun(game, self.opening, scenario.seed)
        self.chance = list(scenario.chance)
        self.automatic: list[Decision] = []
        """The lone options taken since the last pick. A step may speak of these too."""

    def play(self) -> Session:
        """Up to the end of its `play`."""
        session = self.session
        session.script, session.on_automatic = self._scripted_chance, self._note_automatic
        with session.locating_faults():
            session.settle()
            self._set_up()
            for step in self.scenario.play:
                self._step(step)
        session.script = session.on_automatic = None
        return session

    def check_ending(self) -> None:
        scenario, session, report = self.scenario, self.session, Report()
        if scenario.must_end and not session.is_over:
            raise _failure(scenario.play_span, f"Play has not ended. {self._waiting()}")
        if scenario.must_not_end and session.is_over:
            raise _failure(scenario.must_not_end, "Play has ended.")
        if self.chance:
            report.error(self.chance[0].span, "scenario", "Chance was never asked for this outcome.")
        with report.recovering():
            self._expect(scenario.expect)

        def compare(what: str, expected: WordList, found: list[str]) -> None:
            if found != [word.text for word in expected.words]:
                report.error(expected.span, "scenario", f"The {what} are [{', '.join(found)}].")

        if scenario.scores:
            compare("scores", scenario.scores, list(map(str, results.scores(session))))
        if scenario.winners:
            compare("winners", scenario.winners, list(map(seat_id, results.winners(session))))
        report.raise_errors()

    @property
    def _is_setting_up(self) -> bool:
        in_setup = not self.session.is_over and SETUP in self.session.runner.slots[CONTEXT]
        return in_setup and self.scenario.start != SETUP and self.session.runner.slots[CONTEXT][0] == SETUP

    def _set_up(self) -> None:
        picks = list(self.scenario.setup)
        while self._is_setting_up:
            if picks:
                self._pick(picks.pop(0))
            else:
                self._answer(self.session.legal[0])
        if picks:
            raise _failure(picks[0].span, "The setup ended before it asked for this.")

    def _note_automatic(self, session: Session) -> None:
        if not self._is_setting_up:
            self.automatic.append(Decision(session.clone(), session.legal))

    def _scripted_chance(self, session: Session, options: Sequence[Any]) -> int | None:
        frame = session.frame
        if not self.chance or frame[POINT].question.secret or self._is_setting_up:
            return None
        wanted, sight = self.chance.pop(0), session.sight(None)
        names = [spellings(sight, frame[POINT].question.form, option, frame[PLAYER]) for option in options]
        position = next((at for at, texts in enumerate(names) if wanted.text in texts), None)
        if position is None:
            outcomes = listed(dict.fromkeys(texts[0] for texts in names), "or")
            raise _failure(wanted.span, f"Chance cannot give `{wanted.text}` here, only {outcomes}.")
        return position

    @property
    def _decision(self) -> Decision | None:
        return None if self.session.is_over else Decision(self.session, self.session.legal)

    def _waiting(self) -> str:
        if (decision := self._decision) is None:
            return "Play has ended, so nothing is asked."
        return f'{seat_id(decision.player)} is asked "{decision.prompt}", with: {"  ".join(decision._values)}'

    def _answer(self, value: Any) -> None:
        self.automatic.clear()
        self.session.answer(value, True)
        self.session.settle()

    def _step(self, step: PlayStep) -> None:
        decision = self._decision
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
            while until and not self.session.is_over and self._unmet(until):
                self._answer(self.session.legal[position])

    def _pick(self, pick: Word) -> None:
        text, decision = pick.text, self._decision
        matches = decision._matching(text) if decision else []
        if decision and len(matches) == 1:
            self._answer(decision._values[matches[0]])
            return
        if matches:
            raise _failure(pick.span, f"`{text}` could be {listed(matches, 'or')}.")
        for position, automatic in enumerate(self.automatic):
            if automatic._matching(text):
                del self.automatic[: position + 1]
                return
        refusals = (one._refusal(text) for one in (decision, *self.automatic) if one)
        why = next((str(refusal) for refusal in refusals if refusal and refusal.is_known), None)
        raise _failure(pick.span, f"`{text}` is not on offer. {self._waiting()}", why)

    def _offered(self, offered: WordList) -> None:
        wanted = [word.text for word in offered.words]
        for decision in filter(None, (self._decision, *(self.automatic if len(wanted) == 1 else ()))):
            matches = [decision._matching(text) for text in wanted]
            if all(matches) and {found for ids in matches for found in ids} == set(decision._values):
                return
        raise _failure(offered.span, f"These are not the options. {self._waiting()}")

    def _refused(self, refused: Word) -> None:
        """A misspelt id is never offered either, so the id must be one that a choice knows, or a name in the game."""
        text, decision = refused.text, self._decision
        if decision and decision._matching(text):
            raise _failure(refused.span, f"`{text}` is on offer. {self._waiting()}")
        refusals = [one._refusal(text) for one in (decision, *self.automatic) if one]
        if any(refusal and refusal.is_known for refusal in refusals):
            return
        if None in refusals:
            raise _failure(refused.span, f"`{text}` was the only option, and so was taken.")
        if not refusals or not self._names_something(text):
            raise _failure(
                refused.span, f"No choice here knows of `{text}`, so refusing it shows nothing. {self._waiting()}"
            )

    def _names_something(self, text: str) -> bool:
        model, name = self.session.game.model, re.split(r"[@\[]", text)[0]
        members = (member for declared in model.names.values() for member in getattr(declared, "members", ()))
        cells = (cell for board in model.boards for cell in board.geometry.names)
        return name.isdigit() or name in (*model.components, *model.names, *model.effects, *members, *cells)

    def _expect(self, conditions: Conditions | None) -> None:
        if conditions and (unmet := self._unmet(conditions)):
            raise RulesError(unmet)

    def _unmet(self, conditions: Conditions) -> list[Diagnostic]:
        unmet = []
        for line in self.opening.conditions[conditions]:
            with self.session.reading() as runner:
                try:
                    self.session.game._program.begin(runner, line, self.opening.player)
                except DeadEnd as dead_end:
                    unmet.append(
                        Diagnostic("scenario", self.session.sight(None).message(dead_end.reason), line.body[0].span)
                    )
        return unmet
