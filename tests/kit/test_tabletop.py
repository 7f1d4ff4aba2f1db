"""A save is checked against the classes that Tabletop Simulator's knowledge base lists under "Save File Format"."""

import io
import json
from collections import Counter
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import jsonschema
import numpy
import pytest
from PIL import Image

import rulewright
from card_packs import export, load_pack, write_pack
from packs import EXAMPLES, GAMES, slow_if
from rulewright.kit.contents import Contents
from rulewright.kit.tabletop import assets
from rulewright.kit.tabletop.objects import as_text
from rulewright.kit.tabletop.save import TabletopSave

TEXT, NUMBER, WHOLE, TRUTH = ({"type": name} for name in ("string", "number", "integer", "boolean"))


def record(required="", **keys):
    return {"type": "object", "properties": keys, "required": required.split(), "additionalProperties": False}


def numbers(names):
    return record(names, **dict.fromkeys(names.split(), NUMBER))


def by_number(value):
    return {"type": "object", "propertyNames": {"pattern": "^[0-9]+$"}, "additionalProperties": value}


def many(item):
    return {"type": "array", "items": item}


OBJECT = {"$ref": "#/$defs/object"}
NAMES = "Bag Card Counter Custom_Model Custom_Tile DeckCustom HandTrigger Infinite_Bag PlayerPawn"
NAMES += " Die_4 Die_6 Die_8 Die_10 Die_12 Die_20"
ACROSS, DOWN = (WHOLE | {"minimum": 2, "maximum": most} for most in (10, 7))
SAVE = record(
    "SaveName Table ObjectStates",
    **dict.fromkeys(["SaveName", "GameMode", "Table", "Sky", "Note", "Rules"], TEXT),
    **{name: {"const": ""} for name in ("XmlUI", "LuaScript", "LuaScriptState")},
    Gravity=NUMBER,
    PlayArea=NUMBER,
    Hands=record(Enable=TRUTH, DisableUnused=TRUTH, Hiding={"enum": [0, 1, 2]}),
    TabStates=by_number(record(title=TEXT, body=TEXT, color=TEXT, visibleColor=numbers("r g b"), id=WHOLE)),
    SnapPoints=many(record("Position", Position=numbers("x y z"))),
    ObjectStates=many(OBJECT),
) | {
    "$defs": {
        "object": record(
            "Name Transform GUID",
            Name={"enum": NAMES.split()},
            Transform=numbers("posX posY posZ rotX rotY rotZ scaleX scaleY scaleZ"),
            GUID=TEXT | {"pattern": "^[0-9a-f]{6}$"},
            ColorDiffuse=numbers("r g b"),
            **dict.fromkeys(["Nickname", "Description", "FogColor"], TEXT),
            **dict.fromkeys(["Locked", "Tooltip", "Hands", "HideWhenFaceDown"], TRUTH),
            **dict.fromkeys(["CardID", "MaterialIndex"], WHOLE),
            DeckIDs=many(WHOLE),
            CustomDeck=by_number(
                record(
                    "FaceURL BackURL",
                    FaceURL=TEXT,
                    BackURL=TEXT,
                    NumWidth=ACROSS,
                    NumHeight=DOWN,
                    BackIsHidden=TRUTH,
                    UniqueBack=TRUTH,
                )
            ),
            CustomImage=record(
                "ImageURL",
                ImageURL=TEXT,
                ImageSecondaryURL=TEXT,
                WidthScale=NUMBER,
                CustomTile=record(Type={"enum": [0, 1, 2, 3]}, Thickness=NUMBER, Stackable=TRUTH, Stretch=TRUTH),
            ),
            CustomMesh=record(
                "MeshURL",
                MeshURL=TEXT,
                DiffuseURL=TEXT,
                ColliderURL=TEXT,
                Convex=TRUTH,
                MaterialIndex=WHOLE,
                TypeIndex=WHOLE,
            ),
            Counter=record("value", value=WHOLE),
            ContainedObjects=many(OBJECT),
            States=by_number(OBJECT),
        )
    }
}


def everything(objects):
    for one in objects:
        yield one
        yield from everything(one.get("ContainedObjects", []))


def named(save, name):
    return [one for one in save["ObjectStates"] if one["Name"] == name]


def file_at(address):
    return Path(url2pathname(urlparse(address).path))


def is_over(thing, x, z, width, depth):
    return abs(thing["Transform"]["posX"] - x) < width / 2 and abs(thing["Transform"]["posZ"] - z) < depth / 2


def held_in(save, hand):
    at = hand["Transform"]
    return [one for one in named(save, "Card") if is_over(one, at["posX"], at["posZ"], at["scaleX"], at["scaleZ"])]


@pytest.fixture
def coarse(monkeypatch):
    """Most of the time goes on the pixels, which these tests do not look at."""
    monkeypatch.setattr(assets, "_PIXELS_PER_MILLIMETRE", 0.2)


@pytest.mark.usefixtures("coarse")
@pytest.mark.parametrize(
    "rules", slow_if(lambda rules: rules.name not in ("traders", "polyominoes", "quoridor"), GAMES)
)
def test_a_save_has_the_documented_form_and_each_piece_once(rules):
    game = rules.tables()[-1].game
    made = TabletopSave(Contents(game), 1, "https://example.org")
    save, objects = made.content, list(everything(made.content["ObjectStates"]))
    jsonschema.validate(save, SAVE)
    assert len({one["GUID"] for one in objects}) == len(objects)
    addresses = {word for word in json.dumps(save).split('"') if word.startswith("https://example.org/")}
    assert {address.rpartition("/")[2] for address in addresses} <= made.assets.files.keys()
    for deck in (one for one in objects if one["Name"] == "DeckCustom"):
        assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
        assert len(deck["DeckIDs"]) > 1
        for number, place in (divmod(card, 100) for card in deck["DeckIDs"]):
            assert (
                place < deck["CustomDeck"][str(number)]["NumWidth"] * deck["CustomDeck"][str(number)]["NumHeight"] - 1
            )

    wanted = Counter()
    for component, copies in game.blank().observe(0).copies().items():
        wanted[as_text(component.face_label(next(iter(component.faces), None))).lower()] += copies
    supplies = {one["ContainedObjects"][0]["GUID"] for one in named(save, "Infinite_Bag")}
    pieces = (one for one in objects if "HideWhenFaceDown" in one or one["Name"] == "Die_6")
    found = Counter(
        one["Nickname"].lower() for one in pieces if one["GUID"] not in supplies and "sides" not in one["Nickname"]
    )
    assert found == wanted

    assert len(named(save, "HandTrigger")) == game.players
    at = save["ObjectStates"][0]["Transform"]
    with Image.open(
        io.BytesIO(made.assets.files[save["ObjectStates"][0]["CustomImage"]["ImageURL"].rpartition("/")[2]])
    ) as felt:
        sizes = 2 * at["scaleZ"] * felt.width / felt.height, 2 * at["scaleZ"]
    assert all(is_over(one, 0, 0, *sizes[:: 1 if at["rotY"] == 180 else -1]) for one in save["ObjectStates"])


@pytest.mark.usefixtures("coarse")
def test_the_cards_lie_as_they_were_dealt(tmp_path):
    game = load_pack(tmp_path, "\n".join(f"c{n}: {{clue: Butler}}" for n in range(80)))
    save, table = TabletopSave(Contents(game), 7, "https://example.org").content, game.start(7).observe(0)

    def dealt(zone, holder=0):
        return [
            table.piece_name(piece).upper() for piece in table.contents(table.place_in(game.model.names[zone], holder))
        ]

    (deck,) = named(save, "DeckCustom")
    assert (deck["Transform"]["rotZ"], len(deck["CustomDeck"])) == (180, 2)
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == dealt("deck")[::-1]
    hands = {
        hand["FogColor"]: [card["Nickname"] for card in held_in(save, hand)] for hand in named(save, "HandTrigger")
    }
    assert hands == {"Red": dealt("hand", 0), "Blue": dealt("hand", 1)}
    assert Counter((one["Nickname"], one["Counter"]["value"]) for one in named(save, "Counter")) == {
        ("Wood", 2): 2,
        ("Coin", 0): 2,
    }
    assert (len(named(save, "Die_4")), len(named(save, "Infinite_Bag"))) == (1, 2)
    assert "Butler" not in json.dumps(save)


@pytest.mark.slow
def test_a_card_is_at_its_number_on_a_sheet_within_the_limits(tmp_path):
    colours = {f"c{n}": (n * 3, 200 - n, 90) for n in range(69)}
    hints = ", ".join(f"{name}: '#{bytes(colour).hex()}'" for name, colour in colours.items())
    pack = write_pack(tmp_path, "\n".join(f"{name}: {{}}" for name in colours), f"display: {{tints: {{{hints}}}}}")
    assert export(pack, "--format", "tabletop", "--out", tmp_path / "my table").exit_code == 0
    save = json.loads((tmp_path / "my table" / "grove.json").read_text(encoding="utf-8"))
    for file in (tmp_path / "my table" / "images").iterdir():
        with Image.open(file) as image:
            assert (image.mode, max(image.size) <= 4096) == ("RGB", True)
    (sheet,) = named(save, "DeckCustom")[0]["CustomDeck"].values()
    with Image.open(file_at(sheet["FaceURL"])) as image:
        (width, left), (height, under) = (
            divmod(image.width, sheet["NumWidth"]),
            divmod(image.height, sheet["NumHeight"]),
        )
        assert (sheet["NumWidth"], sheet["NumHeight"], left, under) == (10, 7, 0, 0)
        for card in (one for one in everything(save["ObjectStates"]) if one["Name"] == "Card"):
            row, column = divmod(card["CardID"] % 100, 10)
            band = image.getpixel((int((column + 0.9) * width), int((row + 0.06) * height)))
            assert band == pytest.approx(colours[card["Nickname"].lower()], abs=1)


@pytest.mark.usefixtures("coarse")
def test_a_piece_stands_on_its_cell():
    game = rulewright.load(EXAMPLES / "quoridor")
    save, table = TabletopSave(Contents(game), 1, "https://example.org").content, game.start(1).observe(0)
    cells, snaps = (
        table.cells(table.place_in(game.model.names["grid"])),
        [one["Position"] for one in save["SnapPoints"]],
    )
    pawns = [one["Transform"] for one in named(save, "Custom_Tile") if one["Nickname"] == "Pawn"]
    taken = [snap for cell, snap in zip(cells, snaps, strict=True) if table.contents(cell)]
    assert sorted((one["posX"], one["posZ"]) for one in pawns) == sorted((one["x"], one["z"]) for one in taken)
    assert snaps[0]["x"] < snaps[-1]["x"]
    assert snaps[0]["z"] > snaps[-1]["z"]


@pytest.mark.usefixtures("coarse")
def test_a_shape_is_a_closed_slab_of_its_own_area_with_its_faces_outwards():
    contents = Contents(rulewright.load(EXAMPLES / "polyominoes"))
    made = assets.Assets("")
    for component in contents.model.components.values():
        lines = [
            line.split() for line in made.files[made.mesh(contents.faces.front(component))[1:]].decode().splitlines()
        ]
        points = numpy.array([line[1:] for line in lines if line[0] == "v"], dtype=float)
        triangles = [[int(corner.split("/")[0]) - 1 for corner in line[1:]] for line in lines if line[0] == "f"]
        volume = sum(numpy.linalg.det(points[corners]) for corners in triangles) / 6
        assert volume == pytest.approx(len(component.poses[0].cells) * (20 / assets.MILLIMETRES) ** 2 * 0.1, rel=0.01)


@pytest.mark.usefixtures("coarse")
def test_hands_that_only_the_others_see_are_hidden_the_other_way_round():
    game = rulewright.load(EXAMPLES / "fireworks")
    assert TabletopSave(Contents(game), 1, "https://example.org").content["Hands"]["Hiding"] == 1


@pytest.mark.usefixtures("coarse")
def test_names_are_no_markup_and_a_changed_save_is_kept(tmp_path):
    pack, flags = (
        write_pack(tmp_path, "axe: {label: '[b]Axe{en}<i>', copies: 4}"),
        ("--format", "tabletop", "--out", tmp_path / "table"),
    )
    file = tmp_path / "table" / "grove.json"
    export(pack, *flags)
    export(pack, *flags, "--images-at", "https://example.org/grove/")
    card = named(json.loads(file.read_text(encoding="utf-8")), "Card")[0]
    assert card["Nickname"] == "(b)Axe(en)‹i>"  # noqa: RUF001
    assert (
        tmp_path / "table" / "images" / card["CustomDeck"]["1"]["FaceURL"].removeprefix("https://example.org/grove/")
    ).exists()
    file.write_text(theirs := file.read_text(encoding="utf-8").replace("Sky_Museum", "Sky_Forest"), encoding="utf-8")
    with pytest.raises(rulewright.RulesError, match="--force"):
        export(pack, *flags)
    assert file.read_text(encoding="utf-8") == theirs
