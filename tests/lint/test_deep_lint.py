"""`lint --deep`: its examples, a fault of each kind planted in a bundled game, and the saves that show them."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

import rulewright
from packs import EXAMPLES, ROOT, RULES
from rulewright.diagnostics import RulesError
from rulewright.lint.deep import KINDS, endless
from rulewright.lint.deep.kinds import (
    broken_invariant,
    fault_in_play,
    free_loop,
    never_fired,
    never_offered,
    stuck_position,
)
from rulewright.lint.deep.run import lint_by_playing
from rulewright.lint.deep.table_setups import tables_of
from rulewright.packs.finder import find_sources
from running import run

HEADER = "format: 2\ngame: {id: market, title: Market, players: 2}\n"


@pytest.fixture
def lint_text(tmp_path):
    def lint(text, games=25, **options):
        (tmp_path / "game.yaml").write_text(text if text.startswith("format") else HEADER + dedent(text))
        return lint_by_playing(find_sources(tmp_path), games, **{"saves": tmp_path / "saves", **options})

    return lint


@pytest.fixture
def plant(tmp_path):
    """The one error or warning of a bundled game with an expansion. It must be on the line marked `# here`, if any."""

    def lint(game, text, games=3):
        path = tmp_path / "planted.yaml"
        path.write_text(f"format: 2\nexpansion: {{id: planted, extends: {game}}}\n{dedent(text)}")
        found = lint_by_playing(find_sources(game, [path]), games, saves=tmp_path / "saves", players=2)
        (fault,) = [one for one in found if one.severity != "note"]
        assert "# here" not in text or "# here" in fault.span.source_line
        return fault

    return lint


def command_of(found):
    return shlex.split(re.search(r"`rulewright (.*)`$", found.hint)[1])


def save_of(found):
    return next(Path(word) for word in command_of(found) if word.endswith(".json"))


def moves_of(found):
    return json.loads(save_of(found).read_text())["moves"]


def assert_replay_fails_alike(found):
    result = run(*command_of(found))
    assert result.status == 1
    assert f":{found.line}:{found.column}: error: {found.message}" in result.text


# ---- The examples


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.CODE)
def test_the_examples_of_each_kind(kind, lint_text):
    assert [(found.code, found.severity) for found in lint_text(kind.BAD)] == [(kind.CODE, kind.SEVERITY)]
    assert lint_text(kind.GOOD) == []


def test_the_kinds_are_imported_without_the_deep_lint_itself():
    code = "import sys, rulewright.lint.deep; assert 'rulewright.lint.deep.playthrough' not in sys.modules"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_page_lists_every_kind():
    page = (ROOT / "docs" / "deep.md").read_text()
    assert [kind.CODE for kind in KINDS if f"`{kind.CODE}`" not in page] == []


# ---- Planted in bundled games


def test_a_toll_that_a_player_cannot_pay(plant):
    found = plant(
        "helios",
        """
        patch:
          procedures.clear_columns: |
            pay 2 mana  # here
        """,
    )
    assert found.code == "stuck-position"
    assert_replay_fails_alike(found)


def test_a_division_by_nothing(plant):
    found = plant("helios", "rules:\n  tithe: {after: recruit, do: gain 6 / mana vp}  # here")
    assert found.code == "fault-in-play"
    assert_replay_fails_alike(found)


def test_a_fee_that_leaves_a_debt(plant):
    fee = "rules:\n  fee: {after: build_building, do: mana -= 5}"
    found = plant("helios", f"add: {{resources.mana.soft_bounds: true}}\n{fee}")
    assert (found.code, found.span.text) == ("broken-invariant", "nothing_is_owed")
    assert len(moves_of(found)) < 100  # A whole game takes about 260, and dealing the tiles most of these.
    assert re.search(r"-\d mana|mana.*-\d|loses \d mana", run(*command_of(found)).out[-1500:])
    assert_replay_fails_alike(found)


@pytest.mark.slow
def test_a_round_that_is_taken_back(plant):
    found = plant("helios", "rules:\n  again: {after: refill_phase, when: round == 3, do: round = 2}")
    assert (found.code, found.span.source_line.strip()) == ("endless-game", "repeat: {until: round >= rounds}")
    assert run("play", "--resume", save_of(found), typed=["quit"]).status == 0
    assert endless.outlasts(rulewright.resume(save_of(found)), endless.LONG)


@pytest.mark.slow
def test_a_crystal_that_is_bought_for_less_than_it_sells(plant):
    found = plant(
        "now-or-never",
        """
        actions:
          buy_crystal:  # here
            any_time: true
            do: |
              pay 1 coin
              gain 1 crystal
        """,
        games=1,
    )
    assert found.code == "free-loop"
    assert "`buy_crystal`" in found.message
    assert "`sell`" in found.message
    assert sum(move.endswith(" buy_crystal") for move in moves_of(found)) >= 3
    assert run(*command_of(found)).status == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "code", "refuser"),
    [
        ("actions:\n  wish:  # here\n    group: bonus\n    do: pay 99 mana", "never-offered", "do: pay 99 mana"),
        ("rules:\n  late:  # here\n    after: round\n    when: round > 4\n    do: pass", "never-fired", "round > 4"),
    ],
)
def test_what_cannot_be_reached(plant, text, code, refuser):
    found = plant("helios", text, games=30)
    assert found.code == code
    assert "in 30 games" in found.message
    assert refuser in found.related[0][1].source_line


@pytest.mark.slow
@pytest.mark.parametrize(
    "pack", [RULES / "helios", EXAMPLES / "helios-eclipse", EXAMPLES / "kuhn-poker"], ids=lambda path: path.name
)
def test_sound_games_have_no_finding(pack, tmp_path):
    assert lint_by_playing(find_sources(pack), 5, saves=tmp_path / "saves") == []
    assert not (tmp_path / "saves").exists()


# ---- Faults and their saves

TURNS = "phases: {game: {turns: {each: 3}, actions: [main], free: [anytime]}}\n"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("phases: {game: {do: pay 1 gold}}", "stuck-position"),
        (
            "phases:\n  game:\n    turn: |\n      may:\n        let face = roll(6)\n        pay face gold",
            "stuck-position",
        ),
        ("phases: {game: {turn: gain 1 gold}}\nscoring: {lines: {share: 1 / (gold - 1)}}", "fault-in-play"),
        ("phases:\n  game:\n    do: |\n      while gold == 0: lose 1 gold", "endless-game"),
    ],
    ids=["before any choice", "past a roll", "in scoring", "in one effect"],
)
def test_a_replay_meets_the_same_fault(lint_text, text, code):
    (found,) = lint_text(f"resources: {{gold: {{}}}}\n{text}")
    assert found.code == code
    with pytest.raises(RulesError, match=re.escape(found.message)):
        _ = rulewright.resume(save_of(found)).scores


def test_the_move_that_fails_is_counted_and_saved(lint_text):
    (found,) = lint_text(fault_in_play.BAD)
    assert "a game of 5 decisions" in found.hint
    assert len(moves_of(found)) == 5


def test_a_fault_in_a_prompt_is_shown_by_playing_on(lint_text):
    (found,) = lint_text('resources: {gold: {}}\nphases:\n  game:\n    turn: |\n      may "Take {1 / gold}?": pass')
    assert command_of(found)[0] == "play"
    assert_replay_fails_alike(found)


def test_faults_that_play_itself_never_meets(lint_text):
    rules = """
        resources: {gold: {}}
        actions:
          work: gain 1 gold
          buy: require gold > 0 "You need {1 / gold}."
        phases: {game: {turns: {each: 3}, actions: [work, buy]}}
        """
    assert lint_text(rules) == []
    (found,) = lint_text(rules + "invariants: {odd: 9 / (2 - gold) > 0}")
    assert (found.code, found.message) == ("broken-invariant", "This divides by 0.")


def test_a_save_has_only_the_moves_that_matter(lint_text):
    (found,) = lint_text("""
        resources: {gold: {}, wood: {}}
        actions: {mine: gain 1 gold, fell: gain 1 wood, rest: pass}
        phases: {game: {turns: {each: 40}, actions: [mine, fell, rest]}}
        invariants: {modest: gold < 9}
        """)
    assert len(moves_of(found)) == 17
    assert_replay_fails_alike(found)


@pytest.mark.slow
def test_an_endless_game_is_saved_at_its_point_of_no_return(lint_text):
    (found,) = lint_text("""
        state: {clock: 0, speed: 1}
        actions: {wait_a_bit: clock += speed, jam: {when: clock == 3, do: speed = 0}}
        phases:
          game:
            turns: {until: clock >= 6}
            actions: [wait_a_bit, jam]
        """)
    assert found.span.text == "until"
    assert moves_of(found) == ["p1 wait_a_bit", "p2 wait_a_bit", "p1 wait_a_bit", "p2 jam"]
    assert "seems never to end" in run(*command_of(found)).text


@pytest.mark.slow
def test_a_game_that_goes_on_unasked_has_a_short_save(lint_text):
    (found,) = lint_text("actions: {rest: pass}\nphases: {game: {turns: {until: false}, actions: [rest]}}")
    assert (found.code, found.severity, found.span.text, moves_of(found)) == ("endless-game", "error", "until", [])
    assert "seems never to end" in run(*command_of(found)).err


def test_no_file_is_written_over_and_a_save_is_not_repeated(lint_text, tmp_path):
    mine = tmp_path / "saves" / "market-stuck-position-1.json"
    mine.parent.mkdir()
    mine.write_text("mine")
    assert lint_text(stuck_position.BAD) == lint_text(stuck_position.BAD)
    assert mine.read_text() == "mine"
    assert sorted(path.name for path in mine.parent.iterdir()) == [mine.name, "market-stuck-position-2.json"]


def test_a_save_that_cannot_be_written_costs_only_the_hint(lint_text, tmp_path, monkeypatch):
    monkeypatch.setattr("rulewright.lint.deep.evidence.data_folder", lambda name: tmp_path / name)
    for folder in (tmp_path / "rules" / "bundled" / "saves", tmp_path / "game.yaml"):
        (found,) = lint_text(stuck_position.BAD, saves=folder)
        assert "could not be saved" in found.hint
    assert not (tmp_path / "rules").exists()


def test_jobs_change_no_result(lint_text):
    text = broken_invariant.BAD.replace("players: 2", "players: 2..4")
    assert lint_text(text, jobs=2) == lint_text(text, jobs=1) != []


# ---- Loops


def with_free_actions(state="{}", **actions):
    text = f"resources: {{gold: {{start: 6}}, wood: {{}}, gem: {{max: 3}}}}\nstate: {state}\n{TURNS}"
    text += "actions:\n  rest: {group: main, do: pass}\n"
    for name, lines in actions.items():
        text += f"  {name}:\n    group: anytime\n    do: |\n" + "".join(f"      {line}\n" for line in lines.split("; "))
    return text


@pytest.mark.parametrize(
    "text",
    [
        with_free_actions(buy="pay 3 gold; gain 2 wood", sell="pay 1 wood; gain 2 gold"),
        with_free_actions(a="pay 5 gold; gain 1 gem", b="pay 1 gem; gain 2 wood", c="pay 2 wood; gain 6 gold"),
        with_free_actions(polish="gain 1 gem"),
        with_free_actions(dig="let face = roll(6); gain face gold"),
        with_free_actions("{trades: 0}", beg="gain 1 gold; trades += 1"),
        with_free_actions("{fame: {per: player, start: 0}}", boast="fame += 1") + "scoring: {lines: {fame: fame}}",
        "resources: {gold: {}}\nphases:\n  game:\n    turn: |\n      while true:\n"
        "        may: gain 1 gold\n        else: stop",
    ],
    ids=["uneven prices", "three trades", "up to a max", "with a roll", "counted", "points", "a while loop"],
)
def test_free_loops(lint_text, text):
    assert [found.code for found in lint_text(text, games=5)] == ["free-loop"]


@pytest.mark.parametrize(
    "text",
    [
        with_free_actions(buy="pay 2 gold; gain 1 wood", sell="pay 1 wood; gain 2 gold"),
        with_free_actions("{uses: 0}", beg="require uses < 30; uses += 1; gain 1 gold"),
        with_free_actions("{uses: 0}", beg="uses += 1; if uses < 9: gain 1 gold"),
        with_free_actions(bet="pay 1 gold; let face = roll(6); if face > 2: gain 2 gold"),
        with_free_actions("{loans: {per: player, start: 0}}", borrow="gain 5 gold; loans += 1")
        + "scoring: {lines: {debt: 0 - loans}}",
        free_loop.BAD.replace("  sell:\n", "  sell:\n    limit: 2 per turn\n"),
    ],
    ids=["fair prices", "a counter forbids", "a counter dries it up", "a bet", "a loan", "a limit"],
)
def test_loops_that_are_not_free(lint_text, text):
    assert lint_text(text, games=5) == []


# ---- What is reached


@pytest.mark.parametrize(
    ("kind", "scenario"),
    [
        (never_offered, "given: gold = 4\n  play: [{offered: [work, build]}]"),
        (never_fired, "given: gold = 4\n  run: work"),
    ],
)
def test_what_a_scenario_reaches_is_reached(lint_text, tmp_path, kind, scenario):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "rich.yaml").write_text(f"- name: a rich player\n  {scenario}\n")
    assert lint_text(kind.BAD) == []


def test_few_games_make_only_a_note(lint_text):
    assert [found.severity for found in lint_text(never_offered.BAD, games=3)] == ["note"]


def test_a_rule_that_only_forbids_has_fired_and_one_that_cannot_be_done_has_not(lint_text):
    (found,) = lint_text("""
        resources: {gold: {}}
        actions: {work: gain 1 gold, rest: pass}
        phases: {game: {turns: {each: 3}, actions: [work, rest]}}
        rules:
          no_greed: {before: work, when: gold > 0, do: require false}
          tax: {after: work, do: pay 9 gold}
        """)
    assert found.message.startswith("`tax` never fired")


# ---- Tables


def test_each_expansion_and_each_pair_is_played():
    tables = tables_of(find_sources("solenia"), players=2)
    assert [table.expansions for table in tables] == [(), ("winter",), ("winter", "improvements")]
    given = tables_of(find_sources("now-or-never", ["reroll", "underground"]), players=2)
    assert [table.expansions for table in given] == [("reroll",), ("underground",), ("reroll", "underground")]


def test_a_fault_of_one_pair_is_found_and_a_forbidden_pair_is_not_played(lint_text, tmp_path):
    (tmp_path / "expansions").mkdir()
    for name, more in (("a", ""), ("b", ""), ("c", ", excludes: [a, b]")):
        rule = f"rules: {{gift_{name}: {{after: game, do: gain 1 gold}}}}"
        text = f"format: 2\nexpansion: {{id: {name}, extends: market{more}}}\n{rule}\n"
        (tmp_path / "expansions" / f"{name}.yaml").write_text(text)
    (found,) = lint_text("resources: {gold: {}}\nphases: {game: {turn: pass}}\ninvariants: {poor: gold < 2}")
    assert "2 players with a and b" in found.hint
    assert len(tables_of(find_sources(tmp_path))) == 5


# ---- The command


def test_the_command_saves_beside_the_user_and_fails(tmp_path):
    (tmp_path / "game.yaml").write_text(stuck_position.BAD)
    result = run("lint", ".", "--deep", "--games", 2, "--json", cwd=tmp_path)
    (found,) = [one for one in result.json["diagnostics"] if one["severity"] == "error"]
    assert (result.status, found["code"]) == (1, "stuck-position")
    assert found["hint"].endswith("`rulewright replay lint-saves/market-stuck-position-1.json`")
    assert (tmp_path / "lint-saves" / "market-stuck-position-1.json").exists()


def test_a_comment_silences_a_deep_warning(tmp_path):
    (tmp_path / "game.yaml").write_text(never_fired.BAD.replace("thrift:", "thrift:  # lint: allow never-fired"))
    assert "never-fired" not in run("lint", tmp_path, "--deep").text


@pytest.mark.parametrize("flags", [("--games", 2), ("--deep", "--players", 9)])
def test_wrong_usage(flags):
    assert run("lint", EXAMPLES / "tic-tac-toe", *flags).status == 2
