"""Tiles, shapes, edges, faces, teams, any-time actions, simultaneous choices and bargains, in every face."""

import re

import pytest

import rulewright
from packs import EXAMPLES
from rulewright.cli.common import out
from rulewright.cli.menu import Menu
from rulewright.presentation.scene import AT_THE_SAME_TIME, piece_in_hand
from rulewright.presentation.seating import Seating
from rulewright.presentation.verdict import verdict
from rulewright.sheets.reference_page import page
from rulewright.text_view.log_text import print_log, print_result
from rulewright.text_view.table_text import print_table
from rulewright.web.match import Match
from rulewright.web.table.picture import picture
from rulewright.web.table.secrecy import before_last_choice
from rulewright.web.workshop.definition_tables import tables
from rulewright.web.workshop.draft import Draft
from running import run
from studios import studio_client


@pytest.fixture
def game(tmp_path, monkeypatch):
    def game(text, header="players: 2"):
        (tmp_path / "game.yaml").write_text(f"format: 2\ngame: {{id: test, {header}}}\n{text}")
        return rulewright.load(tmp_path)

    monkeypatch.setattr(out, "_width", 100)
    return game


def played(game, *moves):
    state = game.start(1)
    for move in moves:
        state.apply(move)
    return state


def in_the_terminal(state):
    seat = state.chooser or 0
    table = state.observe(1 << seat)
    with out.capture() as capture:
        print_log(out, state.log(1 << seat))
        if state.over:
            print_result(out, state)
        else:
            menu = Menu(state.decision, piece_in_hand(state, table))
            print_table(out, table, [seat], menu.marked)
            menu.print()
    return capture.get()


def in_the_studio(state):
    seats = ["human" if seat == (state.chooser or 0) else "random" for seat in range(state.rules.players)]
    return picture(Match(state, seats))


def area(holder, name):
    return next(one for column in holder["columns"] for one in column if one["id"] == name)


def shows(screen, *rows):
    """Whether the rows of a picture stand one under another."""
    lines = [line.ljust(120) for line in screen.splitlines()]
    starts = (
        (number, found.start()) for number, line in enumerate(lines) for found in re.finditer(re.escape(rows[0]), line)
    )
    return any(
        [line[at : at + len(row)] for line, row in zip(lines[top:], rows, strict=False)] == list(rows)
        for top, at in starts
    )


# ---- Tiles

MAP = """
enums: {terrain: [field, road, town]}
kinds: {tile: {sides: terrain}, worker: {}}
components:
  tile:
    gate: {sides: [town, field, road, field]}
    bend: {sides: [field, road, road, field]}
    bridge: {sides: [road, road, road, road], joins: [[1, 3], [2, 4]]}
    meadow: {sides: [field, field, field, field]}
zones: {stack: {contains: tile}, camp: {per: player, contains: 3 worker}}
boards:
  land: {shape: square, grows: true, holds: tile}
  seams: {shape: edges, of: land, holds: worker}
phases:
  setup: {do: "move gate to land[0, 0]"}
  game:
    turn: |
      choose tile in stack
      choose cell in land where it is empty
      rotate tile
      require fits(tile, cell)
      move tile to cell
      choose edge in cell.edges
      move top(camp) to edge
"""


def test_a_map_shows_its_tiles_as_they_are_turned_and_the_followers_on_them(game):
    screen = in_the_terminal(played(game(MAP), "bend", "0,1", "2", "0,0:s"))
    assert shows(
        screen, "┌───────┐", "│   t   │", "│.     .│", "│   r   │", "├──Wo1──┤", "│   r   │", "│rrrr  .│", "│   .   │"
    )
    assert "Bend is turned 180 degrees clockwise" in screen
    assert "Wo1 Player 1's worker" in screen
    assert "Worker: Player 1's camp -> south edge of (0,0)" in screen
    assert not re.search("rotation|sides|joins:|seams", screen)


def test_the_options_of_rotate_show_how_the_piece_would_lie(game):
    state = played(game(MAP), "bend", "0,1")
    assert shows(in_the_terminal(state), "2 180 degrees clockwise", "┌───────┐", "│   r   │", "│rrrr  .│", "│   .   │")
    shown = in_the_studio(state)
    assert {one["id"]: one["picture"]["words"] for one in shown["decision"]["options"]} == {
        "2": "Clockwise from the top: road, field, field, road",
        "3": "Clockwise from the top: road, road, field, field",
    }
    assert [cell["name"] for cell in area(shown["table"], "land")["cells"] if cell.get("isInMind")] == ["0,1"]


def test_a_crossing_that_joins_nothing_is_marked(game):
    assert shows(in_the_terminal(played(game(MAP))), "│   r   │", "│rrr╫rrr│", "│   r   │")


def test_the_studio_crops_a_growing_board_and_offers_edges_on_it(game):
    shown = in_the_studio(played(game(MAP), "bend", "0,1", "2"))
    land = area(shown["table"], "land")
    assert [one["id"] for column in shown["table"]["columns"] for one in column] == ["land", "stack"]
    assert len(land["cells"]) == 8
    assert [one["at"] for one in land["laid"]] == [(0, 0), (0, 1)]
    assert not any("facts" in one or "marks" in one for one in land["laid"])
    lit = {spot["options"][0]: spot["at"] for spot in land["spots"] if "options" in spot}
    assert lit == {"0,0:s": (0, 0.5), "0,1:e": (0.5, 1), "0,1:s": (0, 1.5), "-1,1:e": (-0.5, 1)}


def test_an_edge_is_named_from_a_tile_and_typed_from_either_side(game):
    menu = Menu(played(game(MAP), "bend", "0,1", "2").decision)
    assert menu.meant("0 1 w") == menu.meant("0,1:w") == menu.meant("(-1,1) E") == ["-1,1:e"]
    assert ("the west edge of (0,1)", "road") in [(one.label, one.detail) for one in menu.keys.values()]


def test_a_map_that_is_too_wide_is_printed_in_strips(game, monkeypatch):
    state = played(game(MAP), "bend", "1,0", "0", "1,0:s")
    monkeypatch.setattr(out, "_width", 20)
    with out.capture() as capture:
        print_table(out, state.observe(1), [0], {})
    assert "…" not in capture.get()
    assert "│   t   │" in capture.get()
    assert "│.  rrrr│" in capture.get()


QUILT = """
kinds: {patch: {shaped: true, flips: true}}
components: {patch: {ell: {shape: "#./#./##"}, bar: {shape: "##"}}}
zones: {supply: {contains: patch}}
boards: {quilt: {shape: square, width: 4, height: 3, holds: patch}}
phases:
  game:
    turn: |
      choose patch in supply
      rotate patch
      choose cell in quilt where fits(patch, it)
      move patch to cell
"""


def test_a_shape_is_drawn_in_a_zone_in_the_hand_and_over_its_cells(game):
    quilt = game(QUILT)
    assert shows(in_the_terminal(played(quilt)), "ell ", "[]  ", "[]  ", "[][]")
    assert shows(in_the_terminal(played(quilt, "ell")), "2 Yes", "  [] ", "  [] ", "[][] ")
    state = played(quilt, "ell", "yes", "1")
    assert shows(in_the_terminal(state), "@@    ", "[][][]")
    assert in_the_studio(state)["decision"]["held"]["picture"]["box"] == (-42, -42, 252, 168)
    state.apply("1,1")
    screen = in_the_terminal(state)
    assert shows(screen, "│ El│ ·   ·   · │", "│   └───────┐   │", "│ El  El  El│ · │", "├───────────┘   │")
    assert re.search("Ell is flipped\n +Ell is turned 90 degrees clockwise", screen)
    board = area(in_the_studio(state)["table"], "quilt")
    assert [one["name"] for one in board["laid"]] == ["ell"]
    assert not any("pieces" in one for one in board["cells"])
    assert sum("isUnderPicture" in cell for cell in board["cells"]) == 4


def test_walls_are_drawn_between_their_cells():
    state = played(rulewright.load(EXAMPLES / "quoridor", params={"size": 3}), "build_wall", "across", "1,1:se")
    assert shows(in_the_terminal(state), "│ ·  PaO  · │", "│━━━━━━━    │", "│ ·   ·   · │")
    spots = area(in_the_studio(state)["table"], "grid")["spots"]
    assert sorted(spot["at"] for spot in spots if spot["isWall"]) == [(1, 1.5), (2, 1.5)]


@pytest.mark.parametrize(
    ("orientation", "rows"),
    [("flat", ["·──Ro1─Hu1"]), ("pointy", ["0,-1  Hu1", "   Ro1   "])],
)
def test_pieces_lie_on_the_edges_and_corners_of_hexes(game, orientation, rows):
    isle = game(f"""
kinds: {{road: {{}}, hut: {{}}}}
zones: {{stock: {{per: player, contains: "1 road, 1 hut"}}}}
boards:
  isle: {{shape: hex, radius: 1, orientation: {orientation}}}
  roads: {{shape: edges, of: isle, holds: road}}
  sites: {{shape: corners, of: isle, holds: hut}}
phases:
  game:
    turn: |
      move first(stock where it is road) to first(isle[0, 0].edges)
      move first(stock where it is hut) to first(isle[0, 0].corners)
      choose n in 1..2
""")
    state = played(isle)
    assert shows(in_the_terminal(state), *rows)
    edge, corner = area(in_the_studio(state)["table"], "isle")["spots"]
    assert pytest.approx(corner["at"]) in edge["ends"]
    assert len(edge["ends"]) == 2


# ---- Faces

BEASTS = """
enums: {time: [day, night]}
kinds: {beast: {faces: time, fields: {bite: number, speed: number}}}
components:
  beast:
    shepherd: {speed: 2, by_face: {day: {bite: 1, text: Herds.}, night: {label: Wolf, bite: 3, text: Howls.}}}
    rock: {bite: 9, speed: 4}
zones: {den: {contains: beast}}
phases: {game: {turn: "choose one in den\\nflip one"}}
"""


def test_a_piece_shows_the_face_that_is_up(game):
    state = played(game(BEASTS), "shepherd")
    screen = in_the_terminal(state)
    assert "Shepherd is flipped to its night side, Wolf" in screen
    assert "den: Wolf, rock (day)" in screen
    assert "bite 3; speed 2. Howls." in screen
    assert "face" not in screen
    wolf, _ = area(in_the_studio(state)["table"], "den")["piles"][0]["pieces"]
    assert (wolf["name"], wolf["rules"], wolf["facts"][0]["words"]) == ("Wolf", [["Howls."]], "bite 3")
    assert "marks" not in wolf


def test_the_reference_draws_tiles_and_lists_each_face(game):
    html = page(game(MAP).model, only_stand_ins=False, secrets=False)
    assert html.count('class="picture"') == 4
    assert "Clockwise from the top: town, field, road, field" in html
    assert html.count("<figure>") == 1
    assert html.count("<polygon") == 5
    assert "Its edges are the seams." in html
    assert "<dt>sides" not in html
    words = " ".join(re.sub("<.*?>", " ", page(game(BEASTS).model, only_stand_ins=False, secrets=False)).split())
    assert "shepherd speed 2 day bite 1 Herds. night: Wolf bite 3 Howls. rock bite 9 speed 4" in words


# ---- Teams

TEAMS = """
resources: {tricks: {per: team}}
phases: {game: {do: "choose n in 1..2\\ngain n tricks\\nas next(me): choose m in 1..2"}}
scoring: {lines: {tricks: tricks}%s}
"""


def test_a_team_s_holdings_and_score_are_shown_once(game):
    state = played(game(TEAMS % "", "players: 4, teams: 2"), "2")
    screen = in_the_terminal(state)
    assert "Team 1 (Players 1 and 3)   tricks 2" in screen
    assert "Player 4, Team 2" in screen
    assert "Team 1 gains 2 tricks" in screen
    assert screen.count("tricks 2") == 1
    seats = in_the_studio(state)["seats"]
    assert [(seat["team"], seat["counters"][0]["label"]) for seat in seats[1:3]] == [
        ("Team 2", "team tricks"),
        ("Team 1", "team tricks"),
    ]
    state.apply("1")
    assert re.search(r"Score +Team 1 +Team 2 *\n.*\n +Tricks +2 +0 *\n", in_the_terminal(state))
    score = in_the_studio(state)["score"]
    assert (score["sides"], score["verdict"]) == ([[0, 2], [1, 3]], "Team 1 (Players 1 and 3) wins.")


def test_the_studio_explains_a_team_s_counter(game, tmp_path):
    game(TEAMS % "", "players: 4, teams: 2")
    with studio_client(tmp_path, tmp_path) as client:
        client.post("start", seats=["human"] * 4, seed=1)
        why = client.play("2")["seats"][2]["counters"][0]["why"]
        (change,) = client.post("why", name=why["name"], seat=why["seat"])
    assert change["text"] == "Team 1 gains 2 tricks (now 2)"


@pytest.mark.parametrize(
    ("first", "words"), [("2", "win together, with 2 points."), ("1", "lose together, with 1 point.")]
)
def test_a_co_operative_game_is_won_or_lost_together(game, first, words):
    state = played(game(TEAMS % ", wins_if: tricks > 1", "players: 2, teams: 1"), first, "1")
    assert verdict(state) == f"The players {words}"


def test_an_automaton_that_wins_is_named_with_its_score(game):
    rules = """
resources: {vp: {}}
automata: {crow: {label: The crow, picks: first, competes: true}}
phases: {game: {do: "choose n in 1..2\\ngain n vp\\nas crow: gain 5 vp"}}
scoring: {lines: {vp: vp}}
"""
    state = played(game(rules, "players: 1"), "2")
    assert re.search(
        r"The crow *\n(.*\n)+ +Total +2 +5 *\n(.*\n)*The crow wins, with 5 points.", in_the_terminal(state)
    )
    score = in_the_studio(state)["score"]
    assert (score["sides"], score["winners"], score["lines"][0]["points"]) == ([[0], [1]], [1], [2, 5])


# ---- Time and people


@pytest.mark.parametrize("choice", ["choose cell in yard", "choose line in yard.rows", "choose n in 1..2", "may: pass"])
def test_an_any_time_action_stands_beside_the_decision(game, choice):
    state = played(
        game(f"""
resources: {{gold: {{start: 1}}}}
boards: {{yard: {{shape: square, width: 2, height: 2}}}}
actions: {{sell: {{any_time: true, do: pay 1 gold}}, splurge: {{any_time: true, do: pay 9 gold}}}}
phases: {{game: {{turn: "{choice}"}}}}
""")
    )
    assert re.search(r"\n  At any time: +(\d Sell|sell)\n$", in_the_terminal(state))
    assert Menu(state.decision).meant("sell") == ["sell"]
    decision = in_the_studio(state)["decision"]
    assert [one["id"] for one in decision["options"] if one.get("isAnyTime")] == ["sell"]
    assert [one["label"] for one in decision["missing"]] == ["Splurge"]


PLANS = """
resources: {gold: {}}
phases:
  game:
    do: |
      simultaneously:
        choose one of:
          rest: gain 1 gold
          work:
            choose n in 2..3 "How hard?"
            gain n gold
      choose m in 1..2
"""


def test_others_cannot_tell_how_many_questions_a_simultaneous_choice_took(game):
    plans = game(PLANS)
    short, long = played(plans, "rest"), played(plans, "work", "3")
    assert in_the_terminal(short) == in_the_terminal(long)
    assert AT_THE_SAME_TIME in in_the_terminal(short)
    assert in_the_studio(short) == in_the_studio(long)
    assert in_the_studio(short)["decision"]["note"] == AT_THE_SAME_TIME


def test_a_bot_makes_its_whole_simultaneous_choice_in_one_move(game):
    plans, lengths = game(PLANS), set()
    for seed in range(8):
        Seating(["random", "human"], seed).move_bot(state := plans.start(1))
        assert state.chooser == 1
        lengths.add(state.length)
    assert lengths == {1, 2}


@pytest.mark.parametrize(
    ("moves", "seats", "can_undo"),
    [
        (["work"], ["human", "human"], True),
        (["rest"], ["human", "human"], False),
        (["rest", "work"], ["human", "human"], True),
        (["rest", "rest"], ["human", "human"], False),
        (["rest", "rest"], ["random", "human"], False),
    ],
)
def test_a_simultaneous_choice_stands_once_it_is_made(game, moves, seats, can_undo):
    assert (before_last_choice(Match(played(game(PLANS), *moves), seats)) is not None) == can_undo


def test_the_keyboard_is_passed_between_simultaneous_choices(game, tmp_path):
    game(PLANS)
    typed = ["", "work", "3", "", "undo", "log", "rest", "quit"]
    text = run("play", tmp_path, "--seats", "human,human", typed=typed).text
    second = text.partition("Pass the keyboard to Player 2")[2].partition("Player 2> rest")[0]
    assert "a simultaneous choice stands" in second
    assert "Player 1 chooses in secret" in second
    assert "How hard" not in second
    assert "gains" not in second
    assert "Player 1 gains 3 gold" in text


def test_a_bargain_reads_as_offers_and_replies(game):
    rules = """
resources: {wood: {start: 2}}
phases:
  game:
    do: |
      let partner = next(me)
      bargain with partner:
        choose n in 1..2 "How much?"
        propose "{n} wood"
        give n wood to partner
      choose m in 1..2
"""
    lines = [line.text for line in played(game(rules), "1", "counter", "2", "accept").log(1)]
    assert "Player 1 offers 1 wood. Player 2 makes a counter-offer" in lines
    assert "Player 2 offers 2 wood. Player 1 accepts" in lines


def test_a_card_that_is_named_by_a_number_is_typed_as_that_number():
    menu = Menu(played(rulewright.load(EXAMPLES / "goofspiel")).decision)
    assert [menu.keys[key].label for key in ("Ace", "2", "10")] == ["Ace", "2", "10"]
    assert "1" not in menu.keys


def test_the_workshop_has_columns_for_faces_and_says_what_to_type_for_sides(game):
    def columns(text, kind):
        draft = Draft(game(text).model.pack)
        (table,) = (one for one in tables(draft)["tables"] if one["path"] == f"components.{kind}")
        return {column["key"]: column for column in table["form"]["parts"]}

    beast = columns(BEASTS, "beast")
    assert "bite" in [part["key"] for part in beast["by_face"]["parts"][0]["parts"]]
    assert not beast["bite"]["required"]
    assert "clockwise from the top" in columns(MAP, "tile")["sides"]["help"]


@pytest.mark.parametrize(("shape", "cells"), [("square", 8), ("hex", 10)])
def test_a_growing_board_of_plain_pieces_shows_only_the_cells_in_play(game, shape, cells):
    rules = f"""
kinds: {{bug: {{}}}}
zones: {{nest: {{contains: 99 bug}}}}
boards: {{hive: {{shape: {shape}, grows: true, holds: bug}}}}
phases: {{game: {{turn: "choose cell in hive where it is empty\\nmove top(nest) to cell"}}}}
"""
    state = played(game(rules, "players: 3"), "1,0")
    screen = in_the_terminal(state)
    assert len(area(in_the_studio(state)["table"], "hive")["cells"]) == cells
    assert f"[{cells - 2}]" in screen
    assert len(screen.splitlines()) < 25
