"""What both adapters share: imports, the action space, observations and their secrets, and the docs."""

import random
import re
import subprocess
import sys

import pytest

import rulewright
from adapting import BUNDLED, SEALED_BIDS, after, every_state, miniature, offered, random_states, seen
from packs import ROOT, TABLES
from rulewright.adapters import openspiel, pettingzoo
from rulewright.adapters.encoding import encoding_of
from rulewright.adapters.position import EncodedPosition
from rulewright.engine import AnyTimeAction
from rulewright.engine.events import Revealed, Shuffled

PAGE = (ROOT / "docs" / "adapters.md").read_text(encoding="utf-8")


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT)


def test_a_library_is_imported_only_when_its_adapter_is_named():
    done = python(
        "import sys, rulewright\n"
        "def loaded(): print([name for name in ('numpy', 'pettingzoo', 'pyspiel') if name in sys.modules])\n"
        "rulewright.adapters; loaded()\n"
        "rulewright.adapters.openspiel.load('examples/hex'); loaded()\n"
        "rulewright.adapters.pettingzoo.env('examples/hex'); loaded()\n"
    )
    assert done.stdout.splitlines() == ["[]", "['numpy', 'pyspiel']", "['numpy', 'pettingzoo', 'pyspiel']"], done.stderr


@pytest.mark.parametrize(("extra", "library"), [("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel")])
def test_a_missing_extra_gives_the_command_that_installs_it(extra, library):
    done = python(f"import sys, rulewright; sys.modules['{library}'] = None; rulewright.adapters.{extra}")
    assert done.stderr.endswith(f'pip install ".[{extra}]"\n')


def test_other_names_are_still_missing():
    assert not hasattr(rulewright, "adaptors")
    assert not hasattr(rulewright.adapters, "gym")


# ---- Actions


def reachable(position):
    """The option that each complete series of actions answers."""
    for action in position.legal_actions():
        child = position.clone()
        child.act(action)
        if answers := child.state.answers(position.state.length + 1):
            is_beside = answers[0].question != position.state.question
            yield AnyTimeAction(*answers[0].answer) if is_beside else answers[0].answer
        else:
            yield from reachable(child)


def check_a_game(table, seed, every):
    encoding = encoding_of(table.rules.sources, table.players)
    names, position, dice = encoding.vectors.names, EncodedPosition(encoding, seed), random.Random(seed)
    assert len(set(names)) == len(names)
    decision = None
    while not position.state.over:
        if position.length % every == 0:
            entries = position.entries(position.player)
            assert max(entries) < len(names)
            assert names.index("question=other") not in entries
            if decision != position.state.length:
                assert sorted(map(repr, reachable(position))) == sorted(map(repr, position.state.legal()))
        decision = position.state.length
        position.act(dice.choice(position.legal_actions()))


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES, ids=str)
def test_each_legal_option_is_reached_in_one_way_and_no_other_is(table):
    check_a_game(table, seed=1, every=7)


def start(folder, text):
    return openspiel.load(miniature(folder, text)).new_initial_state()


def test_any_number_can_be_chosen(tmp_path):
    state = start(
        tmp_path,
        """
        state: {picked: 0}
        phases:
          game:
            do: |
              choose n in [-7, 5, 99, 100, 250, 259, 123456789012]
              picked = n
        """,
    )
    assert sorted(offered(state)) == ["long", "minus", "number:5", "number:99"]
    assert offered(after(state, "long")) == ["number:3", "number:12"]
    assert offered(after(state, "long", "number:3", "number:2")) == ["number:0", "number:9"]
    ends = [one.game_state.view(0)["table"]["state"]["picked"] for one in every_state(state) if one.is_terminal()]
    assert sorted(ends) == [-7, 5, 99, 100, 250, 259, 123456789012]


def test_copies_are_told_apart_by_place_and_then_by_state(tmp_path):
    state = start(
        tmp_path,
        """
        kinds: {tool: {state: {wear: 0}}}
        components: {tool: {axe: {}, saw: {copies: 3}}}
        zones: {shed: {contains: tool}, yard: {holds: tool}}
        phases:
          game:
            do: |
              move last(shed where it is saw) to yard
              let worn = last(shed where it is saw)
              worn.wear = 4
              choose one in (shed where true) + (yard where true)
              remove one
        """,
    )
    assert offered(state) == ["piece:axe", "piece:saw"]
    assert offered(after(state, "piece:saw")) == ["place:shed", "place:yard"]
    halfway = after(state, "piece:saw", "place:shed")
    assert offered(halfway) == ["number:0", "number:4"]
    assert {"about=piece:saw", "about=place:shed", "question.step"} <= set(seen(halfway, 0))
    assert (seen(state, 0)["saw#2.wear"], seen(state, 0)["shed.count=saw"]) == (4, 2)
    assert "saw#2.wear" not in seen(after(halfway, "number:4"), 0)

    # The other seat cannot tell that a spelling has begun.
    assert halfway.information_state_string(0) != state.information_state_string(0)
    assert halfway.information_state_string(1) == state.information_state_string(1)
    assert seen(halfway, 1) == seen(state, 1)


def test_bundles_and_declining_have_words(tmp_path):
    state = start(
        tmp_path,
        """
        resources: {wood: {}, stone: {}}
        phases:
          game:
            do: |
              gain 2 wood or 300 wood or 1 stone
              may choose answer in [true, false]:
                pass
        """,
    )
    assert offered(state) == ["name:wood", "name:stone"]
    state = after(state, "name:wood", "long")
    assert seen(state, 1)["p1.wood"] == 300
    assert sorted(offered(state)) == ["no", "none", "yes"]


def test_a_player_says_which_ability_comes_first(tmp_path):
    state = start(
        tmp_path,
        """
        resources: {gold: {start: 1}}
        kinds: {card: {active_in: [played]}}
        components:
          card:
            mint: {ability: {after: earn, do: gain 1 gold}}
            bank: {ability: {after: earn, do: gain gold gold}}
        zones: {played: {per: player, contains: card}}
        procedures: {earn: pass}
        phases: {game: {do: earn}}
        """,
    )
    assert (offered(state), seen(state, 0)["question=first_ability"]) == (["ability:mint", "ability:bank"], 1)
    assert [seen(after(state, word), 0)["p1.gold"] for word in offered(state)] == [4, 3]


def test_holding_a_hidden_ability_and_not_using_it_looks_like_holding_none(tmp_path):
    state = start(
        tmp_path,
        """
        resources: {gold: {}}
        kinds: {card: {active_in: [hand]}, shield: {parent: card, state: {dents: 0}}, junk: {parent: card}}
        components:
          shield: {buckler: {ability: {after: attack, by: others, optional: true, do: gain 1 gold}}}
          junk: {rag: {}}
        zones: {deck: {contains: card, seen_by: nobody}, hand: {per: player, holds: card, seen_by: owner}}
        procedures: {attack: pass}
        phases:
          game:
            do: |
              shuffle deck
              draw 1 from deck to next(me).hand
              attack
              choose card in deck + next(me).hand "Steal which?"
        """,
    )
    deals = sorted((state.child(outcome) for outcome in state.legal_actions()), key=offered)
    assert [offered(deal) for deal in deals] == [["ability:buckler", "no"], ["no"]]
    assert all(seen(deal, 1)["question=hidden_ability"] for deal in deals)
    assert knowledge(deals[0], 0) == knowledge(deals[1], 0)
    declined = [after(deal, "no") for deal in deals]
    assert knowledge(declined[0], 0) == knowledge(declined[1], 0)
    assert offered(declined[0]) == offered(declined[1]) == ["place:deck", "place:hand"]
    assert seen(after(deals[0], "ability:buckler"), 1)["p2.gold"] == 1


def test_a_copy_that_was_picked_is_an_action_of_its_own(tmp_path):
    state = start(
        tmp_path,
        """
        state: {same: false}
        zones: {camp: {contains: 2 scout}}
        phases:
          game:
            do: |
              choose a in camp
              choose b in camp
              same = a == b
        """,
    )
    assert list(state.game_state.decision.answers) == ["scout", "scout~2"]
    assert sorted(seen(after(state, word), 0).get("same", 0) for word in offered(state)) == [0, 1]


def test_a_joint_win_is_worth_a_win_to_each(tmp_path):
    state = start(tmp_path, "phases: {game: {do: pass}}\nscoring: {lines: {none_at_all: 0}, wins_if: true}")
    assert state.returns() == [1, 1]


# ---- Observations and secrets


def test_each_type_of_state_is_observed(tmp_path):
    state = start(
        tmp_path,
        """
        enums: {season: [summer, winter]}
        resources: {wood: {}}
        records: {deal: {who: player, price: bundle}}
        kinds: {pawn: {}}
        zones: {pool: {contains: 1 pawn}}
        boards: {grid: {shape: square, width: 2, height: 2, holds: pawn}}
        state:
          now: {type: season, start: winter}
          queue: {type: list of player}
          spot: {type: cell}
          mover: {type: pawn}
          last_deal: {type: deal}
        phases:
          game:
            do: |
              queue = [next(me), me]
              spot = grid[2, 1]
              mover = top(pool)
              move mover to grid[1, 2]
              last_deal = deal(me, (3 wood))
              wait "Look."
        """,
    )
    index = state.get_game().observation_names.index
    assert {
        "seat=p2": 1, "asked=p1": 1, "now=winter": 1, "queue.length": 2, "queue[1]=p2": 1, "queue[2]=p1": 1,
        "spot.place": index("grid[2,1].count"), "spot.x": 2, "spot.y": 1, "mover.component": 1, "mover.y": 2,
        "last_deal.who=p1": 1, "last_deal.price.wood": 3, "grid[1,2].count=pawn": 1,
    }.items() <= seen(state, 1).items()  # fmt: skip


def knowledge(state, seat):
    return state.information_state_string(seat), state.observation_string(seat), state.information_state_tensor(seat)


def test_a_sealed_bid_is_known_to_its_bidder_alone(tmp_path):
    low, high = (after(start(tmp_path, SEALED_BIDS), bid) for bid in ("number:1", "number:2"))
    assert all(one != other for one, other in zip(knowledge(low, 0), knowledge(high, 0), strict=True))
    for _ in range(4):
        assert knowledge(low, 1) == knowledge(high, 1)
        low, high = after(low, "number:1"), after(high, "number:1")
    assert low.is_terminal()
    assert low.observation_string(0) == high.observation_string(0)
    assert low.information_state_string(0) != high.information_state_string(0)


def answered(state, answer):
    """The state after the actions that give this answer to its question."""
    step = state.position.state.length + 1
    for action in state.legal_actions():
        child = state.child(action)
        if given := child.position.state.answers(step):
            if given[0].answer == answer:
                return child
        elif found := answered(child, answer):
            return found
    return None


def shuffles_of(state):
    """For each step of a shuffle, its zone and the pieces that it has picked up to and including that step."""
    picks = {}
    for event, past in state.replay():
        if isinstance(event, Shuffled):
            order = past.observe(0).contents(event.zone)
            picks |= {event.step - len(order) + 1 + n: (event.zone, order[:n]) for n in range(1, len(order))}
    return picks


def with_other_secrets(state, never_seen, seed):
    """The same game played again, but the shuffles put the pieces that a seat has never seen in each other's places."""
    outline, groups = state.position.encoding.outline, {}
    for piece in sorted(never_seen):
        groups.setdefault((outline.backs[piece], outline.table.place_of(piece)), []).append(piece)
    other = {piece: piece for piece in outline.table.pieces()}
    for group in groups.values():
        other.update(zip(group, random.Random(seed).sample(group, len(group)), strict=True))

    twin, shuffles = state.get_game().new_initial_state(), shuffles_of(state.game_state)
    for one in state.game_state.answers():
        if one.step <= twin.position.state.length:
            continue  # a lone option, which was taken unasked
        if one.step in shuffles:
            zone, order = shuffles[one.step]
            *picked, piece = map(other.get, order)
            left = [held for held in twin.position.state.observe(0).contents(zone) if held not in picked]
            twin.apply_action(left.index(piece))
        else:
            twin = answered(twin, other.get(one.answer) if one.question.form == "piece" else one.answer)
    return twin


@pytest.mark.parametrize(
    ("name", "steps"),
    [("solenia", 30), *(pytest.param(name, 60, marks=pytest.mark.slow) for name in ("now-or-never", "inventions"))],
)
def test_nothing_that_a_seat_gets_changes_with_the_secrets_of_another(name, steps):
    game = openspiel.load(name, players=2)
    state = next(one for one in random_states(game, 1) if one.position.length > steps and one.current_player() == 0)
    at_first = state.position.encoding.game.blank().observe(1)
    never_seen = {piece for piece in at_first.pieces() if at_first.component(piece) is None}
    never_seen -= {one.piece for one in state.game_state.events() if isinstance(one, Revealed) and one.seats & 1}

    twin = with_other_secrets(state, never_seen, seed=1)
    assert knowledge(twin, 0) == knowledge(state, 0)
    assert all(one != other for one, other in zip(knowledge(twin, 1), knowledge(state, 1), strict=True))


@pytest.mark.parametrize("name", [BUNDLED[0], *(pytest.param(name, marks=pytest.mark.slow) for name in BUNDLED[1:])])
def test_a_redeal_changes_neither_the_observation_nor_the_mask(name):
    env = pettingzoo.raw_env(name, players=2)
    env.reset(seed=2)
    dice = random.Random(2)
    for step, agent in enumerate(env.agent_iter(120)):
        position = env._position
        if position.state.over:
            break
        if step % 10 == 0 and not position._picked:
            twin = position.clone()
            twin.state = position.state.resample(position.player, step)
            twin._read_question()
            assert twin.entries(position.player) == position.entries(position.player)
            assert twin.legal_actions() == position.legal_actions()
        env.step(dice.choice(env.observe(agent)["action_mask"].nonzero()[0]))
    assert step > 50


# ---- The docs


@pytest.mark.parametrize(
    "code", re.findall(r"(?ms)^```python\n(.*?)^```", PAGE), ids=["pettingzoo", "openspiel", "simultaneous"]
)
def test_the_examples_run(code, monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {}
    exec(code, names)
    assert "value" in names or not names["env"].agents


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED)
def test_the_sizes_are_as_stated(name):
    env = pettingzoo.env(name, players=4)
    stated = re.search(rf"\| `{name}` \| (\d+) \| (\d+) \|", PAGE.replace(",", "")).groups()
    assert [len(env.action_names), len(env.observation_names)] == pytest.approx(list(map(int, stated)), rel=0.05)
