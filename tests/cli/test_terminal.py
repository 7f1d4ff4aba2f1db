"""The terminal can draw every pack, and take every option."""

import pytest

import rulewright
from packs import ALL_RULES, EXAMPLES, GAMES, random_game, slow_if
from rulewright.cli.common import out
from rulewright.cli.menu import Menu
from rulewright.engine import IllegalMove
from rulewright.text_view.log_text import print_log
from rulewright.text_view.table_text import print_marked_boards, print_table

DECISIONS_BETWEEN_TABLES = 15
WIDTH = 80


@pytest.mark.parametrize("rules", slow_if(lambda rules: rules not in GAMES, ALL_RULES))
def test_a_game_can_be_drawn_and_typed(rules, monkeypatch):
    monkeypatch.setattr(out, "_width", WIDTH)
    game = rules.tables()[-1].game
    for number, state in enumerate(random_game(game, 2)):
        if state.over:
            break
        menu, seat = Menu(state.decision), state.decision.player
        assert [menu.meant(key) for key in menu.keys] == [[option.id] for option in state.decision.options]
        with out.capture() as capture:
            menu.print()
            if number % DECISIONS_BETWEEN_TABLES == 0:
                print_table(out, state.observe(1 << seat), [seat], menu.marked)
                print_marked_boards(out, state.observe(1 << seat), menu.marked)
        assert f"Player {seat + 1}: " in capture.get()
        assert "…" not in capture.get()


FAIR = """
format: 2
game: {id: fair, players: 2}
automata:
  crow: {label: Crow, picks: first}
resources:
  coin: {}
enums:
  hue: [red, blue]
kinds:
  stall:
    fields: {hue: hue, price: number, gift: {type: bundle, default: 0}}
  die:
    fields: {hue: hue}
    state: {pips: 0}
  pawn: {}
  card: {}
components:
  stall:
    fruit_stand: {hue: red, price: 3}
    fish_stand: {hue: blue, price: 4}
    mill: {hue: red, price: 5}
  die:
    red_die: {hue: red, copies: 2}
  card:
    ace: {}
    king: {}
zones:
  stalls: {contains: stall}
  guests: {per: stall, holds: pawn}
  tray: {contains: die}
  pawns: {per: player, contains: 4 pawn}
  hand: {per: player, contains: card, seen_by: owner}
  played: {holds: card}
  sign: {per: roads, holds: stall, capacity: 1}
boards:
  green:
    shape: square
    width: 4
    height: 1
    holds: stall
    fields: {rocky: {type: truth, default: false}, toll: {type: number, default: 0}}
    cells: {"1,1": {rocky: true}, "3,1": {toll: 2}}
  roads:
    shape: graph
    holds: pawn
    links: {ford: [town], town: []}
  ladder:
    shape: track
    by: hue
    length: 3
    holds: pawn
    fields: {prize: {type: bundle, default: 0}}
    cells: {3: {prize: 2 coin}}
values:
  lucky: "[1, 2, 3]"
rules:
  more_luck: {modify: lucky, set: "[2, 3, 4]"}
procedures:
  prepare:
    quiet: true
    do: |
      shuffle tray
      choose n in 1..2 "Which omen?" at random
      tell "The fair opens."
      first(tray).pips = 3
      last(tray).pips = 5
      move fruit_stand to green[1, 1]
      move fish_stand to green[2, 1]
      move mill to roads[town].sign
      move top(pawns) to mill.guests
      move top(pawns) to ladder[red][2]
      repeat 2 times: move top(pawns) to roads[ford]
      move top(crow.pawns) to roads[ford]
phases:
  setup: {do: prepare}
  game:
    turn: |
      choose cube in tray "Which die?"
      choose spot in roads "Which road?"
      choose plot in green where it is empty "Which plot?"
      choose trump in hand "Which card?"
      move trump to played
      gain count(lucky) coin
display:
  colours: {red: red, price: yellow}
  symbols: {rocky: "^", blue: /b}
"""


@pytest.fixture
def fair(tmp_path, monkeypatch):
    monkeypatch.setattr(out, "_width", 200)
    (tmp_path / "game.yaml").write_text(FAIR)
    return rulewright.load(tmp_path).start(1)


def printed(print_something, *arguments):
    with out.capture() as capture:
        print_something(out, *arguments)
    return " ".join(capture.get().split())


def take_first(state, times):
    for _ in range(times):
        state.apply(state.decision.options[0].id)


@pytest.mark.parametrize(
    "words",
    [
        "1 FS^ FSt/b a .",
        "FS fruit stand (red, price 3)",
        "a toll 2",
        "P1 pawn x2, Crow's pawn",
        "sign: mill (red, price 5; guests: P1 pawn)",
        "red ladder: 2: P1 pawn blue ladder: each ladder: 1 2 3 (prize: 2 coin)",
    ],
)
def test_the_table_says_it_all_without_colour(fair, words):
    assert words in printed(print_table, fair.observe(0b01), [0], {})


def test_options_are_told_apart_by_what_matters(fair):
    dice = [(option.label, option.detail) for option in fair.decision.options]
    assert dice == [("red die (pips 3)", ""), ("red die (pips 5)", "")]
    take_first(fair, 1)
    assert [option.detail for option in fair.decision.options] == ["holds P1 pawn x2, Crow's pawn", "sign: mill (red)"]


def test_a_refusal_says_what_a_cell_holds(fair):
    take_first(fair, 2)
    with pytest.raises(IllegalMove, match="`it` holds fruit stand"):
        fair.apply("1,1")


def test_the_log_keeps_to_what_tells_something(fair):
    take_first(fair, 4)
    log = printed(print_log, fair.log(0b10))
    assert "» The fair opens." in log
    assert "Which die? red die (pips 3)" in log
    assert "Lucky: with 4, and without 1" in log
    assert not any(words in log for words in ("Shuffled", "omen", "Which card?"))


def test_the_table_shows_a_bid_of_nothing_and_whose_each_card_in_a_trick_is():
    state = rulewright.load(EXAMPLES / "oh-hell").start(1)
    for _ in range(4):
        state.apply(state.decision.options[0].id)
    with out.capture() as capture:
        print_table(out, state.observe(0b10), [1], {})
    assert capture.get().count("bid 0") == 3
    assert "trick: P1 " in capture.get()
