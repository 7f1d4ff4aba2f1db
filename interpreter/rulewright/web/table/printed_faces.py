"""The kit's drawing of a piece, for a close look. The page can ask only for one whose key a picture has given it."""

import hmac
import secrets
from collections.abc import Callable
from functools import lru_cache

from rulewright.faces import Drawing, Faces, svg
from rulewright.faces.drawing import Group, Item, Text
from rulewright.model.declarations import Model
from rulewright.web.json_routes import Json, Refused

_SECRET = secrets.token_bytes(16)


class PrintedFaces:
    def __init__(self, model: Model) -> None:
        self.faces = Faces(model)
        self._draw: dict[str, Callable[[], Drawing]] = {}

    def key(self, name: str, draw: Callable[[], Drawing]) -> str:
        """It cannot be guessed, so nobody can page through the cards that they have yet to meet."""
        key = hmac.digest(_SECRET, name.encode(), "sha256")[:12].hex()
        self._draw[key] = draw
        return key

    def drawn(self, key: str) -> Json:
        """Its size and that of its smallest type are in millimetres."""
        if key not in self._draw:
            raise Refused("There is no such face.", 404)
        drawing = self._draw[key]()
        smallest = _smallest_type(Group(drawing.items))
        size = {"width": drawing.width, "height": drawing.height, "smallestType": smallest}
        return {"svg": svg(drawing), "words": drawing.words, "isCutShort": drawing.is_cut_short} | size


def _smallest_type(item: Item) -> float | None:
    if isinstance(item, Group):
        return min((size * item.scale for size in map(_smallest_type, item.items) if size), default=None)
    return item.size if isinstance(item, Text) else None


@lru_cache(maxsize=16)
def printed_faces(model: Model) -> PrintedFaces:
    return PrintedFaces(model)
