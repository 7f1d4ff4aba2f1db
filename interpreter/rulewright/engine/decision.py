"""A question with its ids and words, and the reasons why other options are not on offer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from weakref import ref

from rulewright.core import Machine
from rulewright.core.bytecode import POINT
from rulewright.diagnostics import Span, did_you_mean
from rulewright.engine.observation import Observation
from rulewright.engine.options import Option, by_id, described, figure_of, label_of, spellings, unworded
from rulewright.engine.session import Session
from rulewright.model.figures import Figure
from rulewright.runtime.frames import Frame, span_of
from rulewright.runtime.question import Question
from rulewright.values.answers import Answer, AnyTimeAction
from rulewright.values.faults import DeadEnd, Failure, Horizon
from rulewright.values.text import Message


class IllegalMove(ValueError):  # noqa: N818 - the public name
    """The option is not on offer. The state is unchanged."""


@dataclass(frozen=True)
class Refusal:
    """Why an option is not on offer."""

    reason: str
    span: Span | None
    is_known: bool = True
    """False if the id names nothing that this decision could have offered."""

    def __str__(self) -> str:
        if self.span is None or not self.is_known:
            return self.reason
        return f"{self.reason}\n  {self.span}: {self.span.source_line.strip()}"


class HeldPosition:
    """The position that a decision describes. It is copied only if it is read, or is still wanted when play goes on."""

    __slots__ = ("__weakref__", "_is_own", "_reader", "_session", "_worded", "answers", "has_passed")

    def __init__(self, session: Session, reader: int | None) -> None:
        self._session, self._reader, self._is_own = session, reader, False
        self.answers: dict[str, Answer] = {}
        self._worded: dict[str, Option] | None = None
        self.has_passed = False
        session.machine.watch(ref(self))

    def pass_on(self) -> None:
        """The machine calls this before it changes."""
        self.has_passed = True
        self.session()

    def session(self) -> Session:
        if not self._is_own:
            self._session, self._is_own = self._session.snapshot(), True
        return self._session

    def observation(self) -> Observation:
        return self.session().observation(self._reader)

    def worded(self) -> dict[str, Option]:
        """All the options at once, since a label depends on the others."""
        if self._worded is None:
            with self.session() as machine:
                found = described(self.observation(), machine, machine.frame, [*self.answers.values()], [*self.answers])
            self._worded = {option.id: option for option in found}
        return self._worded


class Decision:
    """`player` is to pick one of `options`. It describes the position at which it was read, whatever happens later.

    If the state stands at chance, the options are chance's outcomes, worded for someone who sees everything.
    """

    def __init__(self, session: Session) -> None:
        legal, is_chance = session.legal(), session.machine.waits_for_chance
        self.player = legal.player
        self.position = HeldPosition(session, None if is_chance else self.player)
        self._options: list[Option] | None = None
        # Ids are given among all the candidates, so that an option keeps its id whichever of the others are legal.
        candidates = legal.options if is_chance else legal.candidates
        self.candidates = by_id(session, legal, candidates, None if is_chance else self.player)
        """By id, the options that were tried."""
        self.answers = self.candidates
        """By id, those of them that are legal."""
        if len(legal.options) < len(candidates):
            offered = set(legal.options)
            self.answers = {option_id: answer for option_id, answer in self.candidates.items() if answer in offered}

    @property
    def _session(self) -> Session:
        return self.position.session()

    @property
    def _frame(self) -> Frame:
        return self._session.frame

    @cached_property
    def question(self) -> Question:
        return Question(self._frame)

    @cached_property
    def observation(self) -> Observation:
        return self.position.observation()

    @property
    def any_time(self) -> list[str]:
        """The ids of the options that are any-time actions. After one of those, this decision is asked again."""
        return [option_id for option_id, answer in self.answers.items() if isinstance(answer, AnyTimeAction)]

    @cached_property
    def figures(self) -> dict[str, Figure]:
        """By id, how the piece would lie after each option of a `rotate`. Any other decision has none."""
        with self._session as machine:
            found = {key: figure_of(self.observation, machine, self._frame, one) for key, one in self.answers.items()}
        return {option_id: figure for option_id, figure in found.items() if figure}

    @cached_property
    def prompt_parts(self) -> Message:
        """The prompt as its words and its values."""
        return self._session.prompt()

    @property
    def prompt(self) -> str:
        return self.observation.message(self.prompt_parts)

    @property
    def options(self) -> list[Option]:
        if self._options is None:
            self.position.answers, self._options = self.answers, unworded(self.answers, self.position.worded)
        return self._options

    def label_of(self, answer: Answer) -> str:
        """The words for any value of the question's form, on offer or not."""
        with self._session as machine:
            return label_of(self.observation, machine, self._frame, answer)

    def spellings(self, answer: Answer) -> list[str]:
        """The ids by which a person may name such a value, from the shortest to one that is certain to be its own."""
        return spellings(self.observation, self.question.form, answer, self.player)

    def unfiltered(self) -> Sequence[Answer]:
        """The values that the choice began with, before its `where` or its branches' conditions."""
        with self._session as machine:
            universe = self._frame[POINT].question.universe
            return machine.call(universe, self._frame) if universe else ()

    def matching(self, text: str) -> list[str]:
        """The ids of the options on offer that a person could mean by this text."""
        if text in self.candidates:
            return [text] if text in self.answers else []
        named = self._named(text, [*self.answers.values()])
        return [option_id for option_id, answer in self.answers.items() if answer in named]

    def _named(self, text: str, answers: Sequence[Answer]) -> list[Answer]:
        """The values that a text spells, in any of their spellings. `@PLACE` is whatever piece lies there."""
        wanted = text.replace(" ", "")

        def is_named(answer: Answer) -> bool:
            texts = [spelling.replace(" ", "") for spelling in self.spellings(answer)]
            if self.question.form == "bundle" and sorted(wanted.split(",")) == sorted(texts[0].split(",")):
                return True
            if ":" in wanted and self.question.form == "place" and isinstance(answer, int):
                texts += self.observation.cell_spellings(answer)
            return wanted in texts or (wanted[:1] == "@" and any(spelling.endswith(wanted) for spelling in texts))

        return [answer for answer in answers if is_named(answer)]

    def missing(self) -> dict[str, Answer]:
        """The options that were tried and are not on offer."""
        return {option_id: answer for option_id, answer in self.candidates.items() if option_id not in self.answers}

    def why_not(self, option_id: str) -> str | None:
        """The reason why an option is missing, with the line of the rules that says so; None if it is on offer."""
        refusal = self.refusal(option_id)
        return None if refusal is None else str(refusal)

    def refusal(self, text: str) -> Refusal | None:
        if self.matching(text):
            return None
        tried = [self.candidates[text]] if text in self.candidates else self._named(text, [*self.candidates.values()])
        filtered_out = [] if tried else self._named(text, self.unfiltered())
        if not tried and not filtered_out:
            # Any number is near every other, so a suggestion would only mislead.
            hint = (any(map(str.isalpha, text)) and did_you_mean(text, self.answers)) or ""
            return Refusal(f"`{text}` is not one of the things to choose from here. {hint}".strip(), None, False)
        with self._session as machine:
            failure = machine.why_not(tried[0]) if tried else self._filter(machine, filtered_out[0])
        is_asked = self._session.machine.chooser is not None
        why = "It is offered only when no other action is." if is_asked else "An automaton takes its first option."
        failure = failure or Failure(span_of(self._frame), (why,))
        return Refusal(self.observation.message(failure.reason), failure.span)

    def _filter(self, machine: Machine, answer: Answer) -> Failure:
        """The condition that left a value out."""
        try:
            if check := self._frame[POINT].question.check:
                machine.call(check, self._frame, answer, observers=1 << self.player)
        except DeadEnd as dead_end:
            return Failure(machine.recover()[0], dead_end.reason)
        except Horizon:
            pass
        return Failure(span_of(self._frame), ("It is not open at this point of the choice.",))

    def __repr__(self) -> str:
        return f"<Decision of seat {self.player}: {self.prompt} {list(self.answers)}>"
