"""Training, the expert's file, and whether an expert still fits its rules."""

import json
import re

import numpy as np
import pytest

import rulewright
from packs import ROOT
from rulewright.bots import Player, UnknownBot, best_bot, bots_of, notice_of
from rulewright.bots.expert import FULL_STRENGTH, POINT, LearntEvaluation, factor_table_of
from rulewright.bots.expert_files import nearest_expert
from rulewright.bots.weights import BIASES, UNIT_WEIGHT, UNITS, Expert
from rulewright.packs.bundled import bundled_packs
from rulewright.presentation.seating import Seating
from rulewright.training import adapted, train
from running import run

MINE = """\
format: 2
game: {id: mine, players: 1..2}
params: {price: 5}
resources: {vp: {}, ore: {}}
actions:
  score: gain 1 vp
  dig: gain 1 ore
  sell: |
    pay 1 ore
    gain price vp
phases:
  game: {turns: {each: 6}, actions: [score, dig, sell]}
scoring: {lines: {points: vp}}
"""
SHIPPED = sorted(path.parent for path in (ROOT / "rules").rglob("expert.json"))


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    (pack := tmp_path / "mine").mkdir()
    (pack / "game.yaml").write_text(MINE)
    return pack


@pytest.fixture(scope="module")
def miner(tmp_path_factory):
    """An expert for one player of `MINE`, as the text of its file."""
    (pack := tmp_path_factory.mktemp("miner") / "game.yaml").write_text(MINE)
    return adapted(rulewright.load(pack), games=240).as_text()


def scores(game, name, expert=None, seed=0):
    state, players = game.start(seed), [Player(name, seed + seat, expert) for seat in range(game.players)]
    while (seat := state.chooser) is not None:
        state.play(players[seat].answer(state))
    return state.scores


def test_it_learns_what_pays_only_later_and_is_found_beside_the_pack(mine, miner):
    game = rulewright.load(mine)
    assert (best_bot(game), scores(game, "greedy")) == ("greedy", [6])
    with pytest.raises(UnknownBot, match="no expert yet"):
        scores(game, "expert")
    (mine / "expert.json").write_text(miner)
    assert (best_bot(game), scores(game, "expert")) == ("expert", [15])


def test_it_comes_upon_what_takes_two_losses_in_a_row(mine):
    (mine / "game.yaml").write_text(MINE.replace("pay 1 ore", "pay 2 ore"))
    game = rulewright.load(mine, params={"price": 9})
    assert scores(game, "expert", adapted(game, games=160)) > [9]


def test_it_adapts_to_a_change_that_makes_its_old_way_wrong(mine, miner):
    (mine / "expert.json").write_text(miner)
    game = rulewright.load(mine, params={"price": 0})
    assert scores(game, "expert", nearest_expert(game)) < [3]
    assert scores(game, "expert", adapted(game)) >= [5]
    assert (mine / "expert.json").read_text() == miner


@pytest.mark.parametrize(
    ("old", "new", "players", "why"),
    [
        ("price: 5", "price: 8", 1, "rules have changed"),
        ("pay 1 ore", "pay 3 ore", 1, "rules have changed"),
        ("", "", 2, "not been trained for 2 players"),
        ("price: 5", "price: 5", 1, None),
        ("ore: {}", "ore: {label: Iron ore, help: Dug up.}", 1, None),
        ("    pay 1 ore", "    # First pay.\n\n    pay 1 ore", 1, None),
        ("scoring:", "hints: {ore: 99 * ore}\ndisplay: {colours: {ore: red}}\nscoring:", 1, None),
    ],
)
def test_an_expert_that_does_not_fit_is_never_used_silently(mine, miner, old, new, players, why):
    (mine / "expert.json").write_text(miner)
    (mine / "game.yaml").write_text(MINE.replace(old, new))
    game, seating = rulewright.load(mine, players), Seating(["expert"] * players, 0)
    assert (best_bot(game) == "expert") == ("expert" in bots_of(game)) == (seating.notice(game) is None) == (not why)
    if why:
        with pytest.raises(UnknownBot, match=why):
            scores(game, "expert")
        assert why in notice_of("expert", game)
        seating.move_bot(state := game.start(0))
        assert state.length == 1


def test_the_file_is_the_same_after_it_is_read(miner):
    assert Expert.from_text(miner).as_text() == miner
    assert "my ore" in json.loads(miner)["factors"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-20],
        lambda text: "[]",
        lambda text: "[" * 100_000,
        lambda text: text.replace('"rulewright_expert": 1', '"rulewright_expert": 2'),
        lambda text: re.sub(r'"spread": [\d.]+', '"spread": NaN', text),
        lambda text: re.sub(r'"spread": [\d.]+', '"spread": 1e300', text),
        lambda text: re.sub(r'"my ore": "....', '"my ore": "', text),
        lambda text: text.replace('"moves"', '"moved"'),
    ],
)
def test_a_damaged_file_is_an_error_that_names_it_and_is_not_overwritten(mine, miner, damage):
    (file := mine / "expert.json").write_text(damaged := damage(miner))
    for use in (best_bot, lambda game: train(game.sources, minutes=0.001)):
        with pytest.raises(rulewright.RulesError, match=r"expert\.json.*damaged"):
            use(rulewright.load(mine))
    assert file.read_text() == damaged


def test_training_that_is_stopped_keeps_what_it_has_learnt_and_goes_on_from_there(mine):
    def stop(trained):
        if trained.games:
            raise KeyboardInterrupt

    sources = rulewright.load(mine).sources
    first, second = (train(sources, progress=stop) for _ in range(2))
    assert (first.was_stopped, first.path, second.earlier_games) == (True, mine / "expert.json", first.games)
    assert Expert.read(first.path).games == first.games + second.games
    with pytest.raises(rulewright.RulesError, match="An expert is here already"):
        train(sources, afresh=True)


def test_an_expert_for_settings_leaves_the_packs_own_alone(mine, miner):
    (mine / "expert.json").write_text(miner)
    trained = train((game := rulewright.load(mine, params={"price": 3})).sources, [1], minutes=0.001)
    assert (best_bot(game), trained.earlier_games, (mine / "expert.json").read_text()) == ("expert", 240, miner)


def test_an_expansion_keeps_its_own_expert_even_if_it_requires_another(mine):
    (folder := mine / "expansions").mkdir()
    for name, more in (("deep", ""), ("deeper", ", requires: [deep]")):
        (folder / f"{name}.yaml").write_text(f"format: 2\nexpansion: {{id: {name}, extends: mine{more}}}\n")
    game = rulewright.load(mine, expansions=["deeper"])
    assert (train(game.sources, [1], minutes=0.001).path, best_bot(game)) == (folder / "deeper.expert.json", "expert")


def test_rules_that_go_wrong_stop_the_training_at_their_line(mine):
    (mine / "game.yaml").write_text(MINE.replace("turns: {each: 6},", "do: vp = 1 / ore, turns: {each: 6},"))
    with pytest.raises(rulewright.RulesError, match="divides by 0"):
        train(rulewright.load(mine).sources, minutes=0.001)
    assert not (mine / "expert.json").exists()


@pytest.mark.slow
def test_the_command_trains_for_every_number_of_players_in_several_jobs(mine):
    result = run("train", mine, "--minutes", 0.02, "--jobs", 2, "--json").json
    assert (result["players"], result["games"] > 0, 0 <= result["win_rate_against_greedy"] <= 1) == ([1, 2], True, True)
    assert "in all" in run("train", mine, "--minutes", 0.01).out
    assert run("train", mine, "--minutes", 0).status == 2


@pytest.mark.slow
def test_adapting_gives_the_same_in_any_number_of_jobs(mine, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", "off")
    game = rulewright.load(mine, 2)
    assert adapted(game, games=96).as_text() == adapted(game, games=96, jobs=2).as_text()


def test_partners_learn_to_win_together(mine):
    rules = MINE.replace("{vp: {}, ore: {}}", "{vp: {per: team}, ore: {per: team}}").replace("1..2", "2, teams: 1")
    (mine / "game.yaml").write_text(rules.replace("each: 6", "each: 3").replace("vp}}", "vp}, wins_if: vp >= 10}"))
    game = rulewright.load(mine)
    assert scores(game, "expert", adapted(game, games=160)) >= [10, 10]


# ---- The experts that come with the games


def test_every_game_and_solo_mode_has_an_expert():
    assert {*bundled_packs().values(), *(ROOT / "rules").glob("*/expansions/solo")} <= {*SHIPPED}


@pytest.mark.slow
@pytest.mark.parametrize("pack", SHIPPED, ids=lambda pack: str(pack.relative_to(ROOT / "rules")))
def test_a_shipped_expert_fits_and_the_core_judges_as_the_learner_does(pack):
    game = rulewright.load(pack)
    assert best_bot(game) == "expert", f"The rules have changed. Run `rulewright train {pack} --minutes 2`."
    expert, state = nearest_expert(game), game.start(1)
    assert expert.players == tuple(game.model.pack.player_counts)
    evaluation, table, checked = LearntEvaluation(game, expert), factor_table_of(game), 0
    while (seat := state.chooser) is not None and checked < 40:
        judge, start = evaluation.judge(state, seat), state.length
        merit, _ = judge.attempt((), checked, 0)
        state.finish_move(seat, start, (), checked, 0)
        features = judge.features(start)
        strengths = (pair for feature in features for pair in table.spelling_of(feature)[1].items())
        rows = (one * np.array(expert.weights_of(name)) for name, one in strengths if name in expert.row_of)
        sums = BIASES + sum(rows) / FULL_STRENGTH
        foretold = UNIT_WEIGHT * expert.spread * sums[:UNITS] @ np.maximum(sums[UNITS:], 0)
        own, opposing, _ = evaluation.standing(state, seat)
        if not state.over:
            assert merit / POINT == pytest.approx(own - opposing + foretold, abs=expert.spread / 200)
        state.run_on()
        checked += 1
    assert checked >= 10
