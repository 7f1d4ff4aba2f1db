"""The save itself: the table as it is after setup, and a notebook with the rules."""

import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

from rulewright.diagnostics import Diagnostic, limits, plural
from rulewright.engine import State
from rulewright.faces.drawing import Group
from rulewright.faces.palette import capitalised
from rulewright.kit import signature
from rulewright.kit.contents import Contents
from rulewright.kit.rules_pages import passages
from rulewright.kit.tabletop.assets import MILLIMETRES, Assets, blank
from rulewright.kit.tabletop.objects import SEAT_COLOURS, SURFACE, Json, as_text, colour_state
from rulewright.kit.tabletop.table import Table
from rulewright.model.declarations import StateVariable, spoken
from rulewright.packs.overwriting import Output

_FELT, _RIM = "#35604a", 50
_MOST_IN_A_TAB = 12_000
"""Characters. The notebook is slow with long pages."""


class TabletopSave:
    """`address` is where the program will find the folder of images."""

    def __init__(self, contents: Contents, seed: int, address: str) -> None:
        self.contents, self.model, self.seed = contents, contents.model, seed
        contents.check_all()
        self.state, self.choices_made = _after_setup(contents, seed)
        self.assets = Assets(address)
        table = Table(contents, self.state, self.assets)
        area = table.whole()
        felt = blank(area.width + 2 * _RIM, area.height + 2 * _RIM, [Group(tuple(area.marks), _RIM, _RIM)], _FELT)
        contents.check(felt, self.model.span)
        contents.report.raise_errors()
        if self.model.players > len(SEAT_COLOURS):
            message = f"Tabletop Simulator seats {len(SEAT_COLOURS)}, so the other players' hands lie face down."
            contents.report.add(Diagnostic("limit", message, self.model.span, severity="warning"))
        x, y = area.width / 2, area.height / 2
        states = [table.workshop.board(felt).having(Nickname="Table").at(0, 0, -0.1)]
        states += [put.thing.at(put.x - x, put.y - y, put.above) for put in area.puts]
        numbers = count(0x100000)
        snaps = [
            {"x": round((a - x) / MILLIMETRES, 4), "y": SURFACE + 0.1, "z": round((y - b) / MILLIMETRES, 4)}
            for a, b in area.snaps
        ]
        self.content: Json = {
            "SaveName": as_text(self.model.pack.title),
            "GameMode": as_text(self.model.pack.title),
            "Gravity": 0.5,
            "PlayArea": 1.0,
            "Table": "Table_None",
            "Sky": "Sky_Museum",
            "Note": "",
            "Rules": "",
            "XmlUI": "",
            "LuaScript": "",
            "LuaScriptState": "",
            "Hands": {"Enable": True, "DisableUnused": False, "Hiding": int(table.hides_hands_from_their_owners)},
            "TabStates": {
                str(number): {
                    "title": title,
                    "body": as_text(body),
                    "color": "Grey",
                    "visibleColor": colour_state("#808080"),
                    "id": number,
                }
                for number, (title, body) in enumerate(self._tabs())
            },
            "SnapPoints": [{"Position": position} for position in snaps],
            "ObjectStates": [_identified(state, numbers) for state in states],
        }

    def write(self, save: Output, folder: Path) -> list[Path]:
        """The images first, so that a save never lacks one. Earlier ones stay, since games may be using them."""
        outputs = {
            name: Output(folder / name, lambda path: path.read_bytes() == self.assets.files[path.name], save.force)
            for name in self.assets.files
        }
        for output in outputs.values():
            output.check()
        files = [output.write(self.assets.files[name], make_folders=True) for name, output in outputs.items()]
        text = json.dumps(self.content, indent=1, ensure_ascii=False)
        return [save.write(signature.signed(f"{text}\n".encode()), make_folders=True), *files]

    def _tabs(self) -> Iterator[tuple[str, str]]:
        yield "Setup", "\n".join(self._setup_notes())
        pages = [""]
        for passage in passages(self.contents):
            pages += [""] * (len(pages[-1]) > _MOST_IN_A_TAB)
            pages[-1] += f"\n{passage.text.upper()}\n" if passage.heading else f"{passage.text}\n"
        for number, page in enumerate(pages, 1):
            yield f"Rules {number}" if len(pages) > 1 else "Rules", page.strip()

    def _setup_notes(self) -> Iterator[str]:
        model, table = self.model, self.state.observe((1 << self.model.players) - 1)
        yield f"{model.pack.title} for {plural(model.players, 'player')}."
        yield from filter(None, [model.pack.summary, model.pack.credits])
        yield f"This is the deal of seed {self.seed}. Shuffle the decks and bags to play another."
        if self.choices_made:
            yield f"The players' {plural(self.choices_made, 'choice')} during setup were made at random."
        if (seat := self.state.chooser) is not None:
            yield f"{table.seat_name(seat)} is the first to act."
        hidden = self.contents.faces.palette.display.hidden
        for state in (one for one in model.attributes if isinstance(one, StateVariable) and one.id not in hidden):
            for one in table.readings(state) if isinstance(state.holder, str) else ():
                if not one.is_hidden and one.value != state.start:
                    name = f"{state.label} {spoken(one.key or '')}".strip()
                    whose = capitalised(table.holder_name(state, one.holder))
                    yield f"{whose}, {name}: {table.words(state.type.form, one.value)}"
        yield f"\nWritten by Rulewright ({signature.UNSIGNED})."


def _after_setup(contents: Contents, seed: int) -> tuple[State, int]:
    """The first decision that is no part of the phase `setup`, and how many came before it."""
    state, draws, made = contents.game.start(seed), Random(seed), 0
    while not state.over and "setup" in state.observe(0).phases and made < limits.CHOICES_PER_GAME:
        state.play(draws.choice(state.legal()))
        made += 1
    return state, made


def _identified(state: Json, numbers: Iterator[int]) -> Json:
    """A copy in which each object has a GUID of its own."""
    state = {"GUID": f"{next(numbers):06x}", **state}
    if "ContainedObjects" in state:
        state["ContainedObjects"] = [_identified(one, numbers) for one in state["ContainedObjects"]]
    if "States" in state:
        state["States"] = {key: _identified(one, numbers) for key, one in state["States"].items()}
    return state
