"""The directions that go with an export, for whoever edits it without the manual."""

from rulewright.diagnostics import listed, printable
from rulewright.packs.pack import Pack
from rulewright.packs.stand_ins import stand_ins
from rulewright.sheets.component_tables import REMOVE, STAND_IN


def directions(pack: Pack, is_workbook: bool) -> list[tuple[str, str]]:
    marked = " Its cell is shaded, in italics, and has a dashed border." if is_workbook else ""
    lines = [
        ("Change a value", "Type over it. An empty cell leaves the field out, or at its default."),
        ("Stand-ins", f"A value is invented if its column is named under {STAND_IN}.{marked}"),
        ("Fill one in", "Type the printed value over it. It then stops being a stand-in."),
        ("Confirm one", f"If it was right as it stood, delete its name under {STAND_IN}, or empty that cell for all."),
        ("Add a component", "Add a row with a new id."),
        ("Remove one", f"Write yes under {REMOVE}. Deleting its row changes nothing."),
        ("Your own notes", "Add any columns or sheets, and sort as you like."),
        ("When you are done", f"Save, and run: rulewright import {'THIS_FILE' if is_workbook else 'THIS_FOLDER'}"),
    ]
    if not is_workbook:
        lines.insert(1, ("Apostrophes", "One in front of a cell such as '1-2 keeps it text, and is dropped on import."))
    if elsewhere := [one.path for one in stand_ins(pack) if not one.path.startswith("components.")]:
        lines.append(("Not in these sheets", printable(f"These are stand-ins too: {listed(elsewhere)}.")))
    return lines
