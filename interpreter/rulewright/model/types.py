"""The types of the language."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Literal

from rulewright.tree_node import TreeNode
from rulewright.values.text import ValueFormat

TypeCategory = Literal[
    "number", "truth", "text", "bundle", "resource", "player", "enum", "piece", "cell", "zone", "board", "record",
    "list", "family", "effect", "none", "broken",
]  # fmt: skip


class Type(TreeNode, eq=True):
    kind: TypeCategory
    declaration: Any = None
    """The enum, kind, board, zone or record; for a family, its enum. None for any piece, any cell or any zone."""
    inner: Type | None = None
    """What a list, family or zone holds."""
    maybe: bool = False
    """The value can be none, so reading a field of it gives none instead of an error."""
    is_line: bool = False
    """A row or column: a list of cells that has a name, so a player can choose it."""

    @property
    def item(self) -> Type:
        assert self.inner is not None
        return self.inner

    def or_none(self, maybe: bool = True) -> Type:
        return replace(self, maybe=True) if maybe and not self.maybe and self.kind != "list" else self

    @property
    def sure(self) -> Type:
        return replace(self, maybe=False) if self.maybe else self

    @property
    def can_hold_text(self) -> bool:
        return self.item.can_hold_text if self.kind == "list" else self.kind in ("text", "record")

    @property
    def form(self) -> ValueFormat:
        if self.kind in ("list", "family"):
            return "line" if self.is_line else ("list", self.item.form)
        if self.kind == "record":
            return ("record", *((name, field.form) for name, field in self.declaration.fields.items()))
        return _FORMS.get(self.kind, self.kind)

    def __str__(self) -> str:
        if self.kind == "list":
            return "an empty list" if self.item == NONE else f"a list of {self.item.noun}s"
        if self.kind == "zone" and self.item.declaration:
            return f"a zone of {self.item.noun}s"
        words = {"truth": "a condition (true or false)", "bundle": "an amount of resources", "none": "none"}
        return words.get(self.kind) or f"{'an' if self.noun.lstrip('`')[0] in 'aeiou' else 'a'} {self.noun}"

    @property
    def noun(self) -> str:
        if self.declaration is None or self.kind in ("zone", "board", "family"):
            return {"truth": "condition", "family": "group"}.get(self.kind, self.kind)
        return f"`{self.declaration.id}` cell" if self.kind == "cell" else f"`{self.declaration.id}`"


_FORMS = {"enum": "name", "resource": "name", "cell": "place", "zone": "place", "board": "place", "none": "text"}

NUMBER = Type("number")
TRUTH = Type("truth")
TEXT = Type("text")
BUNDLE = Type("bundle")
RESOURCE = Type("resource")
PLAYER = Type("player")
PIECE = Type("piece")
CELL = Type("cell")
ZONE = Type("zone", inner=PIECE)
EFFECT = Type("effect")
NONE = Type("none", maybe=True)
EMPTY_LIST = Type("list", inner=NONE)
"""The type of `[]`. As an expected type, it asks for a list of anything."""
UNDECIDED = (NONE, EMPTY_LIST)
"""The types of the values that do not tell what a name may hold later."""
BROKEN = Type("broken")
"""The type of a name whose definition has an error: using it reports nothing more."""

NAMED: dict[str, Type] = {type_.kind: type_ for type_ in (NUMBER, TRUTH, TEXT, BUNDLE, RESOURCE, PLAYER, PIECE, ZONE)}
"""The types that are written as one word, whatever the game."""


def list_of(item: Type) -> Type:
    return Type("list", inner=item)


def holdings(place: Type) -> Type:
    """What a zone, a cell or a board holds."""
    if place.kind == "zone":
        return place.item
    return PIECE if place.declaration is None else Type("piece", place.declaration.holds)


def common(a: Type, b: Type) -> Type | None:
    """The narrowest type that takes in both, if there is one."""
    if a.kind == "none" or b.kind == "none":
        return (b if a.kind == "none" else a).or_none()
    maybe = a.maybe or b.maybe
    if a is b or a.sure == b.sure:
        return a.or_none(maybe)
    if a.kind == b.kind == "list":
        item = b.item if a.item == NONE else a.item if b.item == NONE else common(a.item, b.item)
        return item and list_of(item)
    if a.kind == b.kind == "piece":
        theirs = b.declaration.lineage if b.declaration else []
        shared = (kind for kind in (a.declaration.lineage if a.declaration else []) if kind in theirs)
        return Type("piece", next(shared, None), maybe=maybe)
    if a.kind == b.kind == "cell":
        return CELL.or_none(maybe)
    if {a.kind, b.kind} <= {"zone", "cell"}:
        return Type("zone", inner=common(holdings(a), holdings(b)), maybe=maybe)
    return None


def fits(given: Type, wanted: Type) -> bool:
    """Whether every value of one type is a value of the other, leaving none aside."""
    if given is wanted or given == wanted:
        return True
    if given.kind == "none":
        return wanted.kind != "list"
    if given.kind == wanted.kind == "list":
        return given.item == NONE or fits(given.item, wanted.item)
    if wanted.kind == "zone" and given.kind in ("zone", "cell"):
        return wanted.declaration in (None, given.declaration) and fits(holdings(given), wanted.item)
    shared = common(given, wanted)
    return shared is not None and shared.sure == wanted.sure
