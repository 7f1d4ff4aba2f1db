"""What the terminal and the studio both keep to: hand-overs, undo, hidden subkinds, order, headings and questions."""

import json
import os
import sys

import pytest

import rulewright
from packs import EXAMPLES
from rulewright.cli import terminal
from rulewright.cli.common import out
from rulewright.cli.menu import Menu
from rulewright.cli.terminal import Terminal
from rulewright.sheets.reference_page import page
from rulewright.text_view.log_text import print_log
from rulewright.text_view.table_text import print_table
from rulewright.web.match import Match
from rulewright.web.table.picture import picture
from rulewright.web.table.secrecy import before_last_choice
from running import run
from studios import studio_client

KUHN = EXAMPLES / "kuhn-poker"
PEOPLE = ["human", "human"]


@pytest.fixture
def game(tmp_path, monkeypatch):
    def game(text, players=2, version=2):
        (tmp_path / "game.yaml").write_text(f"format: {version}\ngame: {{id: test, players: {players}}}\n{text}")
        return rulewright.load(tmp_path)

    monkeypatch.setattr(out, "_width", 200)
    return game


def played(state, *moves):
    for move in moves:
        state.apply(move)
    return state


def in_the_terminal(state, seat=0):
    with out.capture() as capture:
        print_log(out, state.log(1 << seat))
        print_table(out, state.observe(1 << seat), range(state.rules.players), {})
        Menu(state.decision).print()
    return capture.get()


def in_the_studio(state):
    return picture(Match(state, ["human", *["random"] * (state.rules.players - 1)]))


# ---- Undo and hand-overs

DIP = """
resources: {vp: {}}
kinds: {card: {fields: {points: number}}}
components: {card: {pearl: {points: 5, copies: 2}, pebble: {points: 0, copies: 4}}}
zones:
  deck: {contains: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
actions:
  work: gain 1 vp
  dip: draw 1 from deck to hand
  dig: |
    dip
    choose n in 1..2
  show: reveal top(deck)
  weigh: gain top(deck).points vp
  gamble: |
    choose n in 1..6 at random
    gain n vp
phases:
  setup: {do: shuffle deck}
  game: {turns: {each: 3}, actions: [work, dip, dig, show, weigh, gamble]}
"""


@pytest.mark.parametrize("action", ["work", "dip", "show", "weigh", "gamble"])
def test_among_people_undo_never_takes_back_a_reveal_or_a_roll(game, action):
    state = played(game(DIP).start(1), action)
    assert Terminal(state, PEOPLE, 1, None).undo() is (action == "work")
    assert (before_last_choice(Match(state, PEOPLE)) is not None) is (action == "work")


def test_someone_alone_at_the_terminal_may_take_back_a_draw(game):
    assert Terminal(played(game(DIP).start(1), "dip", "dip"), ["human", "random"], 1, None).undo()


def test_the_end_of_a_game_with_secrets_is_not_taken_back():
    assert before_last_choice(Match(played(rulewright.load(KUHN).start(1), "bet", "fold"), PEOPLE)) is None


def shows_a_hand(picture):
    return any(f'"{card}"' in json.dumps(picture["seats"]).lower() for card in ("jack", "queen", "king"))


@pytest.mark.parametrize("takes_the_screen", [False, True])
@pytest.mark.parametrize("route", ["undo", "load", "play_on"])
def test_nothing_leads_from_a_hand_over_back_into_the_other_hand(tmp_path, route, takes_the_screen):
    with studio_client(tmp_path, KUHN) as client:
        client.post("start", seats=PEOPLE, seed=1)
        client.act("take_screen")
        client.post("save", name="game")
        assert not shows_a_hand(client.play("check"))
        assert not shows_a_hand(client.get("picture", stop=0)["game"])
        if takes_the_screen and route != "play_on":
            client.act("take_screen")
        client.act(route, name="game")
        shown = client.settled()
        assert (shown["handOver"], shown["decision"], shows_a_hand(shown)) == (int(route == "play_on"), None, False)


def test_a_card_that_is_drawn_at_a_shared_screen_waits_for_the_hand_over(game, tmp_path):
    game(DIP)
    with studio_client(tmp_path, tmp_path) as client:
        client.post("start", seats=PEOPLE, seed=1)
        shown = client.play("dig")
    assert shown["handOver"] == 0
    assert not any(card in json.dumps(shown).lower() for card in ("pearl", "pebble"))


@pytest.mark.parametrize("typed", [["", "quit"], [""], ["", "bet", "", "fold"]])
def test_the_terminal_leaves_no_hand_on_the_screen(typed):
    text = run("play", KUHN, "--seats", "human,human", "--seed", 1, typed=typed, colour=True).out
    assert not any(card in text.rpartition("\x1b[3J")[2] for card in ("Jack", "Queen", "King"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_an_enter_too_many_does_not_take_the_keyboard(monkeypatch):
    keyboard, line = os.openpty()
    stray, prompts = [b"\n\n", b"\n"], []

    def read(prompt):
        prompts.append((prompt, list(stray), terminal.select.select([line], [], [], 0)[0]))

    def press_a_key(_):
        if stray:
            os.write(keyboard, stray.pop())
            terminal.select.select([line], [], [])

    with open(keyboard), open(line) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        monkeypatch.setattr(terminal.time, "sleep", press_a_key)
        monkeypatch.setattr("builtins.input", lambda prompt: read(prompt) or "")
        Terminal(rulewright.load(KUHN).start(1), PEOPLE, 1, None).pass_the_keyboard()
    assert prompts == [("Pass the keyboard to Player 1, then press Enter. ", [], [])]


# ---- Hidden subkinds

TRAPS = """
resources: {vp: {}}
enums: {hue: [red, blue]}
kinds:
  card: {state: {worn: 0, aim: {type: maybe cell}}}
  trap: {parent: card, fields: {hue: hue}, state: {charge: 2, victim: {type: maybe cell, start: "lane[1]"}}}
  treasure: {parent: card, fields: {hue: hue, worth: number}}
components:
  trap: {pit: {hue: red, text: You fall.}, snare: {hue: red}}
  treasure: {pearl: {hue: blue, worth: 3}, ruby: {hue: blue, worth: 4}}
zones:
  deck: {contains: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
  bait: {per: trap, holds: card}
boards:
  lane: {shape: track, length: 2, holds: card, seen_by: nobody}
actions:
  rob: |
    choose loot in next(me).hand
    move loot to hand
  rest: pass
phases:
  setup:
    do: |
      shuffle deck
      draw 2 from deck to last(players).hand
      draw 1 from deck to lane[2]
      first(last(players).hand).worn = 1
      for held in last(players).hand: held.aim = lane[2]
  game: {actions: [rob, rest]}
display:
  colours: {trap: red, treasure: yellow, red: red, blue: blue}
  symbols: {trap: T, treasure: $}
  shapes: {trap: token, treasure: tile}
  icons: {treasure: star}
"""


@pytest.mark.parametrize("moves", [[], ["rob"]])
def test_no_face_shows_a_hidden_pieces_subkind(game, moves):
    traps = game(TRAPS)
    states = [played(traps.start(seed), *moves) for seed in range(12)]
    hands = {tuple(card["kind"] for card in state.view(1)["players"][1]["zones"]["hand"]) for state in states}
    assert len(hands) == 4
    shown = {json.dumps(in_the_studio(state)) + in_the_terminal(state) for state in states}
    assert len(shown) == 1
    assert not any(word in min(shown).lower() for word in ("trap", "treasure", "victim", "charge"))


def test_the_page_cannot_ask_after_a_piece_by_its_handle(game, tmp_path):
    game(TRAPS)
    with studio_client(tmp_path, tmp_path) as client:
        client.post("start", seats=["human", "random"], seed=1)
        answers = [client.post("why", 404, name="worn", seat=handle) for handle in range(4)]
    assert answers == [{"error": "There is no such counter."}] * 4


# ---- Order

TRAIN = """
kinds: {wagon: {}, shed: {}}
components: {wagon: {coal: {}, timber: {}}}
zones:
  train: {ordered: true, contains: [3 coal, 4 timber, 6 coal]}
  sheds: {contains: shed}
  siding: {per: shed, holds: wagon, ordered: true}
actions:
  shunt: move top(train) to bottom of train
  park: |
    move train to top(sheds).siding
    may choose one_shed in sheds: pass
  point: |
    choose track in [train, top(sheds).siding]
phases:
  game: {turns: {each: 3}, actions: [shunt, park, point]}
"""


def test_an_ordered_zone_starts_and_is_shown_in_order(game):
    state = game(TRAIN, 1).start(1)
    assert "train: coal x3, timber x4, coal x6" in in_the_terminal(state)
    assert "train: coal x4, timber x4, coal x5" in in_the_terminal(played(state, "shunt"))
    (pile,) = in_the_studio(state)["table"]["columns"][0][0]["piles"]
    assert "".join(piece["name"][0] for piece in pile["pieces"]) == "ccccttttccccc"
    assert played(state.clone(), "point").decision.options[0].detail == "holds coal x4, timber x4, coal x5"
    assert played(state, "park").decision.options[0].detail == "siding: coal x4, timber x4, coal x5"
    assert "shed (siding: coal x4, timber x4, coal x5)" in in_the_terminal(state)


def test_in_format_1_an_ordered_zone_starts_sorted(game):
    assert "train: coal x9, timber x4" in in_the_terminal(game(TRAIN, 1, version=1).start(1))


# ---- Headings

BANQUET = """
resources: {vp: {}, food: {}}
actions:
  host: |
    banquet
    gain 3 vp
  rest: pass
phases:
  game: {steps: [day]}
  day: {actions: [host, rest]}
  banquet: {turn: gain 1 food}
"""


@pytest.mark.parametrize("host", range(3))
def test_the_log_returns_to_the_outer_turns_heading(game, host):
    state = played(game(BANQUET, 3).start(1), *["rest"] * host)
    since = state.length + 1
    lines = [line.text for line in played(state, "host").log(0, since)]
    guests = [text for n in (1, 2, 3) for text in (f"Player {n}'s turn", f"Player {n} gains 1 food (now 1)")]
    name = f"Player {host + 1}"
    back = ["Day, continued", f"{name}'s turn", f"{name} gains 3 vp (now 3)"]
    assert lines == [f"{name}: Host", "Banquet", *guests, *back, *[f"Player {host + 2}'s turn"] * (host < 2)]


def test_a_question_stands_under_its_own_heading_however_the_log_is_read(game):
    state = game(BANQUET.replace("gain 3 vp", "choose n in 1..2").replace("gain 1 food", "choose m in 1..2")).start(1)
    parts = [state.log()]
    for move in ("host", "1", "1", "2"):
        since = state.length + 1
        parts.append(played(state, move).log(0, since))
    assert [line.text for line in parts[3][1:]] == ["Day, continued", "Player 1's turn"]
    assert [line for part in parts for line in part] == state.log()


# ---- Questions

STUDY = """
resources: {vp: {}}
kinds: {room: {active_in: [house]}}
components:
  room:
    archive: {text: Double your VP., ability: {after: study, do: gain vp vp}}
    library: {ability: {after: study, do: gain 2 vp}}
    tower:
      abilities: {climb: {after: study, do: gain 3 vp}, look: {label: Look out, after: study, do: vp = 0}}
zones: {house: {per: player, contains: room}}
actions: {study: gain 1 vp}
phases: {game: {actions: [study]}}
"""
RAIDERS = """
resources: {vp: {}}
kinds: {card: {active_in: [hand]}}
components:
  card:
    trinket: {}
    ambush: {text: Gain 2 VP., ability: {after: raid, by: others, optional: true, do: gain 2 vp}}
zones:
  deck: {contains: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
actions: {raid: gain 1 vp, rest: pass}
phases:
  setup:
    do: |
      shuffle deck
      draw 1 from deck to last(players).hand
  game: {actions: [raid, rest]}
"""
ERRANDS = """
boards:
  map: {shape: graph, holds: pawn, links: {old_mill: [ford], ford: []}}
  road: {shape: track, length: 5, holds: pawn, fields: {exit: maybe cell}, cells: {2: {exit: "road[4]"}}}
kinds: {pawn: {}, errand: {fields: {target: cell}}}
components: {errand: {fetch: {target: "map[old_mill]"}, walk: {target: "road[3]"}}}
zones: {errands: {contains: errand}}
phases: {game: {turn: choose job in errands}}
"""


def worded(state):
    return {option.label: option.detail for option in state.decision.options}


def test_abilities_to_order_go_by_their_cards_names(game):
    state = game(STUDY, 1).start(1)
    assert worded(state) == {
        "archive": "Double your VP.", "library": "gain 2 vp", "Climb (tower)": "", "Look out (tower)": "",
    }  # fmt: skip
    assert len(Menu(state.decision).meant("library")) == 1
    (pile,) = in_the_studio(state)["seats"][0]["columns"][0][0]["piles"]
    assert [len(piece["options"]) for piece in pile["pieces"]] == [1, 1, 2]


def test_a_chance_to_react_says_why_it_is_asked_and_a_card_that_is_used_is_shown(game):
    raiders = game(RAIDERS)
    states = {len(state.decision.options): state for state in (played(raiders.start(n), "raid") for n in range(8))}
    assert worded(states[2]) == {"ambush": "Gain 2 VP.", "No": ""}
    assert "the others cannot tell" in worded(states[1])["No"]
    log = " ".join(map(str, played(states[2], "ambush").log(0b01)))
    assert "Use the ability of a hidden card? Yes" in log
    assert "Ambush is revealed" in log
    assert "mbush" not in " ".join(map(str, played(states[1], "no").log(0b01)))


def test_a_cell_printed_on_a_card_reads_the_same_everywhere(game):
    errands = game(ERRANDS)
    state, reference = errands.start(1), page(errands.model, only_stand_ins=False, secrets=False)
    for cell in ("old mill", "road space 3"):
        assert f"target: {cell}" in in_the_terminal(state)
        assert f"target {cell}" in json.dumps(in_the_studio(state)["table"])
        assert f"<dd>{cell}</dd>" in reference
    assert "exit space 4" in reference
