"""`rulewright lsp`, through a real client. `▮` is the cursor."""

import json
import random
import re
from pathlib import Path

import pytest
import pytest_asyncio
from lsprotocol import types

from editor import COMMAND, CURSOR, GROVE, Editor, editing, write_grove
from rulewright.language.parser import keywords
from rulewright.lint.codes import explanation
from rulewright.lsp.symbols import WORDS
from rulewright.packs.bundled import bundled_packs

pytestmark = pytest.mark.asyncio(loop_scope="module")

GAME, TURN, SHEET = "game.yaml", "turn.yaml", "tree.csv"
SCENARIO, FROST = "scenarios/felling.yaml", "expansions/frost/expansion.yaml"
TELL = 'tell "Forêt 🌲 déjà {blé}"'
PAY = "pay pick.cost"
HOOK = "{after: fell, do: weather = winter}"
PATCH = "components.card.axe.cost: 2 wood"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def session(tmp_path_factory):
    async with editing(write_grove(tmp_path_factory.mktemp("lsp") / "mes jeux d'été #1" / "grove")) as editor:
        yield editor


@pytest_asyncio.fixture(loop_scope="module")
async def editor(session):
    yield session
    session.close_all()


def marks(editor, name, found):
    return [(one.code, *editor.shown(editor.document(name).uri, one.range)[1:]) for one in found]


# ---- Diagnostics


@pytest.mark.parametrize(
    ("name", "old", "new", "mark"),
    [
        (TURN, "size wood", "size wod", ("unknown-name", 11, "wod")),
        (GAME, "holds: card", "hols: card", ("unknown-key", 30, "hols")),
        (GAME, "[played]", "[played", ("yaml", 19, "[")),
        (SHEET, ",rounds", ",ronds", ("unknown-name", 2, "ronds")),
        (SCENARIO, "GRO-001", "GRO-009", ("unknown-name", 2, "GRO-009")),
        (FROST, "axe.cost", "ax.cost", ("bad-path", 6, "ax")),
        (FROST, "extends: grove", "extends: grove, game_folder: nowhere", ("missing-file", 2, "nowhere")),
    ],
)
async def test_a_mistake_shows_before_saving_and_goes_when_mended(editor, name, old, new, mark):
    editor.edit(name, old, new)
    assert marks(editor, name, await editor.errors(name, until=bool)) == [mark]
    editor.type(name, editor.saved(name))
    assert await editor.errors(name) == []


async def test_a_mistake_shows_in_the_file_that_it_breaks_until_the_edit_is_dropped(editor):
    editor.edit(GAME, "forest:", "forests:")
    [found] = await editor.errors(TURN, until=bool)
    assert found.message == "There is nothing named `forest`.\nDid you mean `forests`?"
    editor.close(GAME)
    assert await editor.diagnostics(TURN, until=lambda found: not found) == []


async def test_a_file_not_yet_saved_is_part_of_the_pack_and_a_clash_shows_both_places(editor):
    editor.type("wheat.yaml", "resources:\n  blé: {}\n")
    [found] = await editor.errors("wheat.yaml", until=bool)
    other = found.related_information[0].location
    assert (found.code, editor.shown(other.uri, other.range)) == ("duplicate", (GAME, 11, "blé"))


async def test_a_design_mistake_is_a_warning_that_hover_explains(editor):
    place = editor.point(TURN, "return\n      pay pi▮ck.cost", PAY)
    found = await editor.diagnostics(TURN, until=bool)
    [warning] = [one for one in found if one.range.start.line == place[1].line]
    assert warning.severity == types.DiagnosticSeverity.Warning
    text = (await editor.client.text_document_hover_async(types.HoverParams(*place))).contents.value
    assert "local pick: card" in text
    assert explanation(warning.code) in text


async def test_a_game_and_the_expansions_inside_it_are_judged_on_their_unsaved_text(editor):
    def is_unused(found):
        return any(one.code == "unused-value" for one in found)

    editor.edit(TURN, "values:", "values:\n  spare: 3")
    await editor.diagnostics(TURN, until=is_unused)
    editor.edit(FROST, "weather = winter", "gain spare wood")
    await editor.diagnostics(TURN, until=lambda found: not is_unused(found))


async def test_only_the_latest_text_is_reported_on(editor):
    for typo in ("w", "wo", "woo", "woods"):
        editor.edit(TURN, "size wood", f"size {typo}")
    assert marks(editor, TURN, await editor.errors(TURN, until=bool)) == [("unknown-name", 11, "woods")]


async def test_a_single_file_expansion_sees_its_game_s_unsaved_text(editor):
    editor.type("../rule.yaml", "format: 2\nexpansion: {id: rule, extends: grove}\nvalues: {more: straw + 1}\n")
    rule = editor.document("../rule.yaml").uri
    assert (await editor.errors("../rule.yaml", until=bool))[0].code == "unknown-name"
    editor.edit(GAME, "  blé: {}", "  blé: {}\n  straw: {}")
    await editor.errors("../rule.yaml", until=lambda found: not found)
    assert all(one.code != "unknown-name" for one in editor.client.diagnostics[rule])


async def test_a_change_on_disk_is_noticed(editor):
    editor.type(TURN, GROVE[TURN])
    assert await editor.errors(TURN) == []
    (editor.folder / GAME).write_text(GROVE[GAME].replace("forest:", "woods:"), encoding="utf-8")
    try:
        event = types.FileEvent(editor.document(GAME).uri, types.FileChangeType.Changed)
        editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))
        assert marks(editor, TURN, await editor.errors(TURN, until=bool)) == [("unknown-name", 9, "forest")]
    finally:
        write_grove(editor.folder)


async def test_a_sheet_saved_in_the_wrong_encoding_is_reported_though_the_editor_reads_it(editor):
    text = GROVE[SHEET].replace("🌳", "")
    (editor.folder / SHEET).write_text(text, encoding="mac-roman")
    try:
        editor.type(SHEET, text)
        assert marks(editor, SHEET, await editor.errors(SHEET, until=bool)) == [("encoding", 2, "ê")]
    finally:
        write_grove(editor.folder)


async def test_yaml_of_no_pack_is_left_alone(editor):
    for name in ("../compose.yaml", ".github/ci.yaml"):
        editor.type(name, "services:\n  web: [\n")
        params = types.CompletionParams(editor.document(name), types.Position(1, 2))
        assert not (await editor.client.text_document_completion_async(params)).items
    editor.type(TURN, GROVE[TURN])
    await editor.diagnostics(TURN)
    assert not [uri for uri in editor.client.diagnostics if uri.endswith(("compose.yaml", "ci.yaml"))]


@pytest.mark.parametrize(
    ("like", "encoding", "newline"),
    [
        ("visual-studio-code", "utf-16", "\r\n"),
        ("neovim", "utf-8", "\n"),
        pytest.param("emacs", "utf-32", "\r\n", marks=pytest.mark.slow),
    ],
)
async def test_positions_after_accents_and_emoji(tmp_path, like, encoding, newline):
    async with editing(write_grove(tmp_path / "un jeu"), like, encoding) as editor:
        editor.edit(TURN, "{blé}", "{bléé}", newline)
        assert marks(editor, TURN, await editor.errors(TURN, until=bool)) == [("unknown-name", 12, "bléé")]
        assert await editor.definition(TURN, "déjà {▮blé}", None, newline) == (GAME, 11, "blé")
        assert await editor.definition(TURN, "déjà ▮{blé}", None, newline) is None
        assert (SHEET, 2, "rounds") in await editor.references(GAME, "times: ro▮unds", None, newline)
        edit = (await editor.completions(TURN, "déjà {bl▮}", "déjà {blé}", newline))["blé"].text_edit
        assert editor.shown(editor.document(TURN).uri, edit.range) == (TURN, 12, "bl")


# ---- Completion


@pytest.mark.parametrize(
    ("name", "old", "new", "offered", "not_offered"),
    [
        # Keys and values, from the schemas and the pack
        (TURN, "values:", "▮\nvalues:", "zones procedures", "values patch"),
        (TURN, "    group: main", "    group: main\n    li▮", "limit label", "group do zones"),
        (TURN, "  play:", "  rest:\n    ▮\n  play:", "do when", "gain"),
        (GAME, "{per: player, holds: card}", "{per: player, ▮", "holds seen_by", "per"),
        (GAME, "{contains: card}", "{contains: card, seen_by: ▮}", "owner nobody", "card"),
        (GAME, "holds: card", "holds: ▮", "card tree", "wood"),
        (GAME, "actions: [main]", "actions: [main, ▮", "main fell", "price"),
        (GAME, "      cost: 1 wood", "      ▮", "cost copies", "tall text"),
        (GAME, "cost: bundle", "cost: list of ▮", "season number errand", "wood"),
        (SHEET, "tall\n", "▮\n", "tall copies", "cost when_played"),
        (SHEET, ",rounds", ",▮", "rounds player_count", "hand me"),
        (SCENARIO, "  run: fell", "  ▮", "run start", "name"),
        (SCENARIO, "- name", "- ▮\n- name", "name covers", "zones"),
        (SCENARIO, "[GRO-001]", "[GRO-001, GRO-▮]", "GRO-002", "wood"),
        # Hooks and paths
        (FROST, HOOK, "{after: ▮}", "fell fell.yield game.turn gain card.when_played", "price"),
        (FROST, HOOK, "{modify: fell.▮", "fell.yield price score.timber", "play"),
        (FROST, "patch:", "▮\npatch:", "remove add zones", "game"),
        (FROST, PATCH, "▮", "components params", "axe"),
        (FROST, PATCH, "components.card.▮", "axe", "oak"),
        (FROST, PATCH, "components.tree.oak.▮: 1", "cost tall copies", "when_played"),
        (FROST, "patch:", "remove: [enums.season.▮]\npatch:", "summer", "wood"),
        (FROST, PATCH, "actions.fell.do: gain 1 ▮", "wood", "gain"),
        # Effects
        (TURN, TELL, "▮", "gain choose play size wood", "count"),
        (TURN, TELL, "gain 1 + ▮", "size pick count rounds", "gain plant"),
        (TURN, "let size =", "require ▮\n      let size =", "pick", "size"),
        (TURN, TELL, "gain pick.▮", "cost tall owner price", "when_played neighbours"),
        (TURN, PAY, "pick.▮", "cost when_played", "tall price"),
        (TURN, PAY, "require next(me).▮", "wood hand score", "deck"),
        (TURN, PAY, "require score.▮", "timber", "wood"),
        (TURN, PAY, "let job = errand(roads[mill], 1)\n      require job.▮", "target reward", "cost"),
        (TURN, PAY, "require roads[▮", "mill ford", "wood"),
        (TURN, PAY, "require weather is ▮", "summer winter", "wood"),
        (TURN, PAY, "require during(fell.▮)", "fell.yield", "wood"),
        (TURN, PAY, "act ▮", "main", "wood"),
        (TURN, PAY, "end ▮", "turn game", "fell"),
        (FROST, HOOK, "{after: fell.yield, do: gain ▮}", "size amount actor", "plant"),
        (SCENARIO, "p1.wood == before + 2", "▮", "before p2 wood", "gain"),
        # Half-written
        (TURN, "plant.cost + 1", "count(forest, 1, price(pl▮", "plant", "pick"),
        (TURN, TELL, "if count(forest where it.▮", "tall", "when_played"),
        (TURN, TELL, "move pick.▮", "owner", "wood"),
        (TURN, TELL, "for t in forest where t.▮", "tall", "wood"),
        (TURN, TELL, 'tell "Forêt {pick.▮', "tall", "wood"),
        (TURN, PAY, "let spare = 1 +\n      if wood >\n        gain ▮", "spare pick", "gain"),
        (TURN, TELL, "gain pick.▮\n  broken: {do: [", "tall", "wood"),
        (TURN, TELL, "gain pick.▮\n    labl: Fell", "tall", "wood"),
        (SCENARIO, "p1.wood == before + 2", "wood ==\n    p1.▮", "wood", "deck"),
    ],
)
async def test_completion(editor, name, old, new, offered, not_offered):
    found = await editor.completions(name, new, old)
    assert set(offered.split()) <= set(found)
    assert not set(not_offered.split()) & set(found)


@pytest.mark.parametrize("new", ["let ▮", 'tell "Take the ▮', "pass  # and then ▮", "gain 1▮"])
async def test_nothing_is_offered_for_a_new_name_a_number_or_prose(editor, new):
    assert await editor.completions(TURN, new, TELL) == {}


async def test_what_fits_comes_first_and_items_carry_their_help(editor):
    assert list(await editor.completions(TURN, "gain 1 ▮", TELL))[:2] == ["wood", "blé"]
    assert list(await editor.completions(TURN, "weather = ▮", TELL))[:2] == ["summer", "winter"]
    count = (await editor.completions(TURN, "require cou▮", TELL))["count"]
    assert count.detail.startswith("count(")
    assert "For example" in count.documentation.value
    assert (await editor.completions(TURN, "    gr▮", "    group: main"))["group"].text_edit.new_text == "group: "
    edit = (await editor.completions(FROST, "after: fell.y▮", "after: fell"))["fell.yield"].text_edit
    assert editor.shown(editor.document(FROST).uri, edit.range)[2] == "fell.y"


# ---- Hover


@pytest.mark.parametrize(
    ("name", "place", "parts"),
    [
        (TURN, "price(pi▮ck)", ["local pick: tree"]),
        (TURN, "pr▮ice(pick)", ["value price(plant: tree) -> number", "plant.cost + 1"]),
        (TURN, "pick.co▮st", ["field card.cost: bundle"]),
        (TURN, "cou▮nt(", ["count(", "For example"]),
        (TURN, "mo▮ve pick", ["move <"]),
        (TURN, "cho▮ose pick", ["asks for one item"]),
        (TURN, "gro▮up: main", ["The groups in which it is offered"]),
        (TURN, "[yi▮eld]", ["event fell.yield(pick: tree, size: number", "`axe` (modify)"]),
        (GAME, "times: ro▮unds", ["param rounds: number", "How long a game lasts.", "With 3 players it is `3`"]),
        (SHEET, "o▮ak", ["tree oak", "label: Chêne 🌳", "tall: true"]),
        (FROST, "card.a▮xe", ["card axe", "Felling gives more.", "cost: 2 wood"]),
        (SCENARIO, "GRO-0▮01", ["Felling a tree gives wood."]),
    ],
)
async def test_hover(editor, name, place, parts):
    text = await editor.hover(name, place)
    assert [part for part in parts if part not in text] == []


# ---- Definition and references


@pytest.mark.parametrize(
    ("name", "place", "definition"),
    [
        (TURN, "plant.co▮st", (GAME, 21, "cost")),
        (TURN, "pick.co▮st", (GAME, 17, "cost")),
        (TURN, "when_played(rou▮nds)", (TURN, 18, "rounds")),
        (GAME, "times: rou▮nds", (GAME, 4, "rounds")),
        (TURN, "pay pi▮ck", (TURN, 16, "pick")),
        (TURN, "is: pl▮ant", (TURN, 3, "plant")),
        (TURN, "plant: tr▮ee", (GAME, 20, "tree")),
        (TURN, "is win▮ter", (GAME, 6, "winter")),
        (TURN, "roads[mi▮ll]", (GAME, 35, "mill")),
        (TURN, "pick.when_▮played", (GAME, 18, "when_played")),
        (GAME, "gain hel▮pers", (GAME, 18, "helpers")),
        (GAME, "add: si▮ze", (TURN, 10, "size")),
        (GAME, "fell.yi▮eld", (TURN, 11, "yield")),
        (GAME, "fe▮ll.yield", (TURN, 6, "fell")),
        (GAME, "[ma▮in]", (TURN, 7, "main")),
        (SHEET, "co▮st", (GAME, 21, "cost")),
        (FROST, "card.a▮xe", (GAME, 24, "axe")),
        (SCENARIO, "== bef▮ore", (SCENARIO, 3, "before")),
        (SCENARIO, "GRO-0▮01", ("RULES.md", 1, "GRO-001")),
        (TURN, "ga▮in size", None),
    ],
)
async def test_definition(editor, name, place, definition):
    assert await editor.definition(name, place) == definition


@pytest.mark.parametrize(
    "new",
    [
        "gain 1 +\n      gain pick.co▮st wood",
        "gain (pick.co▮st",
        "if pick.co▮st >",
        "move pick.co▮st",
        "gain typo + pick.co▮st wood",
        "= = )\n      gain pick.co▮st wood",
        "gain pick.co▮st wood\n    lab",
        "gain pick.co▮st wood\n    label:",
        'gain pick.co▮st wood\n  other: {do: "pass',
    ],
)
async def test_definition_in_a_half_written_file(editor, new):
    assert await editor.definition(TURN, new, TELL) == (GAME, 21, "cost")


async def test_references_tell_apart_what_shares_a_name(editor):
    def lines(found):
        return [(name, line) for name, line, _ in found]

    assert lines(await editor.references(TURN, "pick.co▮st")) == [(FROST, 6), (GAME, 17), (GAME, 25), (TURN, 17)]
    assert lines(await editor.references(TURN, "plant.co▮st")) == [(GAME, 21), (SHEET, 1), (TURN, 4)]
    assert lines(await editor.references(GAME, "times: ro▮unds")) == [(GAME, 4), (GAME, 38), (SHEET, 2)]
    assert lines(await editor.references(TURN, "let ro▮unds")) == [(TURN, 18), (TURN, 19)]
    assert lines(await editor.references(TURN, "let si▮ze")) == [(GAME, 28), (TURN, 10), (TURN, 11)]
    uses = await editor.references(TURN, "  fe▮ll:", with_declaration=False)
    assert lines(uses) == [(FROST, 4), (GAME, 28), (SCENARIO, 4)]
    assert lines(await editor.references("RULES.md", "GRO-▮001")) == [("RULES.md", 1), (SCENARIO, 2)]


async def test_the_outline(editor):
    async def outline(name):
        found = await editor.client.text_document_document_symbol_async(
            types.DocumentSymbolParams(editor.document(name))
        )
        return {one.name: [(child.name, child.range.end.line + 1) for child in one.children] for one in found}

    editor.edit(TURN, "{plant: tree}", "{plant: ")
    assert await outline(TURN) == {"values": [("price", 4)], "actions": [("fell", 12), ("play", 20)]}
    assert await outline(SCENARIO) == {"felling gives wood": []}


async def test_a_client_gets_only_the_forms_that_it_says_it_can_take(tmp_path):
    async with editing(write_grove(tmp_path), like=None) as editor:
        editor.type("wheat.yaml", "resources:\n  blé: {}\n")
        [found] = await editor.errors("wheat.yaml", until=bool)
        assert not found.related_information
        assert found.message.endswith("game.yaml:11:3")
        symbols = await editor.client.text_document_document_symbol_async(
            types.DocumentSymbolParams(editor.document("wheat.yaml"))
        )
        assert [(one.container_name, one.name) for one in symbols] == [(None, "resources"), ("resources", "blé")]


async def test_a_sheet_with_tabs_is_part_of_the_pack(editor):
    editor.type("tree.more.tsv", "id\tcost\nelm\tronds\n")
    found = await editor.errors("tree.more.tsv", until=bool)
    assert marks(editor, "tree.more.tsv", found) == [("unknown-name", 2, "ronds")]
    assert "rounds" in {
        item.label for item in (await ask_everything(editor, "tree.more.tsv", "id\tcost\nelm\tro▮")).items
    }


async def test_causes_ids_and_at_once_have_help(editor):
    def hook(condition):
        return FROST, f"{{after: fell, when: {condition}, do: weather = winter}}", HOOK

    assert "simultaneous" in await editor.hover(TURN, "at o▮nce: pay pick.cost", PAY)
    assert "at once" in await editor.completions(TURN, "▮", PAY)
    assert "directly caused" in await editor.hover(*hook("cau▮sed_by(play)"))
    assert "the card whose" in await editor.hover(*hook("cau▮se is axe"))
    assert {"cause", "caused_by"} <= (await editor.completions(*hook("▮"))).keys()
    assert "cause" not in await editor.completions(TURN, "require ▮", PAY)
    assert {"play", "fell.yield", "cold"} <= (await editor.completions(*hook("caused_by(▮)"))).keys()
    assert await editor.definition(*hook("caused_by(pl▮ay)")) == (TURN, 13, "play")
    assert {"id", "label"} <= (await editor.completions(TURN, "require pick.▮", PAY)).keys()
    assert next(iter(await editor.completions(TURN, "require pick.id == ▮", PAY))) == "axe"
    assert await editor.definition(TURN, "require pick.id == a▮xe", PAY) == (GAME, 24, "axe")
    assert "roads" in await editor.completions(GAME, "start: ▮}", "start: summer}")


# ---- Whole packs


async def test_the_documented_set_up_starts_this_command():
    page = (Path(__file__).parents[2] / "docs" / "editors.md").read_text(encoding="utf-8")
    settings = json.loads(re.search(r"(?s)```json\n(.*?)```", page)[1])
    in_neovim = json.loads("[" + re.search(r"cmd = \{(.*?)\}", page)[1] + "]")
    assert [settings["glspc.server.command"], *settings["glspc.server.commandArguments"]] == in_neovim == COMMAND


async def ask_everything(editor, name, text):
    """Any exception in the server is raised here, as an error in the answer."""
    editor.type(name, text.replace(CURSOR, ""))
    lines = text.partition(CURSOR)[0].split("\n")
    place = editor.document(name), types.Position(len(lines) - 1, len(lines[-1].encode("utf-16-le")) // 2)
    await editor.client.text_document_hover_async(types.HoverParams(*place))
    await editor.client.text_document_document_symbol_async(types.DocumentSymbolParams(place[0]))
    return await editor.client.text_document_completion_async(types.CompletionParams(*place))


@pytest.mark.parametrize("rounds", [40, pytest.param(1000, marks=pytest.mark.slow)])
async def test_any_line_cut_short_gets_an_answer(editor, rounds):
    chance, helped = random.Random(rounds), 0
    for _ in range(rounds):
        name = chance.choice([GAME, TURN, SHEET, SCENARIO, FROST])
        at = chance.randrange(len(GROVE[name]))
        rest = re.sub(r"^.*", "", GROVE[name][at:]) if chance.random() < 0.8 else ""
        helped += bool((await ask_everything(editor, name, GROVE[name][:at] + CURSOR + rest)).items)
        editor.close(name)
    assert helped > rounds / 2


async def test_a_bundled_game(session):
    editor = Editor(session.client, bundled_packs()["helios"], "utf-16")
    name = next(path.name for path in sorted(editor.folder.glob("*.yaml")) if "pay n mana" in editor.saved(path))
    editor.edit(name, "pay n mana", "pay n manna")
    assert [mark[2] for mark in marks(editor, name, await editor.errors(name, until=bool))] == ["manna"]
    assert "mana" in await editor.completions(name, "pay n ma▮", "pay n mana")
    assert "local n: number" in await editor.hover(name, "pay ▮n mana")
    uses = await editor.references(name, "pay n ma▮na")
    assert await editor.definition(name, "pay n ma▮na") in uses
    assert {text for _, _, text in uses} == {"mana"}
    assert any(file.startswith("scenarios/") for file, _, _ in uses)
    editor.close_all()


async def test_every_keyword_of_the_grammar_has_help():
    assert keywords() <= {word for phrase in WORDS for word in phrase.split()}
