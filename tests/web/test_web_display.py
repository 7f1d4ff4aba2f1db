"""What the `display` hints make of the picture."""

import pytest

import rulewright
from rulewright.web.match import Match
from rulewright.web.table.picture import picture

FAIR = """
format: 2
game: {id: fair, players: 2}
enums: {weather: [sun, rain]}
state:
  ticket: {per: player, type: stall}
  bid: 0
  bidders: 0
  stake: {per: player, start: 0, seen_by: owner}
kinds:
  stall: {fields: {lane: number}}
  guest: {}
  wrapper: {}
  lawn:
    fields: {by_day: weather, by_night: weather}
    state: {is_dark: false}
components:
  stall:
    pies: {lane: 10}
    darts: {lane: 9}
    hoops: {lane: 10}
  guest:
    child: {}
  wrapper:
    foil: {}
  lawn:
    green: {by_day: sun, by_night: rain}
zones:
  stalls: {contains: stall}
  lawns: {contains: lawn}
  exit: {holds: guest}
  maze: {seen_by: nobody}
  bin: {holds: wrapper}
  pocket: {per: player, contains: 2 foil}
  home: {per: player, contains: 2 child}
  out: {per: player, holds: guest}
boards:
  ground: {shape: square, width: 2, height: 1}
actions:
  visit: |
    choose place in stalls
    ticket = place
    choose n in 1..2
    move top(home) to out
  wander: move top(home) to out
  browse: choose place in stalls
  haggle: |
    bid += 1
    stake += 1
    choose n in 1..2
  leave: |
    move top(home) to exit
    move top(home) to maze
    hide top(maze)
    move top(pocket) to bin
  wait: top(lawns).is_dark = true
phases:
  game: {repeat: {times: 9}, turns: {}, actions: [visit, wander, browse, haggle, leave, wait]}
display:
  tints: {sun: "#ffff00", rain: "#0000ff"}
  markers: {stalls: ticket}
  groups: {stalls: lane}
  fold: [home, lane]
  rows: {ground: lawns}
  sides: {lawn: {flipped: is_dark, front: [by_day], back: [by_night]}}
  visits: {out: stalls}
  unowned: [wrapper]
  passing: [[bid, bidders], [stake]]
"""


@pytest.fixture(scope="module")
def after(tmp_path_factory):
    """The first seat's picture after some moves."""
    pack = tmp_path_factory.mktemp("fair")
    (pack / "game.yaml").write_text(FAIR)
    game = rulewright.load(pack)

    def played(*moves):
        state = game.start(1)
        for move in moves:
            state.apply(move)
        return picture(Match(state, ["human", "random"]))

    return played


def area(holder, name):
    return next(one for column in holder["columns"] for one in column if one["id"] == name)


def stalls_with(shown, key):
    pieces = (piece for pile in area(shown["table"], "stalls")["piles"] for piece in pile["pieces"])
    return {piece["name"]: [one["owner"]["mark"] for one in piece[key]] for piece in pieces if key in piece}


def test_a_zone_is_grouped_by_a_field_in_order(after):
    piles = area(after()["table"], "stalls")["piles"]
    assert [(pile["key"], pile["size"]) for pile in piles] == [("lane 9", 1), ("lane 10", 2)]


def test_a_folded_zone_is_a_stack_and_a_folded_field_is_marked(after):
    shown = after()
    assert area(shown["seats"][0], "home")["piles"][0]["isStack"]
    assert area(shown["table"], "stalls")["piles"][0]["pieces"][0]["facts"][0]["isFolded"]


def test_markers_stand_on_the_pieces_of_a_zone(after):
    assert stalls_with(after("visit", "pies", "1", "visit", "pies"), "pointers") == {"pies": ["1", "2"]}


def test_a_visitor_stands_where_its_owner_sent_it_in_that_turn(after):
    shown = after("visit", "pies", "1", "visit", "darts", "2", "browse", "hoops", "wait", "wander")
    assert stalls_with(shown, "visitors") == {"pies": ["1"], "darts": ["2"]}


def test_a_last_owner_is_shown_but_not_in_a_deck_or_on_an_unowned_kind(after):
    table = after("leave")["table"]
    owned = {name: "owner" in area(table, name)["piles"][0]["pieces"][0] for name in ("exit", "maze", "bin")}
    assert owned == {"exit": True, "maze": False, "bin": False}


@pytest.mark.parametrize(("moves", "sort", "colour"), [((), "sun", "#ffff00"), (("wait",), "rain", "#0000ff")])
def test_a_row_shows_the_upper_face_of_its_piece(after, moves, sort, colour):
    (row,) = area(after(*moves)["table"], "ground")["rows"]
    assert (row["sort"], row["colour"], len(row["facts"])) == (sort, colour, 1)


def test_passing_counters_show_from_a_change_that_the_seat_saw_until_the_turn_ends(after):
    def passing(*moves):
        shown = after(*moves)
        counters = (one for holder in (shown["table"], *shown["seats"]) for one in holder["counters"])
        return [(one["label"], one["value"]) for one in counters if one.get("isPassing")]

    assert passing() == passing("haggle", "1") == []
    assert passing("haggle") == [("bid", "1"), ("bidders", "0"), ("stake", "1")]
    assert passing("haggle", "1", "haggle") == [("bid", "2"), ("bidders", "0")]
