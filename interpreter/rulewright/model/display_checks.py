"""Checks the names in a pack's `display` hints."""

from collections.abc import Collection, Iterable

from rulewright.diagnostics import Span, did_you_mean, listed
from rulewright.model.context import Context
from rulewright.model.declarations import Board, Enum, Field, Kind, StateVariable, Zone
from rulewright.model.geometry import Arrangement
from rulewright.model.shapes import board_shapes
from rulewright.packs.nodes import Node

_LOOSE = ("table", "player")


def check_display(context: Context) -> None:
    model, hints = context.model, context.model.pack.section("display")
    known = [*model.names, *model.kinds, *model.components, *(f"p{seat}" for seat in range(1, 13))]
    known += [name for holder in model.holders for name in holder.attributes]
    known += [member for enum in model.names.values() if isinstance(enum, Enum) for member in enum.members]
    boards = {board.id: board for board in model.boards}
    loose = {name: one for name, one in model.names.items() if isinstance(one, Zone) and one.holder in _LOOSE}
    piles = {name: zone for name, zone in loose.items() if name not in boards}
    keyed_by: dict[str, tuple[Collection[str], str]] = {
        **dict.fromkeys(("dice", "sides"), (model.kinds, "no kind")),
        **dict.fromkeys(("sizes", "positions", "rows"), (boards, "no board")),
        **dict.fromkeys(("groups", "visits"), (piles, "no zone of the table or a player")),
        "markers": (loose, "no board or zone"),
    }
    for section, node in hints.items():
        names, noun = keyed_by.get(section, (known, "nothing"))
        for key, entry in node.entries.items():
            if section == "layout":
                zones = [zone.id for zone in model.attributes if isinstance(zone, Zone) and zone.holder == key]
                for column in entry.items:
                    _expect_all(context, column.items, zones, f"no zone or board of the {key}")
            elif not _expect(context, key, entry.where, names, noun):
                continue
            elif section == "dice":
                _expect(context, entry.text, entry.span, _states(_own(model.kinds[key])), f"no state of a `{key}`")
            elif section == "sides":
                _check_sides(context, model.kinds[key], entry)
            elif section == "markers":
                _expect(context, entry.text, entry.span, _states(model.names.values()), "no resource or state")
            elif section == "positions":
                _check_positions(context, boards[key], entry)
            elif section == "rows":
                _check_rows(context, boards[key], entry, piles.values())
            elif section == "visits":
                _expect(context, entry.text, entry.span, piles, "no zone of the table or a player")
            elif section == "groups":
                holds = piles[key].holds
                kinds = [*holds.lineage, *holds.family] if holds else model.kinds.values()
                fields = _fields(one for kind in kinds for one in kind.attributes.values())
                _expect(context, entry.text, entry.span, fields, f"no field of the pieces in `{key}`")
        for item in node.items:
            if section == "passing":
                states = (one for one in model.attributes if one.holder in _LOOSE)
                _expect_all(context, item.items, _states(states), "no resource or state")
            elif section == "unowned":
                _expect(context, item.text, item.span, model.kinds, "no kind")
            else:
                _expect(context, item.text, item.span, known, "nothing")


def _own(kind: Kind) -> list[object]:
    return [one for ancestor in kind.lineage for one in ancestor.attributes.values()]


def _fields(declared: Iterable[object]) -> list[str]:
    return [one.id for one in declared if isinstance(one, Field)]


def _states(declared: Iterable[object]) -> list[str]:
    return [one.id for one in declared if isinstance(one, StateVariable)]


def _check_sides(context: Context, kind: Kind, sides: Node) -> None:
    if flipped := sides.get("flipped"):
        _expect(context, flipped.text, flipped.span, _states(_own(kind)), f"no state of a `{kind.id}`")
    for side in ("front", "back"):
        _expect_all(context, sides.items_at(side), _fields(_own(kind)), f"no field of a `{kind.id}`")


def _check_rows(context: Context, board: Board, zone: Node, piles: Iterable[Zone]) -> None:
    if not _is_arranged(context, board, "matrix", zone, "Only a {} board has rows to draw."):
        return
    beside = [one.id for one in piles if one.holder == board.holder and not one.by]
    _expect(context, zone.text, zone.span, beside, f"no zone of the {board.holder}, without `by`,")


def _check_positions(context: Context, board: Board, positions: Node) -> None:
    if not _is_arranged(context, board, "network", positions, "Only the cells of a {} take positions."):
        return
    for name, position in positions.entries.items():
        _expect(context, name, position.where, board.geometry.names, f"no cell of `{board.id}`")


def _is_arranged(context: Context, board: Board, arrangement: Arrangement, hint: Node, refusal: str) -> bool:
    """Whether a hint suits the way the board is drawn. If not, `refusal` is reported with the shapes that it suits."""
    if board.id in context.unreadable or not hasattr(board, "geometry"):
        return False
    if board.geometry.arrangement != arrangement:
        shapes = (f"`{name}`" for name, shape in board_shapes().items() if shape.arrangement == arrangement)
        context.report.error(hint.where, "bad-value", refusal.format(listed(shapes, "or")))
    return board.geometry.arrangement == arrangement


def _expect_all(context: Context, names: Iterable[Node], known: Collection[str], noun: str) -> None:
    for name in names:
        _expect(context, name.text, name.span, known, noun)


def _expect(context: Context, name: str, where: Span, known: Collection[str], noun: str) -> bool:
    # An expansion may have removed what the base game's hints describe.
    if name not in known and name not in context.unreadable and name not in context.model.pack.removed:
        context.report.error(where, "unknown-name", f"There is {noun} named `{name}`.", did_you_mean(name, known))
    return name in known
