"""The packs and schemas that ship, checked with stock tools where there are any."""

import json

import networkx as nx
import pytest
import yaml
from jsonschema import Draft202012Validator

from packs import (
    ALL_RULES,
    GAMES,
    LOOSE_EXPANSIONS,
    ROOT,
    RULES,
    finished_game,
    opens_an_expansion,
    slow_if,
    yaml_files,
)
from rulewright.model.declarations import Board
from running import run

SCHEMAS = {
    path.name.removesuffix(".schema.json"): json.loads(path.read_text(encoding="utf-8"))
    for path in sorted((ROOT / "schemas").glob("*.schema.json"))
}
MOST_NOT_MODELLED = 0.05


def validator(name):
    from referencing import Registry, Resource

    resources = [(f"{other}.schema.json", Resource.from_contents(schema)) for other, schema in SCHEMAS.items()]
    return Draft202012Validator(SCHEMAS[name], registry=Registry().with_resources(resources))


def schema_for(path):
    folders = path.relative_to(ROOT).parents
    if any(folder.name == "scenarios" for folder in folders):
        return "scenarios"
    is_in_an_expansion = any((ROOT / folder / "expansion.yaml").exists() for folder in folders)
    return "expansion" if is_in_an_expansion or opens_an_expansion(path) else "pack"


@pytest.mark.parametrize("path", yaml_files(), ids=lambda path: path.relative_to(ROOT).as_posix())
def test_a_file_validates_with_stock_tools(path):
    content = yaml.safe_load(path.read_text(encoding="utf-8"))
    errors = (error for name in (schema_for(path), "any") for error in validator(name).iter_errors(content))
    assert [f"{error.json_path}: {error.message}" for error in errors] == []


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("[{name: a, expct: x}]", "expct"),
        ("{scenarios: [{name: a, expct: x}]}", "expct"),
        ("{expansion: {id: a, extends: b, exclude: [c]}}", "exclude"),
        ("{remove: a}", "array"),
        ("{zones: {hand: {seen: owner}}}", "seen"),
    ],
)
def test_the_editors_schema_finds_a_mistake_in_each_sort_of_file(text, word):
    [error] = validator("any").iter_errors(yaml.safe_load(text))
    assert word in error.message


def test_a_save_validates_with_stock_tools(tmp_path):
    finished_game(GAMES[0].tables()[0].game, 1).save(tmp_path / "save.json")
    validator("save").validate(json.loads((tmp_path / "save.json").read_text(encoding="utf-8")))


def undescribed(schema, path="#"):
    """A property inside `if` only tests a value that is described elsewhere."""
    children = schema.items() if isinstance(schema, dict) else enumerate(schema) if isinstance(schema, list) else ()
    for key, child in children:
        if key == "properties":
            for name, part in child.items():
                if not (isinstance(part, dict) and part.get("description")):
                    yield f"{path}/properties/{name}"
                yield from undescribed(part, f"{path}/properties/{name}")
        elif key != "if":
            yield from undescribed(child, f"{path}/{key}")


@pytest.mark.parametrize("name", SCHEMAS)
def test_a_schema_is_valid_and_describes_every_property(name):
    assert SCHEMAS[name]["$schema"] == "https://json-schema.org/draft/2020-12/schema"
    Draft202012Validator.check_schema(SCHEMAS[name])
    assert list(undescribed(SCHEMAS[name])) == []


def edges(graph):
    return {frozenset(edge) for edge in graph.edges}


def grid_graph(board):
    """Built from the coordinates alone, as part of one of networkx's own lattices."""
    points = list(board.geometry.addresses)
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*points, strict=True))
    graph = nx.grid_2d_graph(columns, rows)
    if board.geometry.shape == "hex":
        graph.add_edges_from(((x, y), (x + 1, y - 1)) for x, y in points)
    elif board.node.flag_at("diagonals"):
        graph = nx.strong_product(nx.path_graph(columns), nx.path_graph(rows))
    return nx.relabel_nodes(graph.subgraph(points), board.geometry.addresses)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_adjacency_is_that_of_the_networkx_graph(rules):
    table = rules.tables()[-1].game.blank().observe(0)
    boards = [board for board in table.model.attributes if isinstance(board, Board)]
    copies = [(board, table.cells(place)) for board in boards for place in table.places_in(board)]
    assert len(copies) == sum(bool(table.cells(place)) for place in table.places())
    for board, cells in copies:
        graph = board.geometry.graph
        assert sorted(graph) == list(range(len(cells)))
        for node, cell in enumerate(cells):
            assert sorted(table.neighbours(cell)) == sorted(cells[other] for other in graph[node])
        if board.geometry.is_grid:
            assert edges(graph) == edges(grid_graph(board))


@pytest.mark.parametrize("rules", [*GAMES, *LOOSE_EXPANSIONS], ids=str)
def test_a_pack_lints_clean(rules):
    result = run("lint", rules.path, "--strict")
    assert result.status == 0, result.text


@pytest.mark.parametrize("rules", slow_if(lambda rules: rules.path.is_relative_to(RULES), GAMES))
def test_every_clause_is_covered(rules):
    clauses = run("test", rules.path, "--json").json["clauses"]
    assert clauses["covered"]
    assert clauses["uncovered"] == []
    assert len(clauses["not_modelled"]) <= MOST_NOT_MODELLED * sum(map(len, clauses.values()))


def test_there_is_no_python_among_the_rules():
    assert list(RULES.rglob("*.py*")) == []


def test_the_notice_credits_every_game_as_its_pack_does():
    notice = (ROOT / "NOTICE").read_text(encoding="utf-8")
    games = [yaml.safe_load(path.read_text(encoding="utf-8"))["game"] for path in RULES.glob("*/game.yaml")]
    assert games
    for game in games:
        assert f"{game['title']}\n    {game['credits'].removesuffix(' This pack is unofficial.')}\n" in notice
