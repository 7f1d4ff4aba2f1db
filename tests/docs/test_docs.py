"""The examples in the docs are run, as the one game that they make together."""

import re
from pathlib import Path

import pytest
import yaml

import rulewright
from rulewright.builtins import FUNCTIONS, VERBS
from rulewright.cli.reference_docs import builtins_page
from rulewright.language import parser
from rulewright.language.builder import Builder
from rulewright.model.source import effect_in, formula_in
from rulewright.model.type_names import words_in
from rulewright.packs.finder import find_sources
from rulewright.packs.schema import load_schema
from rulewright.scenarios.suite import Suite

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(), re.MULTILINE | re.DOTALL)


@pytest.fixture(scope="module")
def clearing(tmp_path_factory):
    pack = tmp_path_factory.mktemp("docs") / "clearing"
    (pack / "scenarios").mkdir(parents=True)
    for number, text in enumerate(blocks("packs.md", "yaml")):
        (pack / (f"part{number:02}.yaml" if number else "game.yaml")).write_text(text)
    (pack / "tree.csv").write_text(*blocks("packs.md", "csv"))
    (pack / "RULES.md").write_text(*blocks("scenarios.md", "markdown"))
    for number, text in enumerate(blocks("scenarios.md", "yaml")):
        (pack / "scenarios" / f"page{number}.yaml").write_text(text)

    def run(name, effect):
        return {"name": name, "run": effect + "\n", "play": [{"pick_first_until": False}], "over": True}

    generated = [run(f"effect {n}", text) for n, text in enumerate(blocks("effects.md", "effect"))]
    generated += [run(form.signature, form.example) for forms in VERBS.values() for form in forms]
    generated += [
        {"name": form.signature, "run": "felled = 0\n", "expect": form.example + "\n"}
        for forms in FUNCTIONS.values()
        for form in forms
    ]

    class BlockDumper(yaml.SafeDumper):
        def represent_scalar(self, tag, value, style=None):
            return super().represent_scalar(tag, value, "|" if "\n" in value else style)

        def ignore_aliases(self, data):
            return True

    (pack / "scenarios" / "generated.yaml").write_text(yaml.dump(generated, Dumper=BlockDumper, width=200))
    return pack


def test_every_example_runs(clearing):
    suite = Suite(find_sources(clearing))
    failures = [*suite.report.diagnostics, *(found for one in suite.scenarios for found in suite.run(one).failures)]
    assert not failures, str(rulewright.RulesError(failures))
    assert len(suite.scenarios) > len(FUNCTIONS)


@pytest.mark.parametrize("players", [2, 3])
def test_the_example_game_plays(clearing, players):
    game = rulewright.load(clearing, players=players)
    for seed in range(20):
        state = game.start(seed)
        state.playout(seed)
        assert state.winners


def test_the_reference_of_built_ins_is_up_to_date():
    assert (DOCS / "builtins.md").read_text() == builtins_page(), "run `make docs`"


def test_every_keyword_is_listed():
    listed = (DOCS / "effects.md").read_text().partition("These words cannot be names:")[2]
    assert parser.keywords() <= set(re.findall(r"`(\w+)`", listed))


def test_every_rule_of_the_grammar_has_an_example(clearing, monkeypatch):
    used, build = set(), Builder.build

    def noting(builder, tree, depth=0):
        used.add(tree[0])
        return build(builder, tree, depth)

    monkeypatch.setattr(Builder, "build", noting)
    for parsed in (formula_in, effect_in, words_in):
        parsed.cache_clear()
    assert list(Suite(find_sources(clearing)).faults()) == []
    assert {name for name in vars(Builder) if not name.startswith("_")} - used == {"build"}


def keys_in(content):
    children = content.values() if isinstance(content, dict) else content if isinstance(content, list) else ()
    return {*(content if isinstance(content, dict) else ()), *(key for child in children for key in keys_in(child))}


def properties_in(schema):
    inner = (properties_in(part) for part in schema.values() if isinstance(part, dict))
    return set(schema.get("properties", ())).union(*inner)


@pytest.mark.parametrize(("schema", "page"), [("pack", "packs.md"), ("scenarios", "scenarios.md")])
def test_every_key_has_an_example(schema, page):
    shown = keys_in([yaml.safe_load(text) for text in blocks(page, "yaml")])
    old_defaults = re.findall(r"(?m)^\| `(\w+)` \|", (DOCS / "upgrading.md").read_text(encoding="utf-8"))
    assert properties_in(load_schema(schema)) - shown - set(old_defaults) == set()


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"(?ms)^```.*?^```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8")) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
