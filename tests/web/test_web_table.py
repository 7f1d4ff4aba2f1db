"""Playing at the browser's table, through its routes."""

import re
import shutil
import threading
from pathlib import Path

import pytest

import rulewright
from packs import EXAMPLES, ROOT
from rulewright.faces import ICONS
from rulewright.packs.finder import find_sources
from rulewright.packs.schema import load_schema
from rulewright.web import app
from rulewright.web.table.picture import position
from studios import studio_client

FOUR = EXAMPLES / "connect-four"
STATIC = Path(app.__file__).parent / "static"
MINING = """
format: 2
game: {id: mining, players: 1}
resources: {ore: {}}
kinds:
  tool: {active_in: [belt]}
components:
  tool:
    pick: {label: Pick, ability: {modify: dig.haul, add: 2 ore}}
zones:
  belt: {per: player, contains: pick}
actions:
  dig: "[haul] gain 1 ore"
  smelt: pay 9 ore
  rest: {when: ore > 5, do: pass}
  idle: gain 0 ore
phases:
  game: {repeat: {times: 3}, turns: {}, actions: [dig, smelt, rest, idle]}
scoring:
  lines: {ore_left: ore}
"""


@pytest.fixture
def four(tmp_path):
    with studio_client(tmp_path, FOUR) as client:
        client.post("start", seats=["human", "human"])
        yield client


def discs(game):
    cells = game["table"]["columns"][0][0]["cells"]
    return {cell["name"]: cell["pieces"][0]["owner"]["mark"] for cell in cells if "pieces" in cell}


def test_options_are_lit_on_their_cells_and_a_game_ends_with_a_verdict(four):
    cells = four.settled()["table"]["columns"][0][0]["cells"]
    assert all(cell["options"] == [cell["name"][0]] for cell in cells)
    game = four.play(*"1212121")
    assert (game["score"]["verdict"], game["decision"]) == ("Player 1 wins.", None)
    assert discs(game)["1,3"] == "X"


def test_an_answer_to_a_position_that_has_passed_is_refused(four):
    version = four.get("picture")["version"]
    four.post("choose", option="1", version=version)
    four.post("choose", 409, option="1", version=version)


def test_undo_takes_back_the_bots_reply_where_nothing_is_hidden(four):
    four.post("start", seats=["human", "random"])
    assert len(discs(four.play("4"))) == 2
    four.act("undo")
    assert discs(four.settled()) == {}


def test_a_replay_shows_earlier_positions_and_offers_nothing(four):
    four.play("1", "2", "3")
    past = [four.get("picture", stop=stop)["game"] for stop in range(3)]
    assert [len(discs(game)) for game in past] == [0, 1, 2]
    assert not any(game["decision"] or game["canUndo"] for game in past)


def test_a_hint_finds_the_winning_move(four):
    four.play(*"121213")
    assert four.act("hint") == {"option": "1"}


def test_a_save_is_loaded_again_and_never_replaced_unasked(four, tmp_path):
    before = four.play("1", "2")
    path = tmp_path / four.post("save", name="my game")["file"]
    four.act("undo")
    four.play("3")
    four.post("save", 409, name="my game")
    assert not rulewright.resume(path).over
    four.post("load", name="my game")
    assert four.settled() == before
    assert "my game" in [entry["name"] for entry in four.get("saved")]


def test_the_page_is_served_while_a_bot_thinks(four):
    thinking, may_move = threading.Event(), threading.Event()

    class Slow:
        def choose(self, _):
            thinking.set()
            may_move.wait()
            return "7"

    four.post("start", seats=["human", "random"])
    four.studio.match.seating.bots[1] = Slow()
    four.act("choose", option="1")
    assert thinking.wait(60)
    four.act("undo")
    may_move.set()
    assert discs(four.play("2")) == {"2,6": "X", "7,6": "O"}


def test_new_rules_replay_the_game_and_name_the_first_divergence(four):
    whole = discs(four.play("1", "2", "7", "3"))
    divergence = four.studio.replace_rules(find_sources(FOUR, settings={"width": 5}))
    game = four.settled()
    assert (divergence.move, game["divergence"], len(discs(game))) == (6, divergence.message, 2)
    assert "`p1 7`" in divergence.message
    assert four.studio.replace_rules(find_sources(FOUR)) is None
    assert discs(four.settled()) == whole

    four.studio.replace_rules(find_sources(FOUR, settings={"width": 5}))
    four.act("play_on")
    assert four.settled()["divergence"] is None
    four.post("load", name="connect-four.diverged")
    assert discs(four.settled()) == whole


def test_broken_rules_leave_the_last_good_ones_running(four):
    before = four.play("1")
    with pytest.raises(rulewright.RulesError):
        four.studio.replace_rules(find_sources(FOUR, settings={"actions.drop.do": "gain 1 nonsense"}))
    assert four.settled() == before


def test_why_gives_the_line_of_a_missing_action_and_the_cards_behind_a_number(tmp_path):
    (tmp_path / "game.yaml").write_text(MINING)
    with studio_client(tmp_path, tmp_path) as client:
        client.post("start", seats=["human"])
        game = client.play("dig")
        assert {option["ask"] for option in game["decision"]["missing"]} == {"smelt", "rest"}
        assert client.act("why_not", ask="smelt")["rule"]["text"] == "smelt: pay 9 ore"
        assert "`ore` is 3" in client.act("why_not", ask="rest")["reason"]
        (change,) = client.post("why", **game["seats"][0]["counters"][0]["why"])
        assert change["text"] == "Player 1 gains 3 ore (now 3)"
        assert [modifier["cause"] for modifier in change["modifiers"]] == ["Pick"]
        assert game["score"]["lines"] == [{"label": "Ore left", "points": [3]}]


def test_games_and_expansions_in_the_folder_are_offered(tmp_path):
    shutil.copytree(FOUR, tmp_path / "mine")
    (tmp_path / "wide.yaml").write_text(
        "format: 2\nexpansion: {id: wide, extends: connect-four}\npatch: {params.width.value: 8}"
    )
    with studio_client(tmp_path) as client:
        games = {game["key"]: game["expansions"] for game in client.get("games")["games"]}
        assert (games["./mine"], games["origins"]) == (["./wide.yaml"], ["solo"])
        client.post("start", game="./mine", expansions=["./wide.yaml"], seats=["human", "random"])
        assert len(client.settled()["decision"]["options"]) == 8


@pytest.mark.parametrize(
    ("hint", "message"),
    [
        ("layout: {table: [[belt]]}", "no zone or board of the table named `belt`"),
        ("dice: {tool: pips}", "no state of a `tool` named `pips`"),
        ("sizes: {belt: [40, 40]}", "no board named `belt`"),
        ("icons: {ore: unicorn}", "unicorn"),
        ("markers: {road: gold}", "no resource or state named `gold`"),
        ("positions: {road: {a: [0, 0]}}", "Only the cells of a `graph`"),
        ("fold: [blet]", "nothing named `blet`"),
        ("groups: {belt: weight}", "no field of the pieces in `belt` named `weight`"),
        ("groups: {road: weight}", "no zone of the table or a player named `road`"),
        ("rows: {road: belt}", "Only a `square` board"),
        ("rows: {pit: belt}", "no zone of the table, without `by`, named `belt`"),
        ("sides: {tool: {flipped: worn}}", "no state of a `tool` named `worn`"),
        ("visits: {belt: shafts}", "no zone of the table or a player named `shafts`"),
        ("unowned: [pick]", "no kind named `pick`"),
        ("passing: [[ore, belt]]", "no resource or state named `belt`"),
    ],
)
def test_a_wrong_display_hint_is_an_error_at_its_line(tmp_path, hint, message):
    boards = "{road: {shape: track, length: 3}, pit: {shape: square, width: 2, height: 2}}"
    text = f"{MINING}boards: {boards}\ndisplay:\n  {hint}"
    (tmp_path / "game.yaml").write_text(text)
    with pytest.raises(rulewright.RulesError) as caught:
        rulewright.load(tmp_path)
    (fault,) = caught.value.diagnostics
    assert message in fault.message
    assert fault.line == len(text.splitlines())


def test_a_map_without_positions_stands_in_a_ring(tmp_path):
    (tmp_path / "game.yaml").write_text(
        f"{MINING}boards:\n  land: {{shape: graph, links: {{a: [b], b: [a, c], c: [b]}}}}"
    )
    (land,) = position(rulewright.load(tmp_path).start(1), 1, None)["table"]["columns"][0]
    assert land["links"] == [[0, 1], [1, 2]]
    assert len({cell["at"] for cell in land["cells"]}) == 3


def test_every_icon_is_drawn_and_documented():
    allowed = load_schema("pack")["properties"]["display"]["properties"]["icons"]["additionalProperties"]["enum"]
    assert list(ICONS) == allowed
    assert set(allowed) <= set(re.findall(r"`(\w+)`", (ROOT / "docs" / "packs.md").read_text(encoding="utf-8")))


def test_no_script_reads_text_as_html():
    scripts = list(STATIC.rglob("*.js"))
    assert scripts
    assert not [path for path in scripts if re.search(r"(inner|outer|Adjacent)HTML", path.read_text("utf-8"))]


# ---- No game is lost


def saved_games(folder):
    saves = {path.stem.partition(".")[2]: rulewright.resume(path) for path in (folder / "saves").glob("*.json")}
    return {name: "".join(move[-1] for move in state.moves() if move[-2] == " ") for name, state in saves.items()}


def test_a_save_replaces_its_earlier_self_and_another_game_only_when_told_to(four):
    four.post("save", name="mine")
    four.play("1")
    four.post("save", name="mine")
    four.post("start", seats=["human", "human"])
    four.post("save", 409, name="mine")
    assert four.post("save", name="mine", replace=True) == {"file": "saves/mine.json"}


def test_new_game_and_load_keep_the_game_in_progress(four):
    first = discs(four.play("1", "2"))
    assert four.post("start", seats=["human", "human"])["kept"] == "connect-four.earlier"
    assert four.post("start", seats=["human", "human"])["kept"] is None
    second = discs(four.play("7"))
    assert four.post("load", name="connect-four.earlier")["kept"] == "connect-four.earlier-2"
    assert discs(four.settled()) == first
    assert four.post("load", name="connect-four.earlier-2")["kept"] == "connect-four.earlier"
    assert discs(four.settled()) == second


def test_new_game_keeps_all_of_a_game_that_has_diverged(four):
    whole = discs(four.play("1", "7", "3"))
    four.studio.replace_rules(find_sources(FOUR, settings={"width": 5}))
    four.post("load", name=four.post("start", seats=["human", "human"])["kept"])
    assert discs(four.settled()) == whole


def test_a_game_that_cannot_be_kept_is_replaced_only_when_told_to(tmp_path):
    (tmp_path / "saves").write_text("not a folder")
    with studio_client(tmp_path, FOUR) as client:
        client.post("start", seats=["human", "human"])
        before = discs(client.play("1"))
        assert "would be lost" in client.post("start", 409, seats=["human", "human"])["error"]
        assert discs(client.settled()) == before
        client.post("start", seats=["human", "human"], replace=True)
        assert discs(client.settled()) == {}


def test_two_studios_keep_a_game_each(tmp_path):
    with studio_client(tmp_path, FOUR) as first, studio_client(tmp_path, FOUR) as second:
        for client, moves in ((first, "12"), (second, "76")):
            client.post("start", seats=["human", "human"])
            client.play(*moves)
    games = saved_games(tmp_path)
    assert (sorted(games), sorted(games.values())) == (["autosave", "autosave-2"], ["12", "76"])
