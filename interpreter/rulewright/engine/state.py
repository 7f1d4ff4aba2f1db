"""The one interface to a game in progress."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulewright.chance import Dice
from rulewright.core import Judge
from rulewright.core.bytecode import DRAWS, FIRST_PLAYER, POINT
from rulewright.engine import journal, results, saves
from rulewright.engine.criteria import Criteria
from rulewright.engine.decision import Decision, IllegalMove, Refusal
from rulewright.engine.determinize import deal_again, resampled
from rulewright.engine.events import Answered, Changed, GameEvent
from rulewright.engine.invariants import check_invariants
from rulewright.engine.log import LogLine, log_lines
from rulewright.engine.observation import Observation
from rulewright.engine.options import label_of
from rulewright.engine.session import ASKING, Order, Policy, Session
from rulewright.engine.view import table_view
from rulewright.model.checked_rules import CheckedRules
from rulewright.model.declarations import Routine
from rulewright.model.entry_points import Opening
from rulewright.packs.files import write_text
from rulewright.runtime.coverage import Coverage
from rulewright.runtime.question import Question
from rulewright.values.answers import Answer
from rulewright.values.faults import DeadEnd

_PLAYOUT_STREAM = 1
MovePlan = tuple[tuple[Hashable, Answer], ...]
"""One player's answers in a move, in order, each with the `site` of its question."""


@dataclass(frozen=True)
class Difference:
    """How a position differs from an earlier one. Who has seen what, and the order within a zone, are left out."""

    changes: list[Changed]
    others: int
    """How many things differ that are not state or resources, such as where a piece is or which limits are used."""


class Playout(Policy):
    """Plays to the end at random, uniformly over the legal options. The same seed gives the same game as `playout`."""

    def __init__(self, seed: int) -> None:
        self.order = Order(Dice(seed, _PLAYOUT_STREAM).below(2**64))


class State:
    """A game in progress. It knows everything; `observe`, `view`, `log` and `resample` keep secrets.

    It can be played in two ways. `apply` goes from one decision to the next, by the ids of options. `step` and `run_on`
    go question by question, by plain values, and can stand at chance or at a lone option too. If the rules go wrong, a
    method raises `RulesError`; all but `run_on` then leave the state as it was.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._decision: Decision | None = None

    @property
    def rules(self) -> CheckedRules:
        return self._session.rules

    @property
    def opening(self) -> Opening:
        """How the game began: from its setup, or as a scenario says."""
        return self._session.opening

    @property
    def seed(self) -> int:
        return self._session.machine.seed

    @property
    def over(self) -> bool:
        return self._session.machine.is_over

    # ---- From decision to decision

    @property
    def decision(self) -> Decision | None:
        """Who is asked what, with ids and words; None once the game is over."""
        if self._decision is None or self._decision.position.has_passed:
            self._decision = None if self._session.machine.is_over else Decision(self._session)
        return self._decision

    def apply(self, option_id: str) -> None:
        """Answer the decision, and play on to the next one."""
        self.play(self._answer_for(option_id))

    def _answer_for(self, option_id: str) -> Answer:
        if (decision := self.decision) is None:
            raise IllegalMove("The game is over.")
        if not isinstance(option_id, str) or option_id not in decision.answers:
            why = decision.why_not(option_id) if isinstance(option_id, str) else None
            raise IllegalMove(f"{option_id!r} is not on offer. {why or f'The ids are {list(decision.answers)}.'}")
        return decision.answers[option_id]

    def play(self, answer: Answer, policy: Policy = ASKING) -> None:
        """`step` and then `run_on`, or neither if the rules go wrong."""
        self._decision = None  # unless someone else holds it, the position need not be copied for it
        self._session.all_or_nothing(self._session.play, answer, policy)

    def playout(self, seed: int) -> None:
        """Finish this game at random, uniformly over the legal options at each decision."""
        self._session.all_or_nothing(self._session.run_on, Playout(seed))

    def undo(self) -> None:
        """Take back the last answer that a player was asked for, and all that followed from it."""
        if (earlier := self._session.before_last_decision()) is None:
            raise IllegalMove("There is nothing to take back.")
        self._session, self._decision = earlier, None

    # ---- Question by question

    @property
    def question(self) -> Question | None:
        """What waits for a player, an automaton or chance; None once the game is over."""
        return None if self._session.machine.is_over else Question(self._session.frame)

    @property
    def chooser(self) -> int | None:
        """The player who is to choose; None if it is chance or an automaton, or the game is over."""
        return self._session.machine.chooser

    @property
    def waits_for_chance(self) -> bool:
        """Also true for an automaton that picks at random."""
        return self._session.machine.waits_for_chance

    @property
    def is_asked(self) -> bool:
        """Whether `run_on` would stop here for a player to decide."""
        return self.chooser is not None and self._session.legal().is_asked

    @property
    def opens_simultaneous_choices(self) -> bool:
        """Whether the question is the first of a `simultaneously`, so that nobody has chosen yet."""
        return self._session.machine.opens_simultaneous_choices

    def candidates(self) -> Sequence[Answer]:
        """The question's options before any is tried. This is cheap, and some of them may be dead ends."""
        with self._session as machine:
            return machine.candidates()

    def legal(self) -> Sequence[Answer]:
        """The options that can be finished. For chance, its outcomes: each is as likely, and some may be repeated."""
        return () if self._session.machine.is_over else self._session.legal().options

    def is_legal(self, candidate: Answer) -> bool:
        """It costs one trial, where `legal` costs one for each candidate."""
        with self._session as machine:
            return machine.is_legal(candidate)

    def refusal(self, candidate: Answer) -> Refusal | None:
        """The dead end behind a candidate, worded for someone who sees everything; None if it can be finished."""
        with self._session as machine:
            failure = machine.why_not(candidate)
        return Refusal(self.observe(0).message(failure.reason), failure.span) if failure else None

    def check_wording(self) -> None:
        """Raise any fault in the question's prompt or in its options' labels. It costs far less than `decision`."""
        frame, options = self._session.frame, self.legal()
        with self._session as machine:
            question = frame[POINT].question
            machine.call(question.prompt, frame)
            for option in options if question.label else ():
                label_of(self._session.observation(None), machine, frame, option)

    def step(self, answer: Answer) -> None:
        """Give a legal answer, and stop at the very next question. If it fails, `save` still includes the answer."""
        self._decision = None
        with self._session:
            self._session.machine.step(answer, self._session.machine.chooser is not None)

    def run_on(self, policy: Policy = ASKING) -> None:
        """Answer questions until a player is asked, or as the policy says.

        If the rules go wrong, the state stays at the question where they did, and a save of it repeats the fault.
        """
        with self._session:
            self._session.run_on(policy)

    def has_move_ended(self, seat: int, since: int) -> bool:
        """Whether the seat's move, which was under way after the step `since`, is over. See `finish_move`."""
        return self._session.machine.has_move_ended(seat, since)

    def finish_move(self, seat: int, since: int, plan: MovePlan, key: int, deal: int) -> MovePlan:
        """Play the rest of a move: by the plan wherever it fits, and else in the random order of `key`. Gives the
        seat's answers where it had a choice. `deal` is the key for what the others choose simultaneously.

        A *move* is all that a player decides up to the end of their turn, or outside it, until another player is asked.
        """
        with self._session as machine:
            played: MovePlan = machine.finish_move(seat, since, plan, key, deal)
        return played

    def judge(self, criteria: Criteria, ending: Callable[[], int | None]) -> Judge:
        """It tries moves on this state. `ending` gives the worth of the state when it is over."""
        return criteria.judge(self._session.machine, ending)

    @property
    def length(self) -> int:
        """How many questions have been answered, by anyone. They are the steps, numbered from 1."""
        return self._session.machine.length

    def rewind(self, length: int) -> None:
        """Take steps back until only so many are left."""
        self._session.rewind(length)

    # ---- Copies

    def clone(self) -> State:
        return State(self._session.clone())

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, _: object) -> State:
        return self.clone()

    def resample(self, seat: int, seed: int) -> State:
        """A game in which all that the seat cannot know is drawn again. It begins here: its log is empty."""
        return State(resampled(self._session, self._checked(seat), seed))

    def deal_again(self, seat: int, seed: int) -> bool:
        """For a state that has just been resampled: do that again without a copy. False if it cannot be done so."""
        return deal_again(self._session, seat, seed)

    # ---- Results

    @property
    def scores(self) -> list[int]:
        """By seat. Before the end, what each would score if the game ended now."""
        return results.scores(self._session)

    @property
    def breakdown(self) -> dict[str, list[int]]:
        """The points of each scoring line, by seat."""
        return results.breakdown(self._session)

    def known_breakdown(self, seats: int) -> dict[str, list[int | None]]:
        """The same, with None where these seats cannot work the points out. At the end they are all shown."""
        return results.known_breakdown(self._session, 0 if self.over else seats)

    @property
    def winners(self) -> list[int]:
        """The winning players' seats: all of them in a draw, and none before the end or if the players have lost."""
        return [seat for seat in results.winning_seats(self._session) if seat < self.rules.players]

    @property
    def level_sides(self) -> int:
        """Among how many sides the win is split, since they ended level. It is 1 for a team's or a joint win."""
        return results.level_sides(self._session)

    @property
    def winning_automata(self) -> list[int]:
        return [seat for seat in results.winning_seats(self._session) if seat >= self.rules.players]

    @property
    def automaton_scores(self) -> dict[int, int]:
        """By seat, for those that compete."""
        return results.competing_automata(self._session)

    @property
    def automaton_breakdown(self) -> dict[int, list[int]]:
        """For each of those, its points in each scoring line."""
        return results.automaton_breakdown(self._session)

    def evaluate(self, formula: Routine) -> list[int]:
        """For each player, one of the model's scoring lines, hints or preferences."""
        return results.by_seat(self._session, formula)

    def why_unmet(self, condition: Routine) -> str | None:
        """Why one of the opening's conditions does not hold; None if it does."""
        with self._session as machine:
            try:
                self._session.run(condition, self.opening.player)
            except DeadEnd as dead_end:
                machine.recover()
                return self._session.observation(None).message(dead_end.reason)
        return None

    def check_invariants(self) -> None:
        """Raise `RulesError` if one does not hold."""
        check_invariants(self._session)

    @property
    def coverage(self) -> Coverage:
        """What has run in this game and its clones, if the rules were staged to record it."""
        return self._session.machine.coverage

    # ---- The table

    def observe(self, seats: int) -> Observation:
        """The table as all of these seats see it (a bit for each; 0 sees everything). It follows the state."""
        return Observation(self._session.program.layout, self._session.machine.slots, seats)

    def know_alike(self, seats: int) -> bool:
        """Whether these seats could share one screen: none has a secret from another, and none is being picked."""
        question = self.question
        return not (question and question.is_secret) and self.observe(seats).is_common_knowledge

    def view(self, seat: int) -> dict[str, Any]:
        """All that the seat may know, ready for JSON."""
        decision = self.decision
        table = table_view(self._session.observation(self._checked(seat)), self.over)
        view = {"game": self.rules.id, "seat": seat, "over": self.over, **table}
        if decision is None:
            return view | {"decision": None, "scores": self.scores, "winners": self.winners}
        asked: dict[str, Any] = {"player": decision.player}
        if self.chooser == seat:
            asked |= {"prompt": decision.prompt, "options": [{"id": o.id, "label": o.label} for o in decision.options]}
        return view | {"decision": asked}

    def position_key(self) -> Hashable:
        """Equal for two states of a game in which the table is the same, however they got there."""
        return tuple(self._session.machine.slots.copy()[DRAWS + 1 :])

    def difference_from(self, earlier: State) -> Difference:
        """`earlier` is a clone that was made on the way to this state."""
        return Difference(*journal.net_changes(earlier._session, self._session))

    # ---- The past

    def events(self, since: int = 0) -> list[GameEvent]:
        """Everything that happened from a step on, secrets included. Each event says who may see it."""
        return list(journal.replay(self._session.clone(), since))

    def replay(self, since: int = 0) -> Iterator[tuple[GameEvent, State]]:
        """The same events, each with one state that moves along with them and is only to be read or cloned.

        At an `Answered` it stands just before that answer. At the others only its table is meaningful, and is as the
        event left it.
        """
        past = self.clone()
        return ((event, past) for event in journal.replay(past._session, since))  # noqa: SLF001

    def answers(self, since: int = 1) -> list[Answered]:
        """Only the answers, without their `cause`. This costs far less than `events`."""
        everyone = self._session.machine.tables.everyone
        return [journal.answer_of(step, everyone) for step in self._session.steps_since(max(since, 1))]

    @property
    def first_player(self) -> int | None:
        """The seat that took the first turn of the phase `game`; None until one has."""
        seat: int | None = self._session.machine.slots[FIRST_PLAYER]
        return seat

    def last_change_of_turn(self, since: int = 0) -> int | None:
        """The latest step, from `since` on, in which a turn began or ended."""
        latest = self._session.machine.last_change_of_turn
        return latest if latest >= since else None

    def log(self, seats: int = 0, since: int = 0) -> list[LogLine]:
        """The events that these seats could follow, in words; with 0, all of them."""
        return log_lines(self._session, seats, since)

    # ---- Saves

    def moves(self, after: int = 0) -> list[str]:
        """Each step after the first so many, as a save has it: who answered, `p1` or `chance`, and the option's id."""
        return saves.moves_of(self._session, after)

    def follow(self, move: str) -> str | None:
        """Make one such move, as `step` does, or say why it cannot be made."""
        return self._session.all_or_nothing(saves.follow, self._session, move)

    def save_text(self, path: Path, seats: Sequence[str] = ()) -> str:
        """What a save in the folder of `path` holds. `seats` says who plays each seat, for a face to resume with."""
        return saves.save_text(self._session, path, seats)

    def save(self, path: str | os.PathLike[str], seats: Sequence[str] = (), *, force: bool = False) -> None:
        """Unless `force`, another game at that path is kept as a backup, and a file that is no save is refused."""
        text = self.save_text(path := Path(path), seats)
        if not force:
            saves.make_room(path, text, "force=True")
        write_text(path, text)

    def _checked(self, seat: int) -> int:
        if seat not in range(self.rules.players):
            raise ValueError(f"There is no seat {seat!r}: seats go from 0 to {self.rules.players - 1}.")
        return seat
