"""What makes a table readable: moves in the log, news, options in words, printed faces, and the bots on offer."""

import pytest

import rulewright
from packs import RULES
from rulewright.web.match import Match
from rulewright.web.table.picture import picture
from rulewright.web.table.previews import outlooks
from studios import studio_client

FARM = """
format: 2
game: {id: farm, players: 2}
resources: {corn: {}}
kinds: {hut: {}}
components:
  hut:
    barn: {label: Barn, text: It keeps the corn dry., copies: 4}
zones:
  yard: {holds: hut, contains: barn}
boards:
  field: {shape: square, width: 2, height: 2, holds: hut, capacity: 1}
actions:
  reap: |
    choose n in 1..2 "How much?"
    gain n corn
  build: |
    choose plot in field where it is empty "Build where?"
    move top(yard) to plot
phases:
  game: {repeat: {times: 3}, turns: {}, actions: [reap, build]}
strategies:
  hoarder: {prefer: [{more: corn}]}
"""


@pytest.fixture(scope="module")
def farm(tmp_path_factory):
    pack = tmp_path_factory.mktemp("farm")
    (pack / "game.yaml").write_text(FARM)
    return pack


def after(farm, *moves, seats=("human", "random")):
    state = rulewright.load(farm).start(1)
    for move in moves:
        state.apply(move)
    return picture(Match(state, seats))


def test_a_move_is_one_line_of_the_log_and_the_others_moves_are_news(farm):
    shown = after(farm, "reap", "1", "reap", "2")
    moves = [(one["seat"]["mark"], one["headline"], one["net"][0]["change"], one["isNew"]) for one in shown["log"]]
    assert moves == [("1", "Reap", 1, False), ("2", "Reap", 2, True)]
    assert shown["log"][1]["lines"][-1]["text"] == "Player 2 gains 2 corn (now 2)"
    assert [seat["counters"][0].get("change") for seat in shown["seats"]] == [None, 2]


def test_news_stay_on_the_table_during_the_next_move_and_cells_are_offered_in_words(farm):
    shown = after(farm, "reap", "1", "build", "1,1", "build")
    (field,) = shown["table"]["columns"][0]
    assert [piece["news"] for cell in field["cells"] for piece in cell.get("pieces", ())] == [
        {"seat": 1, "words": "Build · Barn"}
    ]
    assert [option["label"] for option in shown["decision"]["options"]] == [
        "east of the Barn",
        "south of the Barn",
        "empty space",
    ]


def test_a_face_is_drawn_only_for_a_key_that_a_picture_gave(farm, tmp_path):
    with studio_client(tmp_path, farm) as client:
        client.post("start", seats=["human", "human"])
        (barn,) = client.settled()["table"]["columns"][1][0]["piles"][0]["pieces"]
        assert "It keeps the corn dry." in client.get("face", key=barn["print"])["words"]
        assert client.send("GET", "/api/table/face?key=barn", Authorization=f"Bearer {client.token}").status == 404


def test_a_packs_strategies_play_and_give_hints(farm, tmp_path):
    with studio_client(tmp_path, farm) as client:
        assert client.post("bots", players=2) == {"names": ["random", "greedy", "mcts", "hoarder"], "best": "greedy"}
        assert "hoarder" in client.post("start", 400, seats=["human", "os:system"])["error"]
        client.post("start", seats=["human", "hoarder"])
        assert client.act("hint", bot="hoarder") == {"option": "reap"}
        client.act("hint", 400, bot="os:system")
        client.post("save", name="kept")
        client.post("load", name="kept")
        assert client.settled()["playedBy"] == ["human", "hoarder"]


def test_an_expert_that_cannot_play_is_announced(farm):
    assert after(farm)["botNotice"] is None
    assert "no expert" in after(farm, seats=("human", "expert"))["botNotice"]


@pytest.mark.slow
def test_origins_says_what_a_tower_costs():
    state = rulewright.load(RULES / "origins", players=2).start(1)
    while "raise_tower" not in (options := state.decision.answers):
        golden = [one.id for one in state.decision.options if "Gold" in one.label]
        state.apply([*golden, *options][0])
    outlook = outlooks(state, state.chooser)["raise_tower"]
    assert [(term["isGain"], term["most"], term["label"]) for term in outlook["sure"]] == [(False, 1, "gold")]
    assert any(term["isGain"] and "towers" in term["label"] for term in outlook["possible"])
