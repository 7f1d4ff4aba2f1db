"""The objects of a save. They are made at the table's middle, and `Thing.at` puts them in their places."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulewright.diagnostics import printable
from rulewright.faces.drawing import PAPER, Drawing
from rulewright.faces.sizes import SIZES
from rulewright.kit.tabletop.assets import MILLIMETRES, MOST_ON_A_SHEET, Assets, sheet_grid

Json = dict[str, Any]
Sides = tuple[Drawing, Drawing]

SEAT_COLOURS = ("Red", "Blue", "Green", "Yellow", "Purple", "Teal", "Orange", "Brown", "White", "Pink")
SURFACE = 1.0
"""How high the top of the table is."""
_FACING_SOUTH = 180
_BAG, _DIE, _COUNTER = 62, 22, 30
"""About how much of the table each takes, in millimetres."""
_DICE = (4, 6, 8, 10, 12, 20)
_PIPS_UP = {1: (270, 0), 2: (0, 0), 3: (0, 270), 4: (0, 90), 5: (0, 180), 6: (90, 0)}
"""How a six-sided die is turned about x and z to show each number."""
_BOX, _CIRCLE = 0, 2
_CARDBOARD = 3


@dataclass(frozen=True)
class Thing:
    """An object, with the width and depth in millimetres that it covers."""

    state: Json
    width: float
    height: float

    def turned(self, degrees: float = 0, is_face_down: bool = False) -> "Thing":
        transform = self.state["Transform"]
        turn = {"rotY": (transform["rotY"] + degrees) % 360, "rotZ": (transform["rotZ"] + 180 * is_face_down) % 360}
        sizes = (self.height, self.width) if degrees % 180 == 90 else (self.width, self.height)
        return Thing(self.state | {"Transform": transform | turn}, *sizes)

    def having(self, **keys: object) -> "Thing":
        return replace(self, state=self.state | keys)

    def at(self, x: float, y: float, above: float) -> Json:
        """`x` and `y` are in millimetres from the middle of the table, to the east and to the south."""
        position = {
            "posX": round(x / MILLIMETRES, 4),
            "posY": round(SURFACE + above, 4),
            "posZ": round(-y / MILLIMETRES, 4),
        }
        return self.state | {"Transform": self.state["Transform"] | position}


def as_text(words: str) -> str:
    """Without the brackets of the program's own markup, such as `[b]`, `<b>` and `{en}`."""
    return re.sub(r"<(?=[/#\w])", "‹", printable(words).translate(str.maketrans("[]{}", "()()")))  # noqa: RUF001


def colour_state(colour: str) -> Json:
    return {name: round(channel / 255, 4) for name, channel in zip("rgb", bytes.fromhex(colour[1:]), strict=True)}


def _state(sort: str, words: str, scale: float = 1, colour: str = PAPER, is_flat: bool = True, **keys: object) -> Json:
    name, _, description = as_text(words).partition("\n")
    transform = {"posX": 0, "posY": SURFACE, "posZ": 0, "rotX": 0, "rotY": _FACING_SOUTH, "rotZ": 0}
    transform |= {"scaleX": round(scale, 4), "scaleY": 1 if is_flat else scale, "scaleZ": round(scale, 4)}
    state = {"Name": sort, "Transform": transform, "Nickname": name, "Description": description}
    return state | {"ColorDiffuse": colour_state(colour), "Locked": False, **keys}


class Workshop:
    """Makes the objects for pieces and boards. Cards of one size and one back share sheets."""

    def __init__(self, assets: Assets, all_cards: Iterable[tuple[Sides, bool]]) -> None:
        """With each card goes whether its back is a face of its own."""
        self.assets = assets
        self._cards: dict[Sides, tuple[int, Json]] = {}
        decks: dict[object, list[Sides]] = {}
        for (front, back), has_two_faces in dict(all_cards).items():
            decks.setdefault((front.width, front.height, None if has_two_faces else back), []).append((front, back))
        runs = [
            cards[at : at + MOST_ON_A_SHEET] for cards in decks.values() for at in range(0, len(cards), MOST_ON_A_SHEET)
        ]
        for number, cards in enumerate(runs, 1):
            (fronts, backs), (across, down) = zip(*cards, strict=True), sheet_grid(len(cards))
            is_unique = len(set(backs)) > 1
            sheet = {
                "FaceURL": assets.sheet(fronts, backs[0]),
                "BackURL": assets.sheet(backs, backs[0]) if is_unique else assets.image(backs[0]),
                "NumWidth": across,
                "NumHeight": down,
                "BackIsHidden": True,
                "UniqueBack": is_unique,
            }
            self._cards |= {card: (number * 100 + index, {str(number): sheet}) for index, card in enumerate(cards)}

    def piece(self, front: Drawing, back: Drawing) -> Thing:
        if (front, back) in self._cards:
            number, sheets = self._cards[front, back]
            scale = front.height / SIZES["poker"].height
            state = _state("Card", front.words, scale, CardID=number, CustomDeck=sheets, Hands=True)
        elif (front.form == "rectangle" and front.width >= front.height) or (
            front.form == "round" and front.width == front.height
        ):
            images = self.assets.image(front), self.assets.image(back)
            state = _tile(front.words, images, front.height, _CIRCLE if front.form == "round" else _BOX)
        else:
            mesh = {
                "MeshURL": self.assets.mesh(front),
                "DiffuseURL": self.assets.both_sides(front, back),
                "ColliderURL": self.assets.mesh(front, is_collider=True),
                "Convex": True,
                "MaterialIndex": _CARDBOARD,
                "TypeIndex": 0,
            }
            state = _state("Custom_Model", front.words, CustomMesh=mesh)
        return Thing(state, front.width, front.height)

    def board(self, drawing: Drawing) -> Thing:
        """A locked tile. We know a tile's scale only where its image is not higher than wide, so others are turned."""
        is_high = drawing.height > drawing.width
        image = self.assets.turned_image(drawing) if is_high else self.assets.image(drawing)
        short, long = sorted((drawing.width, drawing.height))
        state = _tile(drawing.words, (image, image), short, _BOX) | {"Locked": True, "Tooltip": False}
        return Thing(state, long, short).turned(90 * is_high)


def _tile(words: str, images: tuple[str, str], depth: float, shape: int) -> Json:
    """At a scale of 1, a tile is 2 units deep."""
    tile = {"Type": shape, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    image = {"ImageURL": images[0], "ImageSecondaryURL": images[1], "WidthScale": 0, "CustomTile": tile}
    return _state("Custom_Tile", words, depth / MILLIMETRES / 2, CustomImage=image)


def is_face_down(thing: Thing) -> bool:
    return bool(thing.state["Transform"]["rotZ"] == 180)


def deck(name: str, cards: Sequence[Thing]) -> Thing:
    """Of cards from the bottom up, which all lie one way. Face down, a deck's first card is on top."""
    if len(cards) == 1:
        return cards[0]
    states = [card.state for card in (cards[::-1] if is_face_down(cards[0]) else cards)]
    sheets = {number: sheet for state in states for number, sheet in state["CustomDeck"].items()}
    state = _state(
        "DeckCustom", name, DeckIDs=[one["CardID"] for one in states], CustomDeck=sheets, ContainedObjects=states
    )
    return replace(cards[0], state=state | {"Transform": cards[0].state["Transform"]})


def bag(name: str, things: Sequence[Thing], colour: str, is_endless: bool = False) -> Thing:
    """The last thing is the first to come out."""
    contents = [thing.state for thing in things]
    state = _state("Infinite_Bag" if is_endless else "Bag", name, 0.7, colour, is_flat=False, ContainedObjects=contents)
    return Thing(state, _BAG, _BAG)


def die(words: str, colour: str, sides: int = 6, pips: int = 1) -> Thing:
    """Where the program has none with so many sides, it is the next larger."""
    state = _state(f"Die_{next((one for one in _DICE if one >= sides), _DICE[-1])}", words, 0.75, colour, is_flat=False)
    if sides == 6 and pips in _PIPS_UP:
        state["Transform"] |= dict(zip(("rotX", "rotZ"), _PIPS_UP[pips], strict=True))
    return Thing(state, _DIE, _DIE)


def counter(name: str, value: int) -> Thing:
    state = _state("Counter", name, 0.45, is_flat=False, Counter={"value": max(-(2**31), min(value, 2**31 - 1))})
    return Thing(state, _COUNTER, _COUNTER)


def pawn(name: str, colour: str) -> Thing:
    return Thing(_state("PlayerPawn", name, 0.8, colour, is_flat=False, MaterialIndex=0), _DIE, _DIE)


def hand(seat: int, width: float, depth: float) -> Thing:
    """It faces north, into the table."""
    state = _state("HandTrigger", "", FogColor=SEAT_COLOURS[seat], Locked=True)
    state["Transform"] |= {
        "rotY": 0,
        "scaleX": round(width / MILLIMETRES, 4),
        "scaleY": 6,
        "scaleZ": round(depth / MILLIMETRES, 4),
    }
    return Thing(state, width, depth)
