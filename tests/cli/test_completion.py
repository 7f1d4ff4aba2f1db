"""The shell completes commands, flags, games and expansions."""

import codecs
import os
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.shell_completion import ShellComplete
from click.testing import CliRunner

from rulewright.cli import completion
from rulewright.cli.commands import application


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("re", ["replay"]),
        ("play --se", ["--seats", "--seed", "--set"]),
        ("play sol", ["solenia", "solo.yaml"]),
        ("simulate solenia --with w", ["winter"]),
        ("lint --explain unused-state hel", ["helios"]),
        ("export helios --format x", ["xlsx"]),
    ],
)
def test_what_is_offered(line, offered, home):
    (home / "solo.yaml").touch()
    *words, typed = line.split()
    items = ShellComplete(application(), {}, "rulewright", "").get_completions(words, typed)
    assert [item.value for item in items] == offered


@pytest.mark.parametrize(("shell", "profile"), [("bash", ".bashrc"), ("zsh", ".zshrc")])
def test_installing_twice_adds_one_line_to_the_users_own(shell, profile, home, monkeypatch):
    monkeypatch.setattr("shellingham.detect_shell", lambda: (shell, shell))
    (home / profile).write_bytes(own := b"# caf\xe9, with no end of line")
    for _ in range(2):
        assert CliRunner().invoke(application(), ["--install-completion"]).exit_code == 0
    first, _ = (home / profile).read_bytes().splitlines()
    assert first == own
    assert completion.install(shell).read_text() in CliRunner().invoke(application(), ["--show-completion"]).stdout


def test_a_profile_of_powershell_keeps_its_encoding(home, monkeypatch):
    (profile := home / "profile.ps1").write_bytes(codecs.BOM_UTF16_LE + "# mine".encode("utf-16-le"))
    monkeypatch.setattr("subprocess.check_output", lambda *_, **__: f"{profile}\n")
    assert "Register-ArgumentCompleter" in completion.install("pwsh").read_text()
    assert profile.read_text("utf-16").splitlines() == ["# mine", '. "$PSScriptRoot/rulewright.ps1"']


def test_another_shell_is_refused_and_nothing_is_written(home):
    with pytest.raises(click.ClickException, match="not for tcsh"):
        completion.install("tcsh")
    assert not [*home.iterdir()]


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("bash"), reason="needs bash 4.4 or later")
def test_bash_completes_once_it_is_installed(home):
    completion.install("bash")
    (program := home / "rulewright").write_text(f'#!/bin/sh\nexec "{sys.executable}" -m rulewright "$@"\n')
    program.chmod(0o700)
    typing = "COMP_WORDS=(rulewright play hel); COMP_CWORD=2; _rulewright_completion ./rulewright; echo $COMPREPLY"
    command = ["bash", "-c", f"source ~/.bashrc; {typing}"]
    assert subprocess.check_output(command, env=os.environ | {"HOME": str(home)}, text=True) == "helios\n"


def test_ctrl_c_leaves_with_the_usual_status(monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("rulewright.cli.inspect.sources_of", interrupted)
    result = CliRunner().invoke(application("show"), ["show", "helios"])
    assert (result.exit_code, result.output) == (130, "")
