"""Checks the names in a pack's `display` hints."""

from collections.abc import Collection, Iterable

from rulewright.diagnostics import Span, did_you_mean
from rulewright.model.context import Context
from rulewright.model.declarations import Board, Enum, State, Zone
from rulewright.packs.nodes import Node


def check_display(context: Context) -> None:
    model, hints = context.model, context.model.pack.section("display")
    known = [*model.names, *model.kinds, *model.components, *(f"p{seat}" for seat in range(1, 13))]
    known += [name for holder in model.holders for name in holder.attributes]
    known += [member for enum in model.names.values() if isinstance(enum, Enum) for member in enum.members]
    boards = {board.id: board for board in model.boards}
    keyed_by: dict[str, tuple[Collection[str], str]] = {
        "dice": (model.kinds, "no kind"),
        **dict.fromkeys(("sizes", "markers", "positions"), (boards, "no board")),
    }
    for section, node in hints.items():
        names, noun = keyed_by.get(section, (known, "nothing"))
        for key, entry in node.entries.items():
            if section == "layout":
                zones = [zone.id for zone in model.attributes if isinstance(zone, Zone) and zone.holder == key]
                for item in (item for column in entry.items for item in column.items):
                    _expect(context, item.text, item.span, zones, f"no zone or board of the {key}")
            elif not _expect(context, key, entry.where, names, noun):
                continue
            elif section == "dice":
                own = (one for kind in model.kinds[key].lineage for one in kind.attributes.values())
                _expect(context, entry.text, entry.span, _states(own), f"no state of a `{key}`")
            elif section == "markers":
                _expect(context, entry.text, entry.span, _states(model.names.values()), "no resource or state")
            elif section == "positions":
                _check_positions(context, boards[key], entry)
        for item in node.items:
            _expect(context, item.text, item.span, known, "nothing")


def _states(declared: Iterable[object]) -> list[str]:
    return [one.id for one in declared if isinstance(one, State)]


def _check_positions(context: Context, board: Board, positions: Node) -> None:
    if board.id in context.unreadable or not hasattr(board, "geometry"):
        return
    if board.geometry.shape != "graph":
        context.report.error(positions.where, "bad-value", "Only the cells of a `graph` take positions.")
        return
    for name, position in positions.entries.items():
        _expect(context, name, position.where, board.geometry.names, f"no cell of `{board.id}`")


def _expect(context: Context, name: str, where: Span, known: Collection[str], noun: str) -> bool:
    # An expansion may have removed what the base game's hints describe.
    if name not in known and name not in context.unreadable and name not in context.model.pack.removed:
        context.report.error(where, "unknown-name", f"There is {noun} named `{name}`.", did_you_mean(name, known))
    return name in known
