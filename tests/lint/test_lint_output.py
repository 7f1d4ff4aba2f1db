"""How `lint` prints its findings."""

import json
import signal
import subprocess
import sys

import pytest

from running import run

GAME = """\
format: 2
game: {id: farm, players: 2}
params: {harvest: 3}
resources: {wood: {}}
phases: {game: {turn: gain 3 wood}}
scoring: {lines: {wood: wood}}
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "my farm, v2").mkdir()
    path = tmp_path / "my farm, v2" / "game.yaml"
    path.write_text(GAME)
    return path


def test_a_warning_fails_only_a_strict_lint(game):
    assert (run("lint", game).status, run("lint", game, "--strict").status) == (0, 1)
    assert "     3 | params: {harvest: 3}" in run("lint", game).out


def test_sarif_has_the_rule_and_the_place(game):
    [sarif] = json.loads(run("lint", game, "--format", "sarif").out)["runs"]
    [result] = sarif["results"]
    assert sarif["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "unused-param"
    assert result["level"] == "warning"
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": game.as_uri()},
        "region": {"startLine": 3, "startColumn": 10, "endColumn": 17},
    }


def test_an_annotation_is_one_escaped_line(game):
    game.write_text(GAME + 'zones: {deck: {seen_by: "5%\\n::error::x"}}\n')
    [line] = run("lint", game, "--format", "github").out.splitlines()
    assert line.startswith(f"::error file={game.as_posix().replace(',', '%2C')},line=7,col=26,")
    assert "title=bad-value::" in line
    assert "5%25%0A::error::x" in line


def test_explain_needs_no_pack_and_suggests_a_code():
    assert "farm: gain harvest wood" in run("lint", "--explain", "unused-param").out
    misspelt = run("lint", "--explain", "unused-parm")
    assert misspelt.status == 2
    assert "`unused-param`" in misspelt.err


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_watch_lints_again_after_each_change(game):
    command = [sys.executable, "-m", "rulewright", "lint", str(game), "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as watcher:
        try:
            assert any("Found 1 warning." in line for line in watcher.stdout)
            game.write_text(GAME.replace("3 wood", "harvest wod"))
            assert any("Found 1 error." in line for line in watcher.stdout)
            game.write_text(GAME.replace("3 wood", "harvest wood"))
            assert any("No mistakes found." in line for line in watcher.stdout)
        finally:
            watcher.send_signal(signal.SIGINT)
        assert "Traceback" not in watcher.stderr.read()
