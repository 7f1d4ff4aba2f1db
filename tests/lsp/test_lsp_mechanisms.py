"""The language server in a game with faces, tiles, teams, delays and offers. `▮` is the cursor."""

import shutil

import pytest
import pytest_asyncio

from editor import editing
from packs import FAIR

pytestmark = pytest.mark.asyncio(loop_scope="module")

GAME = "game.yaml"
DELAY = "at start of my next turn: gain"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def editor(tmp_path_factory):
    async with editing(shutil.copytree(FAIR, tmp_path_factory.mktemp("lsp") / "fair")) as editor:
        yield editor


@pytest.mark.parametrize(
    ("new", "old", "offered"),
    [
        ("▮\n    beast.feast", "beast.feast", {"simultaneously", "bargain with", "at start of", "flip", "give"}),
        ("at start of my next ▮: gain", DELAY, {"turn", "market", "market.turn", "rest", "raid"}),
        ("until my next ▮", "until my next turn", {"turn", "rest"}),
        ("if next(me).▮ >= 9", "if fame >= 9", {"fame", "permits", "pledge", "team"}),
        ("fits(tile, cell) and tile.▮", "fits(tile, cell)", {"rotation", "sides"}),
        ("        ▮: {bite: 0", "        day: {bite: 0", {"day"}),
        ("day: {▮: 0", "day: {bite: 0", {"bite", "label", "ability"}),
        ("{harm: ▮}", "{harm: effect}", {"effect"}),
        ("pledge: {per: ▮,", "pledge: {per: team,", {"team"}),
    ],
)
async def test_completion(editor, new, old, offered):
    assert offered <= (await editor.completions(GAME, new, old)).keys()


@pytest.mark.parametrize(
    ("new", "old", "part"),
    [
        ("simul▮taneously:", None, "in secret"),
        ("bar▮gain with", None, "accept, refuse or counter"),
        ("pro▮pose", None, "run on a deal"),
        ("true un▮til", None, "undoes the change"),
        ("if fa▮me >= 9", None, "per team"),
        ("fits(tile, cell) and tile.rot▮ation > 0", "fits(tile, cell)", "turned clockwise"),
    ],
)
async def test_hover(editor, new, old, part):
    assert part in await editor.hover(GAME, new, old)


@pytest.mark.parametrize(
    ("place", "line"),
    [
        ("as victim: ha▮rm", "takes: {harm: effect}"),
        ("give given to part▮ner", "choose partner in others"),
        ("ni▮ght: {label", "sky: [day, night]"),
    ],
)
async def test_definition(editor, place, line):
    _, number, _ = await editor.definition(GAME, place)
    assert editor.saved(GAME).splitlines()[number - 1].strip() == line
