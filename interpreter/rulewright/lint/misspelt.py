"""A definition that seems to be misspelt, rather than all its uses.

Several lines name something that does not exist, and a name much like it is defined and used nowhere. Mending this one
line mends them all.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulewright.diagnostics import Diagnostic, Severity, SourceFile, Span, closest

CODE = "misspelt-definition"
SEVERITY: Severity = "note"
BAD = """
params: {harvset: 3}
actions:
  farm: gain harvest wood
  sell: gain harvest gold
"""
GOOD = BAD.replace("harvset", "harvest")
_MOST_LOOKED_INTO = 100
_AFTER_A_DEFINITION = re.compile(r":| = | in ")


def with_suspects(errors: list[Diagnostic], files: Iterable[SourceFile]) -> Iterator[Diagnostic]:
    """The errors, with a pointer from each unknown name to a similar word that occurs only once in the pack."""
    unknown = [error for error in errors if error.code in ("unknown-name", "unknown-key")][:_MOST_LOOKED_INTO]
    lone = _lone_words(files) if unknown else {}
    uses = Counter(map(_name_in, unknown))
    defined = [word for word, span in lone.items() if _is_a_definition(span)]
    suspects = {
        name: closest(name, defined if count > 1 else ()) or closest(name, lone) for name, count in uses.items()
    }
    for error in errors:
        name = _name_in(error)
        word = suspects.get(name) if error in unknown else None
        if word is None or lone[word] == error.span or _has_a_likelier_hint(error, lone[word], uses[name]):
            yield error
        elif uses[name] == 1:
            yield replace(error, related=(*error.related, ("or else this is misspelt, as nothing uses it", lone[word])))
        else:
            message = f"Nothing uses `{word}`, but {uses[name]} places name `{name}`."
            yield from (error, Diagnostic(CODE, message, lone[word], f"Did you mean `{name}`?", SEVERITY))


def _has_a_likelier_hint(error: Diagnostic, suspect: Span, uses: int) -> bool:
    """One typo in a definition is likelier than the same typo in several uses, whatever else they resemble."""
    return bool(error.hint and f"`{suspect.text}`" not in error.hint and not (uses > 1 and _is_a_definition(suspect)))


def _is_a_definition(word: Span) -> bool:
    return bool(_AFTER_A_DEFINITION.match(word.source_line, word.column - 1 + word.length))


def _name_in(error: Diagnostic) -> str:
    return error.span.text.rpartition(".")[2]


def _lone_words(files: Iterable[SourceFile]) -> dict[str, Span]:
    places: dict[str, list[Span]] = defaultdict(list)
    for file in files:
        for number, line in enumerate(file.lines, 1):
            for word in re.finditer(r"\w+", line.partition(" #")[0]):
                places[word[0]].append(Span(file, number, word.start() + 1, len(word[0])))
    return {word: spans[0] for word, spans in places.items() if len(spans) == 1}
