"""Saves that the last release of format 1 wrote. They must open in every release, so never rewrite them.

Those at the top stop in mid-effect. Those under `modes` are whole games with expansions, and each under `defaults`
relies on a default of format 1. `played.json` holds what that release showed for them.
"""

import json
import zlib
from contextlib import suppress
from pathlib import Path

import pytest

import rulewright
from packs import RULES, slow_if
from rulewright.engine.game import resumed
from rulewright.engine.saves import read_save
from rulewright.packs.finder import find_sources
from running import run

FOLDER = Path(__file__).parents[1] / "saves"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
PLAYED = json.loads((FOLDER / "played.json").read_text(encoding="utf-8"))


def test_each_bundled_game_has_one():
    games = {json.loads((FOLDER / name).read_text(encoding="utf-8"))["game"] for name in EXPECTED}
    assert games >= {path.parent.name for path in RULES.glob("*/game.yaml")}


@pytest.mark.parametrize("name", EXPECTED)
def test_it_opens_where_it_stopped_and_plays_on_the_same(name):
    state, expected = rulewright.resume(FOLDER / name), EXPECTED[name]
    decision = state.decision
    assert [decision.player, [option.id for option in decision.options]] == expected["decision"]
    assert state.scores == expected["scores"]
    for option_id in expected["next_moves"].split(" | "):
        state.apply(option_id)
    assert state.scores == expected["later_scores"]


def test_a_resampled_state_that_was_saved_in_mid_effect_still_opens():
    """It holds the state's slots and frames, so a change to their layout needs a migration."""
    state = rulewright.resume(FOLDER / "resampled" / "guess.json")
    assert state.decision.prompt == "Which number is on top?"
    right = []
    for option in state.decision.options:
        (guess := state.clone()).apply(option.id)
        right += [option.id] * guess.view(0)["players"][0]["resources"]["gold"]
    assert right == ["2"]


def as_played(state, wanted):
    """The result, who was asked with which options, and each seat's log. A long game's decisions are a checksum."""
    logs = [[str(line) for line in state.log(1 << seat)] for seat in range(len(state.scores))]
    found, decisions = {"breakdown": state.breakdown, "winners": state.winners, "logs": logs}, []
    with suppress(rulewright.IllegalMove):
        while True:
            state.undo()
            decisions.insert(0, f"p{state.decision.player + 1}: {' '.join(one.id for one in state.decision.options)}")
    checksum = f"{len(decisions)} with checksum {zlib.crc32(json.dumps(decisions).encode()):08x}"
    found["decisions"] = checksum if isinstance(wanted["decisions"], str) else decisions
    return {key: found[key] for key in wanted}


def unpacked(save, folder):
    """The save's rules as files, with its expansions inside the game."""
    base, expansions = save.sources.base, {Path(one.folder).name: one for one in save.sources.expansions}
    for place, pack in [(folder, base), *((folder / "expansions" / name, one) for name, one in expansions.items())]:
        for name, text in pack.rules:
            (place / name).parent.mkdir(parents=True, exist_ok=True)
            (place / name).write_text(text, encoding="utf-8")
    return list(expansions)


@pytest.mark.parametrize("name", PLAYED)
def test_it_replays_as_it_was_played(name):
    assert as_played(rulewright.resume(FOLDER / name), PLAYED[name]) == PLAYED[name]


@pytest.mark.parametrize("name", slow_if(lambda name: name.startswith("modes"), PLAYED))
def test_it_replays_the_same_under_its_upgraded_rules(name, tmp_path):
    save = read_save(FOLDER / name)
    expansions = unpacked(save, tmp_path)
    assert run("upgrade", tmp_path, "--json").json["changed"]
    assert as_played(resumed(save, find_sources(tmp_path, expansions)), PLAYED[name]) == PLAYED[name]


@pytest.mark.parametrize("name", [name for name in PLAYED if name.startswith("defaults/")])
def test_it_relies_on_an_old_default(name, tmp_path):
    save = read_save(FOLDER / name)
    (tmp_path / "game.yaml").write_text(save.sources.base.rules[0][1].replace("format: 1", "format: 2"))
    try:
        found = as_played(resumed(save, find_sources(tmp_path)), PLAYED[name])
    except rulewright.RulesError as error:
        found = error.diagnostics[0].code
    assert found != PLAYED[name]


def test_it_is_saved_again_in_format_2_with_its_own_rules(tmp_path):
    name, again = "defaults/bounds-ignored.json", tmp_path / "again.json"
    rulewright.resume(FOLDER / name).save(again)
    assert json.loads(again.read_text())["rulewright_save"] == 2
    assert as_played(rulewright.resume(again), PLAYED[name]) == PLAYED[name]
