"""While a game runs, no answer of the table holds another seat's secret, or the seed."""

import json
import re

import pytest

from packs import ALL_RULES, EXAMPLES, random_game
from rulewright.engine import Game
from rulewright.packs.finder import find_sources
from rulewright.web.match import Match
from rulewright.web.table.picture import picture, position
from rulewright.web.table.previews import outlooks
from rulewright.web.table.prompts import why_not
from studios import studio_client

SEED = 918273645
KUHN = EXAMPLES / "kuhn-poker"
PEEKING = """
format: 2
game: {id: peeking, players: 2}
kinds:
  card: {fields: {rank: number}}
components:
  card:
    aardvark: {rank: 1}
    zebra: {rank: 2}
    walrus: {rank: 3}
zones:
  deck: {contains: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
state:
  tally: {per: player, start: 0}
actions:
  count_up: tally += 1
  take: draw 1 from deck to hand
  peek: tally += top(deck).rank
  stumble: |
    let card = top(deck)
    require card.rank > 3 "It is {card}."
phases:
  setup: {do: shuffle deck}
  game: {repeat: {times: 3}, turns: {}, actions: [count_up, take, peek, stumble]}
"""
HOARDING = """
format: 2
game: {id: hoarding, players: 2}
resources:
  gold: {start: 5, seen_by: owner, announced: true}
actions: {dig: gain 1 gold, rest: gain 0 gold}
phases:
  game: {repeat: {times: 2}, turns: {}, actions: [dig, rest]}
scoring:
  lines: {modesty: 10 if gold >= 3 and gold <= 9 else 0}
"""


def seen_by(state, seat):
    decision = state.decision if state.decision.player == seat else None
    drawn = position(state, 1 << seat, decision)
    missing = drawn["decision"]["missing"][:5] if decision else []
    return drawn, [why_not(decision, option["ask"]) for option in missing], decision and outlooks(state, seat)


def check_redeals(table, stride):
    """Whatever a picture holds that the seat cannot know would differ after a redeal."""
    for number, state in enumerate(random_game(table.game, SEED)):
        if number % stride == 0 and not state.over:
            for seat in {state.decision.player, (state.decision.player + 1) % table.game.players}:
                shown = seen_by(state, seat)
                assert shown == seen_by(state.resample(seat, number), seat)
                assert str(SEED) not in json.dumps(shown)


@pytest.mark.parametrize("rules", [rules for rules in ALL_RULES if str(rules) in ("kuhn-poker", "solenia")], ids=str)
def test_a_redeal_changes_no_picture(rules):
    check_redeals(rules.tables()[0], 7)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_a_redeal_changes_no_picture_of_any_pack(rules):
    check_redeals(rules.tables()[-1], 47 if rules.expansions or str(rules) == "origins" else 11)


def hand_of(client, seat):
    return client.studio.match.state.view(seat)["players"][seat]["zones"]["hand"][0]["id"]


def test_no_answer_names_the_other_hand_or_the_seed(tmp_path):
    with studio_client(tmp_path, KUHN) as client:
        client.post("start", seats=["random", "human"], seed=SEED)
        game = client.settled()
        mine, theirs = hand_of(client, 1), hand_of(client, 0)
        for path in ("log", "games", "saved"):
            client.get(path)
        for stop in range(game["stops"]):
            client.get("picture", stop=stop)
        for ask in ("check", "bet", "fold", "call", "p1.hand#1"):
            client.act("why_not", ask=ask)
        client.act("hint")
        client.act("previews")
        for key in re.findall(r'"print": "(\w+)"', json.dumps(game)):
            client.get("face", key=key)
        client.act("undo", 409)
        client.act("choose", 400, option="nonsense")
        client.post("why", name="staked", seat=0)
        path = tmp_path / client.post("save", name="game")["file"]
        client.post("load", name="game")
        path.write_text(path.read_text().replace('"moves": [', f'"moves": ["p1 {theirs}",'))
        client.post("load", 422, name="game")
        client.get("picture")
    # The summary names all three cards.
    heard = " ".join(client.heard).replace(game["summary"], "").lower()
    assert f'"name":"{mine}"' in heard
    assert theirs not in heard
    assert str(SEED) not in heard


def test_people_at_one_screen_hand_it_over(tmp_path):
    def cards_shown():
        text = json.dumps(client.get("picture")["game"] | {"summary": ""}).lower()
        return {card for card in ("jack", "queen", "king") if f'"{card}"' in text}

    with studio_client(tmp_path, KUHN) as client:
        client.post("start", seats=["human", "human"], seed=SEED)
        for seat in (0, 1):
            game = client.settled()
            assert (game["handOver"], game["decision"], cards_shown()) == (seat, None, set())
            for action in ("choose", "hint", "why_not", "previews"):
                client.act(action, 409, option="check", ask="fold")
            client.act("take_screen")
            assert cards_shown() == {hand_of(client, seat)}
            client.act("choose", option="check")
        assert len(cards_shown()) == 2


def test_someone_who_only_watches_sees_no_hand():
    shown = picture(Match(Game(find_sources(KUHN)).start(SEED), ["random", "random"]))
    assert all(seat["columns"][0][0]["piles"][0]["pieces"][0]["isHidden"] for seat in shown["seats"])
    assert shown["decision"] is None


@pytest.fixture
def peeking(tmp_path):
    (tmp_path / "game.yaml").write_text(PEEKING)
    with studio_client(tmp_path, tmp_path) as client:
        client.post("start", seats=["human", "human"], seed=SEED)
        yield client


@pytest.mark.parametrize(("action", "may_undo"), [("count_up", True), ("take", False), ("peek", False)])
def test_undo_stops_at_a_reveal(peeking, action, may_undo):
    assert peeking.play(action)["canUndo"] is may_undo
    peeking.act("undo", 200 if may_undo else 409)


def test_a_preview_tells_neither_the_top_card_nor_what_it_is_worth(tmp_path):
    (tmp_path / "game.yaml").write_text(PEEKING)
    game = Game(find_sources(tmp_path), 2)
    first, *others = (outlooks(game.start(seed), 0) for seed in range(6))
    assert all(other == first for other in others)
    assert first["peek"] == {"sure": [], "possible": [], "goesOn": False, "caveat": "something hidden may change this"}
    assert [term["label"] for term in first["take"]["sure"]] == ["card"]


def test_a_fault_in_the_rules_is_located_but_not_worded(peeking):
    message = peeking.act("choose", 422, option="stumble")["error"]
    assert "game.yaml:22" in message
    assert not any(card in message for card in ("aardvark", "zebra", "walrus"))


def test_a_divergence_does_not_name_another_seats_move(tmp_path):
    with studio_client(tmp_path, KUHN) as client:
        client.post("start", seats=["random", "human"], seed=SEED)
        client.settled()
        settings = {"actions.check.when": "false", "actions.bet.when": "false", "actions.fold.when": "true"}
        divergence = client.studio.replace_rules(find_sources(KUHN, settings=settings))
        assert (
            divergence.message
            == f"Under the new rules the game diverges at move {divergence.move}, a choice of Player 1."
        )


def test_a_scoring_line_that_reads_a_hidden_total_is_unknown_whatever_its_value(tmp_path):
    (tmp_path / "game.yaml").write_text(HOARDING)
    score = position(Game(find_sources(tmp_path), 2).start(1), 0b01, None)["score"]
    assert score["lines"][0]["points"] == [10, None]
    assert [total["isPartial"] for total in score["totals"]] == [False, True]


def test_someone_who_watches_a_bot_play_an_automaton_sees_no_hand(tmp_path):
    (tmp_path / "game.yaml").write_text(PEEKING.replace("players: 2}", "players: 1}\nautomata: {crow: {picks: first}}"))
    state = Game(find_sources(tmp_path), 1).start(1)
    state.apply("take")
    card = state.view(0)["players"][0]["zones"]["hand"][0]["id"]
    assert card in json.dumps(picture(Match(state, ["human"])))
    assert card not in json.dumps(picture(Match(state, ["random"])))
