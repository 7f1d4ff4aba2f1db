"""The engine's boundary: events and their audiences, stepping, policies, orders, and the scores that a seat knows."""

from collections import Counter
from textwrap import dedent

import pytest

import rulewright
from rulewright.chance import Dice
from rulewright.engine import Order, Playout, Policy, events

P1, P2, BOTH = 0b01, 0b10, 0b11


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "game.yaml").write_text("format: 2\ngame: {id: small, players: 2}\n" + dedent(text))
        return rulewright.load(tmp_path)

    return load


def views(state):
    return [state.view(seat) for seat in (0, 1)]


def resource(state, name, seat=0):
    return state.observe(0).reading(state.rules.model.names[name], seat).value


# ---- Events

TABLE = """
resources:
  wood: {}
  coin: {start: 5, seen_by: owner}
  fame: {seen_by: owner, announced: true}
  rust: {lies_on: card}
kinds: {card: {}}
components: {card: {ant: {}, bee: {}, cat: {}}}
zones:
  deck: {contains: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
  row: {per: player, holds: card}
values: {wage: 1}
procedures:
  tidy: {quiet: true, do: gain 1 wood}
  work: gain 1 wood
rules:
  bonus: {after: work, do: gain 2 wood}
  raise: {modify: wage, add: 2}
"""


def doing(*lines):
    return TABLE + "phases:\n  game:\n    do: |\n" + "".join(f"      {line}\n" for line in lines)


@pytest.fixture
def played(load):
    """A game in which the first player has run some lines, taking the last option of each choice."""

    def played(*lines):
        state = load(doing(*lines)).start(1)
        while not state.over:
            state.play(state.legal()[-1])
        return state

    return played


def of_kind(state, kind):
    return [event for event in state.events() if isinstance(event, kind)]


def test_an_answer_is_public_unless_it_is_secret(played):
    state = played("choose a in 1..2", "choose b in 1..3 secretly", "choose c in [7]", "let d = roll(1)")
    answers = of_kind(state, events.Answered)
    assert [(one.step, one.answer, one.audience, one.was_asked, one.is_chance) for one in answers] == [
        (1, 2, BOTH, True, False),
        (2, 3, P1, True, False),
        (3, 7, BOTH, False, False),
        (4, 1, BOTH, False, True),
    ]
    assert [answers[1].is_seen_by(seats) for seats in (0, P1, P2, BOTH)] == [True, True, False, False]
    assert state.answers() == answers
    assert state.answers(3) == answers[2:]


def test_a_shuffle_is_public_and_its_draws_are_seen_by_nobody(played):
    state = played("shuffle deck")
    (shuffled,) = of_kind(state, events.Shuffled)
    assert (state.observe(0).place_id(shuffled.zone), shuffled.audience) == ("deck", BOTH)
    assert {(one.is_chance, one.audience) for one in state.answers()} == {(True, 0)}


@pytest.mark.parametrize(
    ("line", "audiences"),
    [("if wood > 0: pass", []), ("if coin > 0: gain 1 wood", [P1]), ("if top(deck) is ant: gain 1 wood", [0])],
)
def test_reading_a_secret_names_those_who_may_see_it(played, line, audiences):
    assert [event.audience for event in of_kind(played(line), events.ReadSecret)] == audiences


@pytest.mark.parametrize(
    ("name", "before", "audience", "total_audience"),
    [("wood", 0, BOTH, BOTH), ("coin", 5, P2, P2), ("fame", 0, BOTH, P2)],
)
def test_a_change_is_seen_as_its_resource_is(played, name, before, audience, total_audience):
    (changed,) = of_kind(played(f"as next(me): gain 2 {name}"), events.Changed)
    assert (changed.variable.id, changed.holder, changed.before, changed.after) == (name, 1, before, before + 2)
    assert (changed.audience, changed.total_audience) == (audience, total_audience)


def test_a_resource_on_a_piece_also_changes_its_owners_total(played):
    state = played("draw 1 from deck to row", "top(row).rust += 2")
    piece = of_kind(state, events.Moved)[0].piece
    changes = {(one.is_on_piece, one.holder, one.after) for one in of_kind(state, events.Changed)}
    assert changes == {(True, piece, 2), (False, 0, 2)}


def test_a_draw_is_a_public_move_of_a_piece_that_one_seat_comes_to_know(played):
    state = played("draw 1 from deck to hand")
    (moved,), (owned,) = of_kind(state, events.Moved), of_kind(state, events.OwnerChanged)
    (revealed,), table = of_kind(state, events.Revealed), state.observe(0)
    assert (table.place_id(moved.source), table.place_id(moved.target), moved.audience) == ("deck", "p1.hand", BOTH)
    assert (owned.piece, owned.before, owned.after, owned.audience) == (moved.piece, None, 0, BOTH)
    assert (revealed.piece, revealed.seats, revealed.audience) == (moved.piece, P1, BOTH)
    assert [state.observe(seats).component(moved.piece) is not None for seats in (P1, P2)] == [True, False]


def test_showing_a_piece_reveals_it_only_to_those_who_did_not_know_it(played):
    state = played("reveal top(deck) to me", "reveal top(deck)", "reveal top(deck)")
    assert [(one.to, one.audience) for one in of_kind(state, events.Shown)] == [(0, BOTH), (None, BOTH), (None, BOTH)]
    assert [one.seats for one in of_kind(state, events.Revealed)] == [P1, P2]


def test_what_is_told_to_one_player_is_for_that_player(played):
    state = played('tell "Hello, {me}."', 'tell "Psst." to next(me)')
    told = [(state.observe(0).message(one.words), one.audience) for one in of_kind(state, events.Told)]
    assert told == [("Hello, Player 1.", BOTH), ("Psst.", P2)]


def test_a_modifier_says_what_it_changed(played):
    (modified,) = of_kind(played("gain wage wood"), events.Modified)
    assert (modified.by, modified.before, modified.after) == (events.Cause("raise", None), 1, 3)
    assert (modified.name, modified.audience) == ("wage", BOTH)


def test_an_event_knows_its_cause_and_whether_it_is_quiet(played):
    changes = of_kind(played("tidy", "work"), events.Changed)
    assert [(one.cause, one.is_quiet) for one in changes] == [
        (None, True),
        (None, False),
        (events.Cause("bonus", None), False),
    ]


DAY = """
resources: {wood: {}}
phases:
  game: {steps: [day]}
  day:
    turn: |
      choose a in 1..2
      gain a wood
      choose b in 1..2
      gain b wood
"""


def test_phases_and_turns_are_public(load):
    state = load(DAY).start(1)
    state.playout(1)
    phases, turns = of_kind(state, events.PhaseBegan), of_kind(state, events.TurnChanged)
    assert [(one.phase, one.outer) for one in phases] == [("game", ()), ("day", ("game",))]
    assert [(one.step, one.before, one.after) for one in turns] == [
        (0, None, 0),
        (2, 0, None),
        (2, None, 1),
        (4, 1, None),
    ]
    assert {one.audience for one in (*phases, *turns)} == {BOTH}


def test_the_last_change_of_turn_is_looked_for_from_a_step_on(load):
    state = load(DAY).start(1)
    for option in "111":
        state.apply(option)
    assert [state.last_change_of_turn(since) for since in (0, 2, 3)] == [2, 2, None]


def test_a_replay_moves_along_with_its_events_and_leaves_the_game_alone(load):
    state = load(DAY).start(1)
    state.apply("2")
    state.apply("1")
    before, kinds = views(state), (events.Answered, events.Changed)
    seen = [(type(event), resource(past, "wood")) for event, past in state.replay() if isinstance(event, kinds)]
    assert seen == [(events.Answered, 0), (events.Changed, 2), (events.Answered, 2), (events.Changed, 3)]
    assert views(state) == before
    assert state.events(2) == [event for event in state.events() if event.step == 2]


def test_a_difference_is_the_net_change(load):
    first = ["choose a in 1..2", "gain 2 wood", "gain 1 fame", "lose 1 fame"]
    state = load(doing(*first, "choose b in 1..2", "move top(deck) to row", "choose c in 1..2")).start(1)
    start = state.clone()
    state.apply("1")
    difference = state.difference_from(start)
    assert [(one.variable.id, one.before, one.after) for one in difference.changes] == [("wood", 0, 2)]
    assert difference.others == 0
    state.apply("1")
    assert state.difference_from(start).others > 0


# ---- Question by question

MARKET = """
resources: {gold: {start: 3}, vp: {}}
phases:
  game:
    turn: |
      let face = roll(6)
      gain face vp
      choose fee in [1, 9]
      pay fee gold
      choose bid in 0..3
      choose tip in 0..3
      pay bid + tip gold
"""


def test_step_stops_at_chance_and_at_a_lone_option(load):
    state = load(MARKET).begin(1)
    assert (state.waits_for_chance, state.chooser, state.is_asked) == (True, None, False)
    assert list(state.legal()) == [1, 2, 3, 4, 5, 6]
    state.step(4)
    assert (state.length, resource(state, "vp")) == (1, 4)
    assert (state.waits_for_chance, state.chooser, state.is_asked) == (False, 0, False)
    assert (list(state.candidates()), list(state.legal())) == ([1, 9], [1])
    assert [state.is_legal(fee) for fee in (1, 9)] == [True, False]
    assert state.refusal(1) is None
    assert state.refusal(9).span.source_line.strip() == "pay fee gold"


def test_run_on_goes_to_the_decision_at_which_a_game_starts(load):
    game = load(MARKET)
    state = game.begin(1)
    state.run_on()
    assert (state.length, state.is_asked, list(state.legal())) == (2, True, [0, 1, 2])
    assert views(state) == views(game.start(1))
    state.run_on()
    assert state.length == 2


def test_rewinding_restores_each_position_and_the_same_chance_follows(load):
    state, positions = load(MARKET).begin(1), []
    while not state.over:
        positions.append((state.question, state.position_key(), list(state.legal())))
        state.step(state.legal()[-1])
    for length in reversed(range(state.length)):
        state.rewind(length)
        assert (state.question, state.position_key(), list(state.legal())) == positions[length]
    state.run_on()
    assert views(state) == views(state.rules.start(1))


GAMBLE = """
resources: {gold: {}}
phases:
  game:
    do: |
      choose a in 1..2
      let face = roll(6)
      pay face gold
"""


def test_run_on_stays_at_a_fault_and_a_save_repeats_it(load, tmp_path):
    state = load(GAMBLE).start(1)
    state.step(2)
    with pytest.raises(rulewright.RulesError, match="cannot be done") as raised:
        state.run_on()
    assert (state.length, state.waits_for_chance, len(state.moves())) == (1, True, 2)
    state.save(tmp_path / "save.json")
    with pytest.raises(rulewright.RulesError) as again:
        rulewright.resume(tmp_path / "save.json")
    assert again.value.diagnostics[0].message == raised.value.diagnostics[0].message


def test_play_takes_everything_back_at_a_fault(load):
    state = load(GAMBLE).start(1)
    with pytest.raises(rulewright.RulesError):
        state.play(2)
    assert (state.length, state.moves(), list(state.legal())) == (0, [], [1, 2])


# ---- Policies and orders


class Ordered(Policy):
    def __init__(self, order):
        self.order = order


def picks(state):
    return [one.answer for one in state.answers() if not one.is_chance]


def test_a_policy_is_consulted_before_every_question_and_can_stop_the_run(load):
    state, lengths = load(MARKET).begin(1), []

    class Stopping(Ordered):
        def stops(self):
            lengths.append(state.length)
            return state.length == 5

    state.run_on(Stopping(Order()))
    assert (lengths, state.length, state.chooser) == ([0, 1, 2, 3, 4, 5], 5, 1)


@pytest.mark.parametrize("seed", range(5))
def test_a_scripted_outcome_leaves_later_chance_as_it_was(load, seed):
    class FirstRollIsSix(Ordered):
        def outcome(self, outcomes):
            return None if scripted.length else outcomes.index(6)

    game = load(MARKET)
    scripted, plain = game.begin(seed), game.begin(seed)
    scripted.run_on(FirstRollIsSix(Order()))
    plain.run_on(Ordered(Order()))
    assert [resource(scripted, "vp", seat) for seat in (0, 1)] == [6, resource(plain, "vp", 1)]


def test_each_player_takes_the_first_option_in_the_order_that_can_be_finished(load):
    state = load(MARKET).begin(1)
    state.run_on(Ordered(Order()))
    assert state.over
    assert picks(state) == [1, 0, 0] * 2


def test_a_move_is_finished_by_its_plan_wherever_that_is_legal(load):
    state = load(MARKET).start(1)
    start, first = state.length, state.question.site
    state.step(0)
    second = state.question.site

    def finished(*plan, key=0):
        state.rewind(start)
        played = state.finish_move(0, start, plan, key, 0)
        assert state.has_move_ended(0, start)
        assert [answer for _, answer in played] == picks(state)[1:3]
        return tuple(answer for _, answer in played)

    assert finished((first, 1), (second, 1)) == (1, 1)
    assert {finished((first, 1), (second, 2), key=key) for key in range(20)} == {(1, 0), (1, 1)}


def test_the_plain_order_declines_first(load):
    state = load("resources: {vp: {}}\nphases:\n  game:\n    turn: |\n      may: gain 1 vp").begin(1)
    state.run_on(Ordered(Order()))
    assert picks(state) == [False, False]


def test_a_random_order_is_uniform_at_each_question_and_not_over_whole_moves(load):
    start, moves = load(MARKET).start(1), Counter()
    for seed in range(900):
        state = start.clone()
        state.run_on(Ordered(Order(Dice(seed, 0).below(2**64))))
        moves[tuple(picks(state)[1:3])] += 1
    expected = {(0, 0): 100, (0, 1): 100, (0, 2): 100, (1, 0): 150, (1, 1): 150, (2, 0): 300}
    assert moves == pytest.approx(expected, rel=0.25)


def test_the_playout_policy_gives_the_game_of_a_playout(load):
    first, second = load(MARKET).start(1), load(MARKET).start(1)
    first.playout(5)
    second.run_on(Playout(5))
    assert first.over
    assert first.moves() == second.moves()


# ---- The scores that a seat can know

SCORED = """
resources:
  gold: {start: 5, seen_by: owner, announced: true}
  wood: {start: 2}
kinds: {card: {fields: {worth: number}}}
components: {card: {ant: {worth: 4}, bee: {worth: 4}}}
zones:
  deck: {contains: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
phases:
  setup: {do: shuffle deck, turn: draw 1 from deck to hand}
  game: {do: choose n in 1..2}
scoring:
  lines:
    wood: wood
    middling: 10 if gold >= 3 and gold <= 9 else 0
    cards: sum(card.worth for card in hand)
    card_count: count(hand)
"""


@pytest.mark.parametrize(
    ("seats", "middling", "cards"),
    [(P1, [10, None], [4, None]), (P2, [None, 10], [None, 4]), (BOTH, [None] * 2, [None] * 2), (0, [10, 10], [4, 4])],
)
def test_a_line_that_reads_a_secret_is_unknown_even_if_it_is_the_same_at_both_extremes(load, seats, middling, cards):
    known = load(SCORED).start(1).known_breakdown(seats)
    assert known == {"wood": [2, 2], "middling": middling, "cards": cards, "card_count": [1, 1]}


def test_a_remembered_value_keeps_its_secret(load):
    text = SCORED.replace("    cards: sum(card.worth for card in hand)", "    cards: held\n    hoard: hoard")
    text += "values:\n  held: sum(card.worth for card in hand)\n  hoard: sum(n * gold for n in 1..3)\n"
    state = load(text).start(1)
    assert (state.breakdown["cards"], state.breakdown["hoard"]) == ([4, 4], [30, 30])
    known = state.known_breakdown(P1)
    assert (known["cards"], known["hoard"]) == ([4, None], [30, None])


def test_every_line_is_known_at_the_end(load):
    state = load(SCORED).start(1)
    state.apply("1")
    assert state.known_breakdown(P1) == state.breakdown
    assert state.scores == [17, 17]
