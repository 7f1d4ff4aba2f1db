"""A board shape is one class, which the engine and every drawing follow."""

import networkx as nx
import pytest

import rulewright
from rulewright.cli.common import out
from rulewright.diagnostics import RulesError
from rulewright.model.geometry import Geometry, TextOutline
from rulewright.model.shapes import board_shapes
from rulewright.sheets.drawing import drawing_of
from rulewright.text_view.table_text import print_table
from rulewright.web.table.picture import position

GAME = """
format: 2
game: {id: shaped, players: 1}
state: {run: 0, steps: 0}
components: {pawn: {scout: {}}}
kinds: {pawn: {}}
zones: {bag: {contains: pawn}}
boards:
  land: %s
phases:
  game:
    turn: |
      %s
      choose spot in land
      move top(bag) to spot
      choose other in land
"""


class Triangles(Geometry):
    """A strip of triangles that point up and down in turn. It borrows a name and a key that the schema knows."""

    shape = "track"
    sized_by = (("length",),)
    directions = ((1, 0), (-1, 0))
    axes = ((2, 0),)
    arrangement = "mosaic"

    def lay_out(self, keys):
        return {(x, 1): (x, 1) for x in range(1, keys.number("length") + 1)}

    def cell_words(self, cell, board):
        return f"triangle {cell + 1}"

    def positions(self):
        return [(x / 2, y) for x, y in self.points]

    def outline(self, cell):
        return [(0, 0), (1, 0), (0.5, 1)] if cell % 2 else [(0.5, 0), (1, 1), (0, 1)]

    def text_outline(self, cell):
        up, down = ["", "  /\\", " /AA\\", "/BBBB\\"], ["______", "\\BBBB/", " \\AA/", "  \\/"]
        return TextOutline(3 * cell, 0, down if cell % 2 else up)


def load(tmp_path, board, effect="steps = 0"):
    (tmp_path / "game.yaml").write_text(GAME % (board, effect))
    return rulewright.load(tmp_path)


def test_each_module_of_the_package_gives_a_shape():
    assert sorted(board_shapes()) == ["corners", "edges", "graph", "hex", "square", "track"]


def test_a_new_shape_is_played_and_drawn(tmp_path, monkeypatch):
    monkeypatch.setitem(board_shapes(), "track", Triangles)
    effect = "run = longest_line(land[1, 1], true)\n      steps = distance(land[1, 1], land[5, 1])"
    game = load(tmp_path, "{shape: track, length: 5}", effect)
    state = game.start(seed=1)
    assert state.view(0)["table"]["state"] == {"run": 3, "steps": 4}
    assert state.decision.options[1].label == "triangle 2"
    state.apply("2,1")

    with out.capture() as capture:
        print_table(out, state.observe(1), [0], {})
    drawn = [r"  /\2,1 /\4,1 /\ ", r" /  \Sc/  \  /  \ ", r"/1,1_\/3,1_\/5,1_\ "]
    assert all(line.rstrip() in capture.get() for line in drawn)

    (board,) = position(state, 1, None)["table"]["columns"][0]
    assert (board["arrangement"], board["cells"][1]["at"]) == ("mosaic", (1, 1))
    assert board["cells"][1]["outline"] == [(0, 0), (1, 0), (0.5, 1)]

    drawing = drawing_of(game.model.boards[0], game.model, secrets=False)
    assert [cell.outline for cell in drawing.cells[:2]] == [
        "42.0,42.0 84.0,126.0 0.0,126.0",
        "42.0,42.0 126.0,42.0 84.0,126.0",
    ]


def test_a_shape_refuses_the_keys_of_another(tmp_path, monkeypatch):
    monkeypatch.setitem(board_shapes(), "track", Triangles)
    with pytest.raises(RulesError, match="A track board has no `radius`"):
        load(tmp_path, "{shape: track, length: 5, radius: 2}")


@pytest.mark.parametrize(("length", "neighbours"), [(1, ()), (2, (1,)), (3, (1, 2))])
def test_on_a_short_loop_no_neighbour_is_the_cell_itself_or_comes_twice(tmp_path, length, neighbours):
    track = load(tmp_path, f"{{shape: track, length: {length}, loops: true}}").model.boards[0].geometry
    assert track.neighbours(0) == neighbours == tuple(sorted(track.graph[0]))


@pytest.mark.parametrize(
    "board",
    [
        "{shape: hex, radius: 2}",
        "{shape: track, length: 6, loops: true}",
        "{shape: graph, links: {a: [c, a], b: [a], c: [d], d: [b], alone: []}}",
    ],
)
def test_distances_are_the_shortest_paths_with_the_nearest_first(tmp_path, board):
    geometry = load(tmp_path, board).model.boards[0].geometry
    for cell in geometry.graph:
        shortest = nx.single_source_shortest_path_length(geometry.graph, cell)
        assert list(geometry.distances_from(cell).items()) == list(shortest.items())
