"""Each code's bad example gives that code, and its good example does not."""

import re

import pytest

from packs import ROOT
from rulewright import RulesError
from rulewright.cli.reference_docs import lint_page
from rulewright.lint.check import lint_everything
from rulewright.lint.codes import design_checks, entries, sections
from rulewright.packs.finder import find_sources

STATIC = [entry for title in ("Errors", "Design") for entry in sections()[title] if entry.bad]
NOT_FROM_LINT = {"bot", "damaged-save", "dead-end", "divergence", "exists", "invariant", "scenario", "unwritable-file"}


def findings(folder, example):
    """What the example leaves out of a game is supplied: a header, three resources, and a phase of its actions."""
    rules, *others = re.split(r"(?m)^# (\S+\.\w+)\n", example.strip() + "\n")
    actions = re.findall(r"(?m)^  (\w+):", "".join(re.findall(r"(?ms)^actions:(.*?)(?=^\w|\Z)", rules)))
    turns = f"actions: [{', '.join(actions)}]" if actions else "do: pass"
    defaults = {
        "format": "2",
        "game": "{id: example, players: 2}",
        "resources": "{wood: {}, stone: {}, gold: {}}",
        "phases": f"{{game: {{{turns}}}}}",
    }
    rules += "".join(f"{key}: {value}\n" for key, value in defaults.items() if f"\n{key}:" not in f"\n{rules}")
    for name, text in [("game.yaml", rules), *zip(others[::2], others[1::2], strict=True)]:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    try:
        return lint_everything(find_sources(folder))
    except RulesError as error:
        return error.diagnostics


@pytest.mark.parametrize("entry", STATIC, ids=lambda entry: entry.code)
def test_the_bad_example_is_found(tmp_path, entry):
    found = findings(tmp_path, entry.bad)
    assert (entry.code, entry.severity) in {(one.code, one.severity) for one in found}, str(RulesError(found))


@pytest.mark.parametrize("entry", STATIC, ids=lambda entry: entry.code)
def test_the_good_example_is_not(tmp_path, entry):
    found = [one for one in findings(tmp_path, entry.good) if one.code == entry.code or one.severity == "error"]
    assert not found, str(RulesError(found))


def test_every_code_that_loading_raises_is_explained():
    sources = (ROOT / "interpreter" / "rulewright").rglob("*.py")
    raising = r"(?:RulesError\.at|\.error|\.clash)\(\s*[\w.]+,\s*\"([a-z-]+)\""
    codes = {code for path in sources for code in re.findall(raising, path.read_text(encoding="utf-8"))}
    assert codes - entries().keys() <= NOT_FROM_LINT


def test_each_module_of_checks_is_explained_under_its_name():
    names = {path.stem for path in (ROOT / "interpreter" / "rulewright" / "lint" / "checks").glob("[a-z]*.py")}
    assert {name.replace("_", "-") for name in names} == design_checks().keys() <= entries().keys()


def test_the_reference_is_up_to_date():
    assert (ROOT / "docs" / "checks.md").read_text(encoding="utf-8") == lint_page(), "run `make docs`"


def test_the_manuals_comment_silences_its_finding(tmp_path):
    example = re.search(r"(?s)```yaml\n(.*?)```", (ROOT / "docs" / "lint.md").read_text(encoding="utf-8"))[1]
    codes = {"disconnected-map", "idle-silence"}
    assert codes & {one.code for one in findings(tmp_path, example.partition("#")[0])} == {"disconnected-map"}
    assert not codes & {one.code for one in findings(tmp_path, example)}


def test_a_misspelt_definition_is_blamed_though_its_uses_resemble_another_name(tmp_path):
    rules = """
params: {tokens: {value: 3, help: How many can be taken.}}
actions:
  trade: |
    choose tooken in 1..tokens
    pay token wood
    gain token gold
"""
    blamed = [one.span.text for one in findings(tmp_path, rules) if one.code == "misspelt-definition"]
    assert blamed == ["tooken"]
