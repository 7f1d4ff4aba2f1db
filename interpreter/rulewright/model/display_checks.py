"""Checks the names in a pack's `display` hints."""

from collections.abc import Collection, Iterable, Mapping

from rich.color import Color, ColorParseError

from rulewright.diagnostics import did_you_mean, listed
from rulewright.model.context import Context
from rulewright.model.declarations import Board, Declaration, Field, Kind, StateVariable, Zone
from rulewright.model.display import SLOTS, placeholders
from rulewright.model.fields import fields_of
from rulewright.model.geometry import Arrangement
from rulewright.model.shapes import board_shapes
from rulewright.packs.nodes import Node

_LOOSE = ("table", "player")
_NO_PILE, _NO_STATE = "no zone of the table or a player", "no resource or state"
_REFUSALS = {"matrix": "Only a {} board has rows to draw.", "network": "Only the cells of a {} take positions."}


def check_display(context: Context) -> None:
    model = context.model
    known = [*model.names, *model.kinds, *model.components, *(f"p{seat}" for seat in range(1, 13))]
    known += [*(name for holder in model.holders for name in holder.attributes), *model.enums_by_member]
    boards = {board.id: board for board in model.boards}
    loose = {name: zone for name, zone in model.named(Zone).items() if zone.holder in _LOOSE}
    piles = {name: zone for name, zone in loose.items() if name not in boards}
    loose_states = _ids(StateVariable, (one for one in model.attributes if one.holder in _LOOSE))
    # What a section's keys, or the items of its list, must name.
    subjects: dict[str, tuple[Collection[str], str]] = {
        **dict.fromkeys(("dice", "sides", "unowned"), (model.kinds, "no kind")),
        **dict.fromkeys(("sizes", "positions", "rows"), (boards, "no board")),
        **dict.fromkeys(("groups", "visits"), (piles, _NO_PILE)),
        "landmarks": ([name for name, board in boards.items() if _may_be_a_grid(board)], "no square or hex board"),
        "markers": (loose, "no board or zone"),
        "faces": ([*model.kinds, *model.components, *boards], "no kind, component or board"),
        "passing": (loose_states, _NO_STATE),
    }
    for section, node in model.pack.section("display").items():
        names, noun = subjects.get(section, (known, "nothing"))
        _expect(context, node, names, noun)
        for key, entry in node.entries.items():
            if section == "layout":
                zones = _ids(Zone, (one for one in model.attributes if one.holder == key))
                _expect(context, entry, zones, f"no zone or board of the {key}")
            elif key not in names:
                _expect(context, Node(key, entry.where), names, noun)
            elif section == "faces":
                _check_face(context, key, entry, boards)
            elif section == "dice":
                _expect(context, entry, _own(StateVariable, model.kinds[key]), f"no state of a `{key}`")
            elif section == "sides":
                _expect(context, entry.get("flipped"), _own(StateVariable, model.kinds[key]), f"no state of a `{key}`")
                for side in ("front", "back"):
                    _expect(context, entry.get(side), _own(Field, model.kinds[key]), f"no field of a `{key}`")
            elif section == "markers":
                _expect(context, entry, model.named(StateVariable), _NO_STATE)
            elif section == "positions" and _is_arranged(context, boards[key], "network", entry):
                for cell, position in entry.entries.items():
                    _expect(context, Node(cell, position.where), boards[key].geometry.names, f"no cell of `{key}`")
            elif section == "rows" and _is_arranged(context, boards[key], "matrix", entry):
                beside = [one.id for one in piles.values() if one.holder == boards[key].holder and not one.by]
                _expect(context, entry, beside, f"no zone of the {boards[key].holder}, without `by`,")
            elif section == "visits":
                _expect(context, entry, piles, _NO_PILE)
            elif section == "groups":
                holds = piles[key].holds
                kinds = [*holds.lineage, *holds.family] if holds else model.kinds.values()
                fields = _ids(Field, (one for kind in kinds for one in kind.attributes.values()))
                _expect(context, entry, fields, f"no field of the pieces in `{key}`")


def _check_face(context: Context, name: str, style: Node, boards: Mapping[str, Board]) -> None:
    model, error = context.model, context.report.error
    kinds = model.kinds[name].family if name in model.kinds else []
    if not kinds and name not in boards:
        kinds = [model.components[name].kind]
        for key in sorted(style.entries.keys() & {"size", "back"}):
            message = f"All the pieces of a kind have one `{key}`, or they could be told apart face down."
            error(style.entries[key].where, "bad-value", message, f"Give it for `{kinds[0].id}`.")
    holders: list[Kind | Board] = [*kinds, *filter(None, [boards.get(name)])]
    fields = {field.id: field for holder in holders for field in fields_of(holder)}
    named = [(slot, item) for slot in SLOTS for item in style.items_at(slot)]
    if picture := style.get("picture"):
        named += [("picture", Node(word, picture.span)) for word in placeholders(picture.text) if word != "id"]
    for slot, item in named:
        _expect(context, item, fields, f"no field of `{name}`")
        if slot != "omit" and item.text in fields and fields[item.text].is_secret:
            error(item.span, "bad-value", f"`{item.text}` is secret, so it cannot show on a face.")
    for colour in filter(None, [style.get("colour"), style.at("back", "colour")]):
        try:
            Color.parse(colour.text)
        except ColorParseError:
            error(colour.span, "bad-value", f"There is no colour named `{colour.text}`.", 'Write it as `"#rrggbb"`.')


def _may_be_a_grid(board: Board) -> bool:
    """A board that could not be laid out has been reported already."""
    return not hasattr(board, "geometry") or board.geometry.is_grid


def _ids(category: type, declared: Iterable[Declaration]) -> list[str]:
    return [one.id for one in declared if isinstance(one, category)]


def _own(category: type, kind: Kind) -> list[str]:
    return _ids(category, (one for ancestor in kind.lineage for one in ancestor.attributes.values()))


def _is_arranged(context: Context, board: Board, arrangement: Arrangement, hint: Node) -> bool:
    """Whether a hint suits the way the board is drawn. If not, that is reported with the shapes that it suits."""
    if board.id in context.unreadable or not hasattr(board, "geometry"):
        return False
    if board.geometry.arrangement != arrangement:
        shapes = (f"`{name}`" for name, shape in board_shapes().items() if shape.arrangement == arrangement)
        context.report.error(hint.where, "bad-value", _REFUSALS[arrangement].format(listed(shapes, "or")))
    return board.geometry.arrangement == arrangement


def _expect(context: Context, node: Node | None, known: Collection[str], noun: str) -> None:
    """Checks a name, or each name in a list of any depth."""
    excused = context.unreadable | context.model.pack.removed  # the base game's hints may describe what was removed
    if node and isinstance(node.value, tuple):
        for item in node.value:
            _expect(context, item, known, noun)
    elif node and node.text and node.text not in known and node.text not in excused:
        message = f"There is {noun} named `{node.text}`."
        context.report.error(node.span, "unknown-name", message, did_you_mean(node.text, known))
