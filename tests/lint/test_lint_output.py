"""How `lint` prints its findings."""

import json
import re
import signal
import subprocess
import sys

import pytest

from rulewright.diagnostics import SourceFile
from rulewright.lint.formats import line_hashes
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
        "region": {"startLine": 3, "startColumn": 10, "endLine": 3, "endColumn": 17},
    }


def sarif_of(game):
    [sarif] = json.loads(run("lint", game, "--format", "sarif").out)["runs"]
    return sarif


def test_sarif_rules_have_what_code_scanning_requires_whatever_is_found(game):
    rules = sarif_of(game)["tool"]["driver"]["rules"]
    for rule in rules:
        assert all(0 < len(rule[key]["text"]) <= 1000 for key in ("shortDescription", "fullDescription"))
        assert rule["help"]["text"]
        assert not re.search("[{}]", re.sub("{{|}}", "", rule["help"]["markdown"]))
    game.write_text(GAME.replace("3 wood", "3 wod"))
    assert sarif_of(game)["tool"]["driver"]["rules"] == rules


def test_sarif_gives_a_finding_about_a_whole_file_a_region(game, monkeypatch):
    monkeypatch.chdir(game.parents[1])
    game.unlink()
    [result] = sarif_of(game.parent)["results"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20farm%2C%20v2/game.yaml", "uriBaseId": "%SRCROOT%"},
        "region": {"startLine": 1, "startColumn": 1, "endLine": 1, "endColumn": 1},
    }


def test_a_related_place_is_linked_in_sarif_and_named_in_an_annotation(game):
    game.with_name("more.yaml").write_text("params: {harvest: 4}")
    [result] = sarif_of(game)["results"]
    [related] = result["relatedLocations"]
    assert result["message"]["text"].endswith(f"[{related['message']['text']}]({related['id']}).")
    assert run("lint", game, "--format", "github").out.rstrip().endswith("game.yaml:3:10")


def test_sarif_doubles_braces(game):
    game.write_text(GAME + 'zones: {deck: {seen_by: "{0}"}}')
    assert "`{{0}}`" in sarif_of(game)["results"][0]["message"]["text"]


def test_a_fingerprint_is_githubs_and_follows_its_line(game):
    assert line_hashes(SourceFile("", "")) == ["c129715d7a2bc9a3:1"]  # values from the tests of github/codeql-action
    assert line_hashes(SourceFile("", " a\nb\n  \t\tc\n d"))[::3] == ["271789c17abda88f:1", "a23a3dc5e078b07b:1"]
    before = sarif_of(game)["results"][0]["partialFingerprints"]
    game.write_text(f"# A farm.\n{GAME}")
    assert sarif_of(game)["results"][0]["partialFingerprints"] == before


def test_an_annotation_is_one_escaped_line(game):
    game.write_text(GAME + 'zones: {deck: {seen_by: "5%\\n::error::x"}}\n')
    [line] = run("lint", game, "--format", "github").out.splitlines()
    assert line.startswith(f"::error file={game.as_posix().replace(',', '%2C')},line=7,endLine=7,col=26,")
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
