"""The tutorial is followed as it is written, and every recipe is played.

In the tutorial, a `console` block holds commands and what they print, with `...` for lines left out. Any other block is
about the last file that the paragraph before it names. A `diff` changes that file. The rest are quoted from it if it
"has" them, are added if they go at the "end of" it, and otherwise become the whole file.
"""

import re
import shlex

import pytest
from click.testing import CliRunner

import rulewright
from packs import ROOT, Rules
from rulewright.cli.commands import application

TUTORIAL, RECIPES = ((ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("tutorial.md", "recipes.md"))
BLOCK = re.compile(r"(?ms)^((?:[^`\n][^\n]*\n|`[^`][^\n]*\n)*)\n```(\w+)\n(.*?)^```\n")
PROMPT = re.compile(r"(?m)^Player \d> (.*)")


def run(*arguments, typed=()):
    """In this process, since starting another for each command would take most of the time."""
    plain = {"COLUMNS": "80", "FORCE_COLOR": None, "TTY_COMPATIBLE": None}
    lines = "".join(f"{line}\n" for line in typed)
    return CliRunner().invoke(
        application(str(arguments[0])), list(map(str, arguments)), input=lines, env=plain, catch_exceptions=False
    )


def check_commands(block):
    for command, shown in re.findall(r"(?ms)^\$ rulewright (.*?)\n(.*?)(?=^\$ |\Z)", block):
        result = run(*shlex.split(command), typed=PROMPT.findall(shown))
        printed = "".join(f"{line.rstrip()}\n" for line in result.output.splitlines())
        pattern = "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in shown.splitlines())
        assert re.fullmatch(pattern, printed), f"`rulewright {command}` prints:\n{printed}\nThe page says:\n{shown}"
        assert result.exit_code == (1 if re.search(": error: |FAILED", shown) else 0), command


def apply_change(block, file):
    before, after = (
        "".join(f"{line[1:]}\n" for line in block.splitlines() if not line.startswith(other)) for other in "+-"
    )
    text = file.read_text(encoding="utf-8")
    assert text.count(before) == 1, f"{file.name} should have this once:\n{before}"
    file.write_text(text.replace(before, after), encoding="utf-8")


def test_the_tutorial_works_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    steps = BLOCK.findall(TUTORIAL)
    assert 2 * len(steps) == TUTORIAL.count("```")
    for paragraph, language, block in steps:
        if language == "console":
            check_commands(block)
            continue
        file = tmp_path / re.findall(r"`([\w/-]+/[\w-]+\.\w+)`", paragraph)[-1]
        if language == "diff":
            apply_change(block, file)
        elif "` has " in paragraph:
            assert block in file.read_text(encoding="utf-8")
        else:
            assert file.exists() == bool(re.search(r"(end|all) of\s`", paragraph)), paragraph
            file.parent.mkdir(exist_ok=True)
            with file.open("a" if "end of" in paragraph else "w", encoding="utf-8") as stream:
                stream.write(block)


def sections(text):
    return dict(re.findall(r"(?ms)^## (.*?)\n(.*?)(?=^## |\Z)", text))


def first_yaml(text):
    return re.search(r"(?ms)^```yaml\n(.*?)^```", text)[1]


SCENARIOS = sections((ROOT / "tests/docs/recipe_scenarios.yaml").read_text(encoding="utf-8"))


def write_recipe(heading, pack):
    (pack / "scenarios").mkdir()
    game = first_yaml(RECIPES)
    if own := re.search(r"`game.yaml` needs `(game: .*?)`", sections(RECIPES)[heading]):
        game = re.sub(r"(?m)^game: .*", own[1], game)
    (pack / "game.yaml").write_text(game, encoding="utf-8")
    (pack / "recipe.yaml").write_text(first_yaml(sections(RECIPES)[heading]), encoding="utf-8")
    (pack / "scenarios" / "recipe.yaml").write_text(SCENARIOS[heading], encoding="utf-8")
    return pack


@pytest.fixture(params=sections(RECIPES))
def recipe(request, tmp_path):
    return write_recipe(request.param, tmp_path)


def test_a_recipe_has_no_finding(recipe):
    assert run("lint", recipe, "--strict", "--jobs", 1).output.strip() == "No mistakes found."


def test_a_recipe_does_what_its_text_says(recipe):
    printed = run("test", recipe).output.strip()
    assert re.fullmatch(r"[1-9] passed, 0 failed", printed), printed


def test_a_recipe_plays_to_its_end(recipe):
    for table in Rules("recipe", recipe).tables():
        game = table.game
        is_cooperative = "teams: 1" in (recipe / "game.yaml").read_text(encoding="utf-8")
        for seed in range(10):
            state = game.start(seed)
            state.playout(seed)
            assert state.over
            assert state.winners or state.winning_automata or is_cooperative


def test_a_sealed_bid_is_hidden_from_the_next_bidder(tmp_path):
    game = rulewright.load(write_recipe("A sealed bid", tmp_path))
    low, high = game.start(0), game.start(0)
    low.apply("1")
    high.apply("4")
    assert low.view(1) == high.view(1)
    low.apply("0")
    high.apply("0")
    assert low.view(1) != high.view(1)


def test_every_recipe_is_in_the_table_of_contents():
    anchors = [heading.lower().replace(" ", "-") for heading in sections(RECIPES)]
    assert sorted(re.findall(r"\]\(#(.*?)\)", RECIPES)) == sorted(anchors)
