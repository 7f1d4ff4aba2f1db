"""YAML to nodes, from the cache if the same text has been read before."""

import re
from dataclasses import replace

from rulewright import disk_cache
from rulewright.diagnostics import Report, SourceFile, Span
from rulewright.packs.nodes import Node
from rulewright.packs.stored_nodes import as_stored, restored

ODD_SPACE = re.compile("[\u00a0\u2007\u2009\u202f]")
"""Word processors and web pages put these in for spaces."""

_REFUSED_CHARACTERS = [
    (r"(?m)^ *(\t)[ \t]*\S", "This line is indented with a tab.", "Indent with spaces."),
    (
        "(?m)^[ -]*(?:\\w+: +)?([\u201c\u201e\u2018])",
        "This is a curly quote, which YAML does not take for a quote.",
        "Type straight quotes: \" or '.",
    ),
    (
        "([\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff])",
        "There is an invisible control character here.",
        "Delete it.",
    ),
]


def read_yaml(file: SourceFile, report: Report) -> Node:
    """Mistakes that leave the rest readable go to `report`; the others are raised."""
    if ODD_SPACE.search(file.text):
        file = replace(file, text=ODD_SPACE.sub(" ", file.text))
    if stored := disk_cache.recall("yaml", file.text):
        return restored(stored, file)

    from rulewright.packs.yaml_parser import parse_yaml  # slow to import

    _check_characters(file)
    mistakes = Report()
    try:
        tree = parse_yaml(file, mistakes)
    finally:
        report.add(*mistakes.diagnostics)
    if not mistakes.diagnostics:
        disk_cache.keep(lambda: as_stored(tree), "yaml", file.text)
    return tree


def has_refused_characters(text: str) -> bool:
    """Whether the reader would refuse this text if it were written without quotes."""
    return any(re.search(pattern, text) for pattern, _, _ in _REFUSED_CHARACTERS)


def _check_characters(file: SourceFile) -> None:
    found = Report()
    present = [entry for entry in _REFUSED_CHARACTERS if re.search(entry[0], file.text)]
    for number, line in enumerate(file.lines, 1):
        for pattern, message, hint in present:
            if match := re.search(pattern, line):
                found.error(Span(file, number, match.start(match.lastindex or 0) + 1), "character", message, hint)
    found.raise_errors()
