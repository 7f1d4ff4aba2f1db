"""Plants one mistake at a time in the bundled games, and counts those that `lint` reports on the planted line.

    python tests/benchmarks/planted_mistakes.py [--seed N] [--each N] [--misses]

Each sort of mistake gets the same number in each game, at places drawn uniformly from all those in its base rules and
sheets where it can be made. Prose (labels, help, the words of prompts, comments) is left alone.
"""

import argparse
import json
import random
import re
import string
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise

from rulewright.diagnostics import Report, RulesError
from rulewright.lint.check import lint_everything
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.finder import find_sources
from rulewright.packs.schema import load_schema
from rulewright.packs.sheet_reader import read_sheet
from rulewright.packs.yaml_reader import read_yaml

PROSE = {"label", "help", "text", "title", "summary", "credits", "drawing", "symbols", "action", "id"}
DEFINING = re.compile(r"(?:\b(?:let|choose|for) +|^ *\[|^ *(?:may +)?(?=\w+(?: +(?:\"|if ).*)?:))(\w+)")
KEYWORDS = {"else", "may", "if", "one"}
SYMMETRIC = {"min", "max", "distance"}
GROUPS = {
    "typos": ["typo in a key", "typo in a name or keyword"],
    "misplaced keys and arguments": [
        "key one level too high or deep",
        "key of another section",
        "arguments swapped",
        "argument left out or added",
        "wrong preposition",
    ],
    "typos in a name where it is defined": ["typo in a definition"],
}


@dataclass(frozen=True)
class Plant:
    file: str
    line: int
    column: int
    old: str
    new: str | None = None
    """None for a typo, which is made once the place is drawn."""


def schema_keys(schema):
    inner = (schema_keys(part) for part in schema.values() if isinstance(part, dict))
    return set(schema.get("properties", ())).union(*inner)


KEYS = schema_keys(load_schema("pack"))
OWN_KEYS = {
    section: schema_keys(schema) for section, schema in load_schema("pack")["properties"].items() if schema_keys(schema)
}


def entries(node, path=()):
    for key, child in node.entries.items():
        yield (*path, key), child
        yield from entries(child, (*path, key))


def is_key(path):
    """Whether the last step is a word that the schema or a kind gave, and not a name that the author makes up there."""
    if path[0] == "components":
        return len(path) != 3 and path[-2:-1] != ("abilities",)
    return len(path) == 1 or (
        path[-1] in KEYS
        and (len(path) % 2 or path[0] in ("game", "scoring", "display") or path[-2] in ("turns", "repeat"))
    )


def code_lines(node):
    """Each line of a value as a line number, a column, and its text with comments and the words of texts blanked."""
    for item in node.value if isinstance(node.value, tuple) else [node]:
        for offset, line in enumerate(item.text.split("\n")):
            if item.span.file.lines[item.span.line + offset - 1 :][:1] and line.strip():
                column = item.span.file.lines[item.span.line + offset - 1].find(
                    line, item.span.column - 1 if not offset else 0
                )
                blanked = re.sub(r'"[^"]*"|#.*', lambda found: blank(found[0]), line)
                yield from [(item.span.line + offset, column, blanked)] if column >= 0 else ()


def blank(text):
    return re.sub(r"(\{.*?\})|[^\"]", lambda found: found[1] or " ", text) if text[0] == '"' else " " * len(text)


def arguments_of(text, start):
    """The stretches between the commas of the bracket that opens at `start`."""
    depth, cuts = 0, [start]
    for at in range(start, len(text)):
        depth += (text[at] in "([") - (text[at] in ")]")
        if depth == 0 or (depth == 1 and text[at] == ","):
            cuts.append(at)
        if depth == 0:
            return [text[a + 1 : b].strip() for a, b in pairwise(cuts)], at
    return [], start


def code_plants(name, number, column, line, source):
    """`line` is blanked, and `source` is the same stretch as written."""
    defined = {found.start(1) for found in DEFINING.finditer(line) if found[1] not in KEYWORDS}
    for word in re.finditer(r"[^\W\d]\w{2,}", line):
        sort = "typo in a definition" if word.start() in defined else "typo in a name or keyword"
        yield sort, Plant(name, number, column + word.start(), word[0])
    for call in re.finditer(r"(\w+)\(", line):
        given, end = arguments_of(source, call.end() - 1)
        at, old = column + call.end(), source[call.end() : end]
        if len(set(given)) > 1 and call[1] not in SYMMETRIC:
            yield "arguments swapped", Plant(name, number, at, old, ", ".join([given[1], given[0], *given[2:]]))
        for changed in (given[:-1], [*given, given[-1]]) if given and given[0] else ():
            yield "argument left out or added", Plant(name, number, at, old, ", ".join(changed))
    verb = re.search(
        r"\b(?:move (.+?) to (?:bottom of )?|draw .+? from (.+?) to |fill (.+?) from )(.+?)( reshuffling .*)? *$", line
    )
    if verb:
        first = next(group for group in (1, 2, 3) if verb[group])
        old = line[verb.start(first) : verb.end(4)]
        swapped = verb[4] + line[verb.end(first) : verb.start(4)] + verb[first]
        yield "arguments swapped", Plant(name, number, column + verb.start(first), old, swapped)
    for word in re.finditer(r"(?<= )(to|from|on)(?= )", line):
        for other in sorted({"to", "from", "on"} - {word[0]}):
            yield "wrong preposition", Plant(name, number, column + word.start(), word[0], other)


def key_plants(name, path, node):
    span = node.where
    if span.text != path[-1]:
        return
    at = (name, span.line, span.column - 1, path[-1])
    if not is_key(path):
        is_reference = (
            path[0] == "display" or path[-2] in ("cells", "legend") or path[-3:-2] in [("cells",), ("legend",)]
        )
        if len(path[-1]) > 2 and path[-1].isidentifier():
            yield "typo in a name or keyword" if is_reference else "typo in a definition", Plant(*at)
        return
    yield "typo in a key", Plant(*at)
    if len(path) > 2 and path[0] in OWN_KEYS:
        foreign = sorted(KEYS - OWN_KEYS[path[0]] - OWN_KEYS.keys())
        yield "key of another section", Plant(*at, foreign[(span.line * 31 + span.column) % len(foreign)])
        if node.is_text and node.style != "block" and not span.source_line[: span.column - 1].strip():
            indent = " " * (span.column - 1)
            for moved in (indent[2:], f"{indent}  "):
                yield "key one level too high or deep", Plant(name, span.line, 0, indent, moved)


def plants_in(sources):
    found, texts = defaultdict(dict), set()
    trees = {}
    for name, text in sources.base.rules:
        file = sources.base.file(name, text)
        trees[name] = read_sheet(file, "kind", Report()) if name.endswith(".csv") else read_yaml(file, Report())
        fields = (step for step in entries(trees[name]) if step[0][-2:-1] == ("fields",))
        texts |= {path[-1] for path, node in fields if "text" in (node.text or node.text_at("type")).split()}
    for name, tree in trees.items():
        for path, node in entries(tree):
            plants = list(key_plants(name, path, node))
            if PROSE.union(texts).isdisjoint(path[1:]) and path[:2] != ("display", "colours"):
                for number, column, line in code_lines(node):
                    source = node.span.file.lines[number - 1][column : column + len(line)]
                    plants += code_plants(name, number, column, line, source)
            for sort, plant in plants:
                is_member = path[0] == "enums" and len(path) == 2
                found["typo in a definition" if is_member else sort][plant] = None
    # Misspelling a name that nothing else mentions leaves the same game.
    words = Counter(re.findall(r"\w+", json.dumps([tree.plain() for tree in trees.values()]).replace("\\n", " ")))
    found["typo in a definition"] = {plant: None for plant in found["typo in a definition"] if words[plant.old] > 1}
    return {sort: list(plants) for sort, plants in found.items()}


def misspelt(word, chance):
    while True:
        at, letter = chance.randrange(len(word)), chance.choice(string.ascii_lowercase)
        before, here, after = word[:at], word[at], word[at + 1 :]
        slips = (
            before + after,
            before + letter + after,
            before + here + here + after,
            before + after[:1] + here + after[1:],
        )
        if (typo := chance.choice(slips)) != word:
            return typo


def outcome(sources, plant, new):
    """Whether a finding is on the line, whether one at least points to it, and the line."""
    files = dict(sources.base.rules)
    lines = files[plant.file].split("\n")
    line = lines[plant.line - 1]
    assert line[plant.column :].startswith(plant.old), plant
    lines[plant.line - 1] = line[: plant.column] + new + line[plant.column + len(plant.old) :]
    files[plant.file] = "\n".join(lines)
    try:
        found = lint_everything(replace(sources, base=replace(sources.base, rules=tuple(files.items()))))
    except RulesError as error:
        found = error.diagnostics
    place = (sources.base.file(plant.file, "").name, plant.line)
    is_on_the_line = any((one.file, one.line) == place for one in found)
    is_pointed_to = any((span.file.name, span.line) == place for one in found for _, span in one.related)
    return (
        is_on_the_line,
        is_on_the_line or is_pointed_to,
        f"{lines[plant.line - 1]}  -> {[f'{f.line} {f.code}' for f in found[:2]]}",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--each", type=int, default=12, help="mistakes of each sort in each game; three times that of typos"
    )
    parser.add_argument("--misses", action="store_true", help="print each mistake that was not found")
    options = parser.parse_args()
    chance, tallies = random.Random(options.seed), defaultdict(Counter)
    for game in bundled_packs():
        sources = find_sources(game)
        for sort, plants in sorted(plants_in(sources).items()):
            for plant in chance.sample(plants, min(options.each * (3 if sort in GROUPS["typos"] else 1), len(plants))):
                new = misspelt(plant.old, chance) if plant.new is None else plant.new
                on_the_line, pointed_to, shown = outcome(sources, plant, new)
                tallies[sort].update(planted=1, found=on_the_line, pointed_to=pointed_to)
                if options.misses and not on_the_line:
                    print(f"{sort}: {game}/{plant.file}:{plant.line}: {shown}")
    print(f"{'':42}Planted  On the line  Or pointed to")
    for group, sorts in GROUPS.items():
        rows = [(group, sum((tallies[sort] for sort in sorts), Counter()))]
        for title, tally in rows + [(f"  {sort}", tallies[sort]) for sort in sorts if len(sorts) > 1]:
            planted = tally["planted"]
            print(f"{title:42}{planted:7}{tally['found'] / planted:13.1%}{tally['pointed_to'] / planted:15.1%}")


if __name__ == "__main__":
    main()
