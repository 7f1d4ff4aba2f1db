"""Making a whole game in the workshop: the start, the forms of every section, completion, and drawing boards."""

import pytest

import rulewright
import test_web_workshop
from rulewright.lint.check import lint
from rulewright.packs.pack import RuleSources
from rulewright.packs.schema import load_schema
from rulewright.packs.sources import PackText
from rulewright.web.workshop.recipes import recipes
from test_web_workshop import HUT, MILL, files_in

folder, pack, serve, page = (getattr(test_web_workshop, name) for name in ("folder", "pack", "serve", "page"))
BOARD = "boards.land"


def model_of(page):
    page.post("try_out")
    return page.studio.rules.game.model


# ---- The start


@pytest.mark.slow
def test_every_recipe_is_a_game_without_mistakes():
    assert len(recipes()) > 20
    for recipe in recipes().values():
        assert "](" not in recipe.about
        assert lint(RuleSources(PackText(".", tuple(recipe.files("2-b", "Two: # B").items())))) == []


def test_a_game_is_made_where_there_was_none(serve, folder):
    page = serve()
    assert "Teams" in [one["title"] for one in page.get("starts")["recipes"]]
    page.post("new_game", title="Deux  <Rives>", recipe="Teams")
    rules = page.get("rules")
    assert (rules["title"], rules["players"], rules["whyNotOwn"]) == ("Deux <Rives>", [4], None)
    assert rulewright.load(folder / "deux-rives").id == "deux-rives"
    page.post("new_game", title="囲碁", recipe="A blank game")
    assert page.get("rules")["id"] == "game-1"
    page.post("open_game", game="./deux-rives")
    assert page.get("rules")["id"] == "deux-rives"


def test_a_new_game_replaces_nothing_and_keeps_the_one_in_progress(page, folder):
    page.play("0", "0", "work")
    before = files_in(folder / "market")
    for title, status in {"Market": 409, "Helios": 409, "saves": 409, " ": 400, "x" * 81: 400}.items():
        page.post("new_game", status, title=title, recipe="Teams")
    page.post("new_game", 404, title="Other", recipe="No such")
    assert page.post("new_game", title="../Other", recipe="Walls")["kept"] == "market.earlier"
    assert (files_in(folder / "market"), (folder / "other" / "game.yaml").exists()) == (before, True)


# ---- Forms


def keys_in(schema):
    inner = (keys_in(part) for part in schema.values() if isinstance(part, dict))
    return set(schema.get("properties", ())).union(*inner)


def asked_in(form):
    return {form["key"]}.union(*map(asked_in, [*form.get("parts", ()), *filter(None, [form.get("item")])]))


def test_every_key_of_the_schema_has_an_input(page):
    tables = page.get("rules")["tables"]
    asked = {table["path"].partition(".")[0] for table in tables}.union(*(asked_in(one["form"]) for one in tables))
    assert keys_in(load_schema("pack")) - asked == {"format"}


def test_a_list_of_forms_is_edited_completed_and_saved(page, pack):
    page.edit("strategies.big-money", prefer=[{"more": "coin"}, {"keep": "vp > 0", "when": ""}])
    found = page.post("complete", path="strategies.big-money", keys=["prefer", "1", "when"], before="ro", after="")
    assert ("round" in [one["label"] for one in found], "big-money" in page.get("rules")["bots"]) == (True, True)
    page.post("save_own")
    assert "big-money: {prefer: [{more: coin}, {keep: vp > 0}]}" in (pack / "game.yaml").read_text()


def test_a_new_kind_has_its_table_at_once_and_takes_its_components_with_it(page):
    page.post("edit", path="enums.hue", form="red,blue ")
    page.edit("kinds.gem", fields={"hue": {"type": "hue"}})
    (hue,) = (one for one in page.table("components.gem")["form"]["parts"] if one["key"] == "hue")
    assert (hue["choices"], hue["required"]) == (["red", "blue"], True)
    for name in ("ruby", "garnet"):
        page.edit(f"components.gem.{name}", hue="red")
    page.edit("components.gem.ruby", copies="2")
    assert list(model_of(page).components)[2:] == ["ruby", "garnet"]
    page.post("save_own")
    page.post("edit", path="kinds.gem", remove=True)
    assert list(model_of(page).components) == ["hut", "mill"]
    page.post("save_own")


def test_a_field_that_is_taken_off_a_kind_leaves_its_components(page):
    page.edit("kinds.card", fields={"cost": {"type": "bundle"}, "when_bought": {"type": "effect"}})
    assert ["worth" in page.form(path) for path in (HUT, MILL)] == [False, False]


def test_an_action_that_is_removed_is_no_longer_offered(page):
    page.post("edit", path="actions.gamble", remove=True)
    assert (page.form("phases.game")["actions"], page.get("errors")) == ("work, buy", [])


def test_lists_are_typed_with_commas_and_the_order_of_entries_counts(page):
    page.edit("phases.game", actions="buy,work")
    page.edit("scoring", tie_breaks={"rich": {"is": "coin"}, "full": {"is": "count(hand)"}})
    page.post("save_own")
    page.edit("scoring", tie_breaks=dict(reversed(page.form("scoring")["tie_breaks"].items())))
    page.edit("display", layout={"table": "deck\n", "player": "hand, owned"})
    tree = model_of(page).pack.tree
    assert tree.at("phases", "game", "actions").plain() == ["buy", "work"]
    assert list(tree.at("scoring", "tie_breaks").entries) == ["full", "rich"]
    assert tree.at("display", "layout").plain() == {"table": [["deck"]], "player": [["hand", "owned"]]}


@pytest.mark.parametrize(
    ("path", "fields", "field"),
    [
        ("game", {"players": "0..2"}, "players"),
        ("zones.hand", {"holds": "cart"}, "holds"),
        ("kinds.gem", {"fields": {"size": {"type": "numbr"}}}, "fields.size.type"),
        ("scoring", {"lines": {"points": {"is": "vq"}}}, "lines.points.is"),
        ("phases.game", {"actions": "work, by"}, "actions"),
        ("actions.rest", {"do": "gain 1 cion"}, "do"),
        ("actions.rest", {}, "do"),
    ],
)
def test_a_mistake_in_any_section_is_found_at_its_field(page, path, fields, field):
    page.edit(path, **fields)
    assert [one["paths"][0] for one in page.get("errors")] == [f"{path}.{field}"]
    assert page.get("rules")["title"] == "Market"


def test_the_game_keeps_its_id(page):
    page.post("edit", 400, path="game", form=page.form("game") | {"id": "other"})
    page.post("edit", 400, path="game", remove=True)


# ---- Completion


@pytest.mark.parametrize(
    ("path", "keys", "before", "after", "offered", "not_offered", "start"),
    [
        ("actions.work", ["do"], "gain 1 co", "", "coin", "gain", 7),
        ("actions.work", ["do"], "choose c in hand\nif c.", "", "worth", "coin", 22),
        ("actions.work", ["do"], "if coin > 1:\n  ga", "\npay 1 coin", "gain", "hut", 15),
        ("actions.new", ["when"], "count(ha", "", "hand", "gain", 6),
        (HUT, ["when_bought"], "gain self.", " vp", "worth", "coin", 10),
        (MILL, ["ability", "after"], "game.t", "", "game.turn", "coin", 0),
        ("scoring", ["lines", "more", "is"], "", "", "wage", "gain", 0),
        ("zones.hand", ["holds"], "", "", "card", "hand", 0),
        ("phases.game", ["actions"], "work, ", "", "buy", "card", 6),
        ("display", ["colours"], None, None, "coin", "gain", 0),
    ],
)
def test_completion_offers_what_could_stand_there(page, path, keys, before, after, offered, not_offered, start):
    found = {one["label"]: one for one in page.post("complete", path=path, keys=keys, before=before, after=after)}
    assert (found[offered]["start"], not_offered in found) == (start, False)


def test_completion_knows_the_unsaved_edits_even_if_they_have_a_mistake(page):
    page.edit("resources.gems")
    page.edit("actions.buy", do="pay ((")
    found = page.post("complete", path="actions.work", keys=["do"], before="gain 1 g", after="")
    assert "gems" in [one["label"] for one in found]
    assert page.post("complete", path="actions.work", keys=["do"], before='tell "g', after="") == []


# ---- Boards


def drawn(page, added=(), removed=()):
    page.post("draw", board="land", add=added, remove=removed)
    assert page.get("errors") == []
    return {tuple(one["point"]) for one in page.get("sketch?board=land")["sketch"]["cells"]}


def test_a_square_board_is_drawn_and_its_print_moves_with_its_cells(page, pack):
    sun = {"sun": {"type": "number", "default": "0"}}
    page.edit(
        BOARD, shape="square", width="2", height="2", fields=sun, cells={"1,2": {"sun": "3"}, "2,2": {"sun": "1"}}
    )
    assert drawn(page, added=[(0, 2)], removed=[(2, 2)]) == {(2, 1), (3, 1), (1, 2), (2, 2)}
    assert page.form(BOARD)["cells"] == {"2,2": {"sun": "3"}}
    page.post("save_own")
    assert "    drawing: |2\n        . .\n      . .\n" in (pack / "game.yaml").read_text()
    drawn(page, added=[(1, 1), (3, 2)])
    assert [page.form(BOARD).get(key) for key in ("width", "height", "drawing")] == ["3", "2", None]


@pytest.mark.parametrize("keys", [{"shape": "hex"}, {"shape": "hex", "orientation": "pointy"}, {"shape": "square"}])
def test_a_board_round_an_origin_keeps_its_coordinates(page, keys):
    page.edit(BOARD, radius="1", **keys)
    cells = {tuple(one["point"]) for one in page.get("sketch?board=land")["sketch"]["cells"]}
    assert drawn(page, added=[(2, -1)], removed=[(-1, 0)]) == cells - {(-1, 0)} | {(2, -1)}
    assert drawn(page, added=[(3, -1)]) == cells - {(-1, 0)} | {(2, -1), (3, -1)}


def test_a_legend_outlasts_drawing(page):
    rocky, legend = {"rocky": {"type": "truth", "default": "false"}}, {".": {}, "^": {"rocky": "true"}}
    page.edit(BOARD, shape="square", drawing="^ .\n. .", fields=rocky, legend=legend)
    page.post("save_own")
    drawn(page, added=[(3, 1)])
    page.edit(BOARD, legend=legend | {".": {"rocky": "true"}})
    page.post("save_own")
    assert (page.form(BOARD)["drawing"], page.form(BOARD)["legend"]["."]) == ("^ . .\n. .", {"rocky": "true"})


def test_a_shape_that_a_drawing_cannot_hold_is_refused(page):
    page.edit(BOARD, shape="square", width="3", height="1")
    page.post("draw", 409, board="land", remove=[[2, 1]])
    for cells in ([[1, 1], [2, 1], [3, 1]], [[1, "2"]], [[10**9, 1]]):
        page.post("draw", 400, board="land", remove=cells)
    assert page.form(BOARD)["width"] == "3"
    page.edit(BOARD, width="")
    assert page.get("sketch?board=land")["sketch"] is None


def test_the_places_of_a_map_go_with_it(page):
    page.edit(BOARD, shape="graph", links={"mill": "ford", "ford": ""})
    page.edit("display", positions={"land": {"mill": "0, 0", "ford": "130, 0"}})
    assert page.get("errors") == []
    assert page.post("edit", path=BOARD, remove=True)["changes"] == []
