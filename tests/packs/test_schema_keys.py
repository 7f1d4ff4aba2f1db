"""The schemas' `x-holds` marks, on which the editor, lint, the workshop and mutation testing rely."""

from typing import get_args

import pytest

from rulewright.lsp.namespaces import NAMES_BY_SORT
from rulewright.packs.schema_keys import Holds, KeyContent, holds, keys_hold, schema_at

# No tool needs to know more of these than that they are texts.
UNMARKED = {"game.id", "game.players", "display.colours.*", "display.symbols.*", "display.tints.*"}


def paths(parent):
    yield parent
    schema = schema_at(parent)
    for key in [*schema.get("properties", ()), *(["*"] if schema.get("additionalProperties") else [])]:
        yield from paths((*parent, key))


PATHS = [path for section in (*schema_at(())["properties"], "scenarios") for path in paths((section,))]


def test_every_key_that_takes_free_text_says_what_it_holds():
    texts = [path for path in PATHS if "string" in schema_at(path).get("type", ()) and "enum" not in schema_at(path)]
    assert {".".join(path) for path in texts if not holds(path).content} == UNMARKED


def test_every_mark_is_one_that_the_tools_know():
    marks = {mark for path in PATHS for mark in (holds(path), keys_hold(path))}
    assert {mark.content for mark in marks} == set(get_args(KeyContent))
    assert {mark.kind for mark in marks if mark.content in ("name", "id")} == {*NAMES_BY_SORT, "clause"}


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("actions.build.do", Holds("effect")),
        ("components.card.hut.abilities.cheap.when", Holds("condition")),
        ("components.card.hut.cost", Holds("field value")),
        ("kinds.card.active_in", Holds("name", "zone")),
        ("resources.gold.exchanges.trade.when", Holds("")),
        ("no.such.key", Holds("")),
    ],
)
def test_a_path_leads_to_its_mark(path, expected):
    assert holds(tuple(path.split("."))) == expected
