"""The law of secrets: two games that differ only in what a seat cannot know look the same to that seat.

A pair of games is made by changing one secret: two cards of a shuffle change places, or a secret pick goes another way.
Then both get the same moves. What a seat can know is decided here, by a `Witness` who watches the table and reads the
pack's declarations, and not by the engine's own record of who has seen what.
"""

import random
from itertools import groupby

import rulewright
from rulewright.bots import RandomBot
from rulewright.engine import AnyTimeAction, events
from rulewright.model.declarations import Kind

DECISIONS_PLAYED_ON = 12


class Witness:
    """Writes down what a person in one seat would see happen. `model` has the declarations that they go by."""

    def __init__(self, model, seat):
        self.model, self.seat = model, seat

    def sight(self, table, piece, place):
        component, owner = table.component(piece), table.owner(piece)
        kind = self.model.components[component.id].kind
        faces = {"everyone": True, "nobody": False, "owner": owner == self.seat, "others": owner != self.seat}
        if table.viewers(place) >> self.seat & 1 and faces[kind.audience]:
            return component.id
        return kind.apparent.id, [table.data(field.type.form, value) for field, value in table.back(piece).items()]

    def note(self, table, event):
        match event:
            case events.Moved(piece=piece, source=source, target=target):
                return [(table.place_id(place), self.sight(table, piece, place)) for place in (source, target)]
            case events.Shuffled(zone=zone):
                return [self.sight(table, piece, zone) for piece in table.contents(zone)]
            case events.Shown(piece=piece, to=to):
                return position(table, piece), to, to in (None, self.seat) and table.component(piece).id
            case events.OwnerChanged(piece=piece):
                return table.place_id(table.place_of(piece)), event.after
            case events.Told() if event.is_seen_by(1 << self.seat):
                return table.message(event.words)
            case events.Changed(variable=variable) if event.is_seen_by(1 << self.seat) and event.before != event.after:
                is_on_piece = event.is_on_piece or isinstance(variable.holder, Kind)
                holder = position(table, event.holder) if is_on_piece else event.holder
                return variable.id, holder, event.key, table.data(variable.type.form, event.after)
        return None


def position(table, piece):
    return table.place_id(table.place_of(piece)), table.height(piece)


def witnessed(state, since, witnesses):
    notes = {witness: [] for witness in witnesses}
    for event, past in state.replay(since):
        for witness in witnesses:
            if (note := witness.note(past.observe(0), event)) is not None:
                notes[witness].append(note)
    return notes


def same_move(answer, state, twin):
    """In the twin, the piece that lies in the same position."""
    form, table = state.question.form, state.observe(0)

    def in_twin(piece):
        there = () if piece is None else twin.observe(0).contents(table.place_of(piece))[table.height(piece) - 1 :]
        return next(iter(there), piece)

    if isinstance(answer, AnyTimeAction):
        return AnyTimeAction(answer.name, in_twin(answer.piece))
    return (answer[0], in_twin(answer[1])) if form == "action" else in_twin(answer) if form == "piece" else answer


def _is_unseen(answered):
    return answered.question.is_secret or (answered.is_chance and answered.is_quiet)


def secrets_of(state):
    """The steps of each shuffle, and each secret pick. Chance in a quiet procedure is one too."""
    log = state.events()
    answers = [event for event in log if isinstance(event, events.Answered)]
    ends = [event.step for event in log if isinstance(event, events.Shuffled)]
    draws = [one for one in answers if one.question.is_secret and not one.audience]
    shuffles = groupby(draws, lambda draw: next(end for end in ends if end >= draw.step))
    picks = [one for one in answers if one not in draws and _is_unseen(one)]
    return [list(steps) for _, steps in shuffles] + [[pick] for pick in picks]


def with_two_swapped(draws, dice):
    """Each draw of a shuffle is a position among the pieces that are left."""
    left = list(range(len(draws) + 1))
    order = [left.pop(draw) for draw in draws] + left
    one, other = dice.sample(range(len(order)), 2)
    order[one], order[other] = order[other], order[one]
    return [sorted(order[start:]).index(order[start]) for start in range(len(draws))]


def pair_of_games(finished, secret, dice):
    """Both stand just after the secret. Also gives the seat that knows how they differ, if one does."""
    first, real = secret[0], [step.answer for step in secret]
    state = finished.clone()
    state.rewind(first.step - 1)
    twin, is_shuffle = state.clone(), not first.audience
    others = [option for option in state.legal() if option != first.answer] or real
    for game, answers in ((state, real), (twin, with_two_swapped(real, dice) if is_shuffle else [dice.choice(others)])):
        for answer in answers:
            game.step(answer)
    return state, twin, None if first.is_chance else first.question.seat


def views(state):
    return [state.view(seat) for seat in range(state.rules.players)]


def story_of(state, seed):
    """The tables on the way, as the game is played on at random."""
    state, bot, story = state.clone(), RandomBot(seed), [views(state)]
    for _ in range(DECISIONS_PLAYED_ON):
        if not state.over:
            state.apply(bot.choose(state))
    return [*story, views(state), list(map(str, state.log()))]


def check_alike(state, twin, seat, since):
    assert state.chooser == twin.chooser, "who is asked"
    assert state.view(seat) == twin.view(seat), "the view"
    assert state.log(1 << seat, since) == twin.log(1 << seat, since), "the log"
    known = state.known_breakdown(1 << seat)
    assert known == twin.known_breakdown(1 << seat), "the scores"
    if state.chooser == seat:
        asked = [(game.decision.options, game.decision.missing()) for game in (state, twin)]
        assert asked[0] == asked[1], "the options"


def check_bot_input(state, twin, seat, seed):
    assert story_of(state.resample(seat, seed), seed) == story_of(twin.resample(seat, seed), seed), "the bot's input"


def check_resample(state, seat, seed, path):
    """It keeps what the seat knows, can be saved, and can be played to its end."""
    guess = state.resample(seat, seed)
    assert guess.view(seat) == state.view(seat), "the resampled view"
    guess.save(path)
    assert story_of(rulewright.resume(path), seed) == story_of(guess, seed), "the saved resample"
    path.unlink()
    guess.playout(seed)


def check_pair(finished, secret, model, dice, most_decisions):
    """Gives how many times a seat's picture of the two games was compared."""
    state, twin, knower = pair_of_games(finished, secret, dice)
    answers = {answered.step: answered.as_given[1] for answered in finished.answers()}
    witnesses = [Witness(model, seat) for seat in range(model.players) if seat != knower]
    since, compared = (secret[0].step,) * 2, 0
    for number in range(most_decisions):
        state.run_on()
        twin.run_on()
        if state.over and twin.over:
            break
        seen, seen_in_twin = witnessed(state, since[0], witnesses), witnessed(twin, since[1], witnesses)
        witnesses = [witness for witness in witnesses if seen[witness] == seen_in_twin[witness]]
        for witness in witnesses:
            check_alike(state, twin, witness.seat, since[0])
            if number & (number - 1) == 0:  # at decisions 0, 1, 2, 4, 8 and so on
                check_bot_input(state, twin, witness.seat, number)
        compared += len(witnesses)
        since, answer = (state.length + 1, twin.length + 1), answers.get(state.length + 1)
        if not witnesses or (twins_answer := same_move(answer, state, twin)) not in twin.legal():
            break
        state.step(answer)
        twin.step(twins_answer)
    return compared


def check_law(game, finished, seed, pairs, most_decisions, model=None):
    """`finished` is a whole game. Gives how many comparisons were made."""
    dice, secrets = random.Random(seed), secrets_of(finished)
    picked = [dice.choice(secrets) for _ in range(pairs)] if secrets else []
    return sum(check_pair(finished, secret, model or game.model, dice, most_decisions) for secret in picked)
