"""Finishes a game at random.

Trying every option at each decision costs several times as much as playing. So a playout *ventures*: it draws an
option and plays on for real, and only if that meets a dead end before the horizon does it take the answer back and
draw again from the rest. The first legal option of a random order is uniform over the legal ones, at every depth.

It keeps no steps, only its answers, from which the session makes the steps if anyone asks for them.
"""

from collections.abc import Callable
from typing import Any

from rulewright.diagnostics import limits
from rulewright.engine.faults import RULE_FAULTS
from rulewright.engine.runner import NOTHING_TO_CHOOSE, Runner, is_ordinary
from rulewright.engine.session import Session, endless
from rulewright.runtime import chance, pieces
from rulewright.runtime.chance import LCG_INCREMENT, LCG_MULTIPLIER, MASK
from rulewright.runtime.frames import CHANCE, CHOICE, DEAD, FINISHED, PLAYER, POINT, RISKY, Frame
from rulewright.runtime.machine import SPARE_STEPS
from rulewright.runtime.signals import DeadEnd, NeedsTrial
from rulewright.runtime.world import DRAWS, SEED

_PLAYOUT_STREAM = 1
_DEEPEST_VENTURE = 8
"""Past this many open choices, trials take over: they remember failed positions and have a budget."""


def play_out(session: Session, seed: int, at_each_choice: Callable[[Session], None] | None = None) -> None:
    """If the rules go wrong, the session is left as it was."""
    answers: list[Any] = []
    scout = scouted(session, seed, answers)
    if at_each_choice:
        # A venture passes through positions that no legal game has, so the observer is shown the game afterwards.
        with session.all_or_nothing():
            session.retrace(answers, None, at_each_choice)
    else:
        session.skip_to(scout, answers, None)
    session.legal = ()


def scouted(session: Session, seed: int, answers: list[Any]) -> Session:
    """A clone played to its end, with no steps. `answers` gets what was answered, also if the rules go wrong."""
    scout = session.clone()
    dice = chance.mix(chance.mix(seed, 0), _PLAYOUT_STREAM)
    room = limits.CHOICES_PER_GAME - session.steps_taken
    try:
        while (waits_for := scout.frame[POINT].waits_for) != FINISHED:
            if waits_for == CHOICE and scout.frame[PLAYER] < scout.game.players:
                dice = _choose_on(scout, answers, room, dice)
            else:
                _answer_unasked(scout, answers)
            if len(answers) > room:
                raise endless()
    except RULE_FAULTS as error:
        raise scout.located(error) from error
    return scout


def set_up(session: Session) -> None:
    """As `Session.settle`, for the many shuffles before a game's first decision."""
    scout = session.clone()
    answers: list[Any] = []
    with scout.locating_faults():
        while not scout.is_over and _answer_unasked(scout, answers):
            if len(answers) > limits.CHOICES_PER_GAME:
                raise endless()
    session.skip_to(scout, answers, False)
    session.legal = () if session.is_over else session.legal


def _answer_unasked(session: Session, answers: list[Any]) -> bool:
    """Take chance's next outcome, an automaton's pick or a lone option. False if a player must be asked."""
    runner, frame, slots = session.runner, session.frame, session.runner.slots
    runner.steps, runner.spare_steps = limits.STEPS, SPARE_STEPS
    if frame[POINT] is pieces.NEXT_PIECE:
        positions = chance.shuffling(slots[SEED], slots[DRAWS], pieces.left_to_shuffle(frame))
        answers += positions
        slots[DRAWS] += len(positions)
        session.frame = runner.advance(pieces.shuffle_at_once(runner, frame, positions))
        runner.journal.clear()
        return True
    if frame[POINT].waits_for == CHANCE or session.waits_for_chance:
        if not (options := session.outcomes()):
            raise DeadEnd(NOTHING_TO_CHOOSE)
        answers.append(options[chance.draw(slots[SEED], slots[DRAWS], len(options))])
        slots[DRAWS] += 1
    elif session.is_asked():
        return False
    else:
        answers.append(session.legal[0])
        runner.refill()
    session.frame = runner.answer(frame, answers[-1])
    runner.journal.clear()
    return True


def _choose_on(session: Session, answers: list[Any], room: int, dice: int) -> int:
    """Answer for the players until it is no player's choice. Takes and gives the state of the generator.

    This is the hottest loop of a simulation, so it does itself what `Runner.answer` and `candidates` do. Python
    calls a function faster from a variable than from an attribute.
    """
    runner, frame, players = session.runner, session.frame, session.game.players
    slots, journal, merged, steps = runner.slots, runner.journal, runner.copies.merged, limits.STEPS
    open_choices: list[tuple[Frame, list[Any], int]] = []
    """For each answer that may still be taken back: its question, the options left, and the journal's length."""
    options, point, question, mark = [*runner.candidates(frame)], frame[0], frame[0].question, 0
    runner.ventures, runner.explaining = True, False
    try:
        while True:
            run, player, is_deep = point.run, frame[3], len(open_choices) >= _DEEPEST_VENTURE
            needs_care = is_deep or question.fallback or (open_choices and question.free)
            runner.eye = frame[2] and not is_deep and 1 << player
            runner.steps, runner.spare_steps, runner.met_a_surprise = steps, SPARE_STEPS, False
            while options:
                if (count := len(options)) > 1:
                    dice = (dice * LCG_MULTIPLIER + LCG_INCREMENT) & MASK
                    option = options.pop(dice * count >> 64)
                else:
                    option = options.pop()
                if needs_care and _is_withheld(runner, frame, option, options, len(open_choices)):
                    continue
                try:
                    following = run(slots, runner, frame, option)
                    while following is not DEAD and not (next_point := following[0]).waits_for:
                        resume = next_point.run
                        following = resume(slots, runner, following, runner.result)
                except DeadEnd:
                    following = DEAD
                except NeedsTrial:
                    following, runner.met_a_surprise = DEAD, True

                # What the player has just been shown must not decide whether the option was legal.
                if following is not DEAD and not (runner.met_a_surprise and runner.eye):
                    break
                if len(journal) > mark:
                    runner.roll_back(mark)
                if not runner.eye or (runner.met_a_surprise and _can_finish(runner, frame, option)):
                    next_point = (following := _answered_for_good(runner, frame, option))[0]
                    break
                runner.steps = steps
            else:
                runner.eye = 0
                if not open_choices:
                    session.frame = frame
                    raise session.stuck()
                frame, options, mark = open_choices.pop()
                question = (point := frame[0]).question
                runner.roll_back(mark)
                answers.pop()
                continue

            answers.append(option)
            if runner.eye:
                runner.eye = 0
                open_choices.append((frame, options, mark))
            else:
                open_choices.clear()
                journal.clear()
                if len(answers) > room:
                    raise endless()
            frame, point = following, next_point

            if point.waits_for == CHOICE and frame[3] < players:
                list_options = (question := point.question).options
                options = [*(question.fixed or list_options(slots, runner, frame))]
                mark = len(journal)
                if not question.is_distinct and len(options) > 1:
                    options = [*merged(slots, options, frame[3], question.form)]
                if frame[3] != player and options:
                    open_choices.clear()
            elif open_choices and point.waits_for != FINISHED and not runner.candidates(frame):
                options = []
            else:
                journal.clear()
                return dice
    finally:
        session.frame = frame
        runner.eye, runner.ventures, runner.explaining = 0, False, True


def _answered_for_good(runner: Runner, frame: Frame, option: Any) -> Frame:
    """Plain play, in which a dead end is a fault of the rules, and so needs its reason."""
    runner.refill()
    runner.eye, runner.explaining = 0, True
    following = runner.answer(frame, option)
    runner.explaining = False
    return following


def _can_finish(runner: Runner, frame: Frame, option: Any) -> bool:
    """A trial between two tries of a venture, which leaves no mark on the next."""
    can_finish = not frame[RISKY] or runner.can_finish(frame, option)
    runner.steps, runner.met_a_surprise = limits.STEPS, False
    return can_finish


def _is_withheld(runner: Runner, frame: Frame, option: Any, others: list[Any], open_choices: int) -> bool:
    """`others` has the options that are not yet known to fail. If the choice proves hopeless, it is emptied."""
    question = frame[POINT].question
    if question.fallback and option[0] in question.fallback:
        if any(is_ordinary(question, other) and _can_finish(runner, frame, other) for other in others):
            return True
    # The choices before this one are legal only if it can be finished without a free action.
    elif open_choices and (free := question.free) and option[0] in free:
        for other in reversed(others):
            if other[0] not in free and _can_finish(runner, frame, other):
                break
        else:
            others.clear()
            return True
    return open_choices >= _DEEPEST_VENTURE and not _can_finish(runner, frame, option)
