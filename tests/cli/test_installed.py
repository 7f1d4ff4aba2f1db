"""The product as a user gets it: installed from a wheel or from a git URL, and run outside the checkout."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import urllib.request
import venv
from pathlib import Path

import pytest

from packs import ROOT

pytestmark = pytest.mark.slow
ENVIRONMENT = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "VIRTUAL_ENV"))}


def call(*command, cwd=None, typed="", status=0, **variables):
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        input=typed,
        env=ENVIRONMENT | variables,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def commands(tmp_path_factory):
    """The folder of a new environment's commands. It has the dependencies, and no extras."""
    folder = tmp_path_factory.mktemp("installed")
    venv.create(folder / "env")
    found = Path(sysconfig.get_path("scripts", "venv", {"base": folder / "env"}))
    call(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT)
    install(found, *folder.glob("*.whl"))
    return found


def install(commands, *what):
    call(sys.executable, "-m", "pip", "--python", commands / "python", "install", "--quiet", "--no-compile", *what)


def use_every_command(commands, folder):
    def run(line, **options):
        return call(commands / "rulewright", *line.split(), cwd=folder, **options)

    folder.mkdir()
    assert len(json.loads(run("list --json"))) == 5
    run("new mine")
    run("new rule --extends helios")
    assert "No mistakes found." in run("lint mine --deep --games 2")
    assert "Bad:" in run("lint --explain syntax")
    assert "0 failed" in run("test mine --coverage")
    assert "observatory" in run("show helios observatory")
    assert "rule_gift" in run("diff rule")
    run("play mine --seats greedy,mcts:5 --save game.json")
    assert json.loads(run("replay game.json --json"))["over"]
    run("simulate solenia --with winter --games 20 --jobs 2 --report report.html")
    assert "<svg" in (folder / "report.html").read_text(encoding="utf-8")
    run("compare helios --set starting_mana=3 --games 8 --bots random")
    run("sweep helios --vary starting_mana=1..2 --games 4 --bots random")
    run("export helios --out cards.xlsx")
    assert "chang" in run("import cards.xlsx")
    run("export helios --out reference.html")
    hello = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}})
    assert "hoverProvider" in run("lsp", typed=f"Content-Length: {len(hello)}\r\n\r\n{hello}")
    serve = [commands / "rulewright", "serve", "helios", "--port", "0"]
    with subprocess.Popen(serve, cwd=folder, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())
            assert b"<script" in direct.open(address).read()
        finally:
            server.terminate()


def test_it_works_from_a_wheel_and_from_git(commands, tmp_path):
    use_every_command(commands, tmp_path / "from a wheel")

    importing = "import rulewright, pathlib; print(pathlib.Path(rulewright.__file__).parent)"
    package = Path(call(commands / "python", "-c", importing, cwd=tmp_path).strip())
    assert not package.is_relative_to(ROOT)
    assert (package / "py.typed").exists()
    assert {path.name for path in package.parent.glob("rulewright-*.dist-info/licenses/*")} == {"LICENSE", "NOTICE"}
    completing = {"_RULEWRIGHT_COMPLETE": "bash_complete", "COMP_WORDS": "rulewright play sol", "COMP_CWORD": "2"}
    assert call(commands / "rulewright", cwd=tmp_path, **completing).split() == ["plain,solenia"]
    completing |= {"COMP_WORDS": "rulewright play solenia --with w", "COMP_CWORD": "4"}
    assert call(commands / "rulewright", cwd=tmp_path, **completing).split() == ["plain,winter"]

    clustered = ("simulate", "helios", "--cluster", "tcp://127.0.0.1:1")
    assert '".[cluster]"' in call(commands / "rulewright", *clustered, cwd=tmp_path, status=1)
    for extra in ("pettingzoo", "openspiel"):
        asking = f"import rulewright\ntry: rulewright.adapters.{extra}\nexcept ImportError as error: print(error)"
        assert f'".[{extra}]"' in call(commands / "python", "-c", asking, cwd=tmp_path)

    if (ROOT / ".git").exists():
        install(commands, "--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}")
        use_every_command(commands, tmp_path / "from git")
