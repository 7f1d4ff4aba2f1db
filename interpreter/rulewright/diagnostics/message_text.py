"""Helpers for the text of messages: plurals, lists, spelling suggestions and control characters."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MOST_LISTED = 8
_LONGEST_COMPARED = 100
_MOST_COMPARED = 300


def printable(text: str) -> str:
    """Replace the characters with which a pack's text could take over a terminal."""
    return _CONTROL.sub("\ufffd", text)


def name_counts(names: Iterable[str], in_order: bool) -> list[tuple[str, int]]:
    """Each name with how often it comes. With `in_order`, only neighbours are counted together."""
    return [(name, len(list(run))) for name, run in groupby(names)] if in_order else list(Counter(names).items())


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return "".join(words) if len(words) < 2 else f"{', '.join(words[:-1])} {last} {words[-1]}"


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` most likely misspells. Short words must be closer than long ones."""
    if len(word) > _LONGEST_COMPARED:
        return None
    allowed = 1 if len(word) <= 4 else 2 if len(word) <= 9 else 3
    letters = set(word.lower())
    near = (
        other
        for other in set(known)
        if other != word
        and abs(len(other) - len(word)) <= allowed
        and len(letters.difference(other.lower())) <= allowed
    )
    distance, best = min(
        ((_edit_distance(word.lower(), other.lower()), other) for other in sorted(near)[:_MOST_COMPARED]),
        default=(0, None),
    )
    return best if distance <= allowed else None


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    """A hint naming the closest known word, or all of them when there are few."""
    words = list(dict.fromkeys(known))
    if best := closest(word, words):
        return f"Did you mean `{best}`?"
    if 0 < len(words) <= _MOST_LISTED:
        return f"You can write {listed((f'`{other}`' for other in words), 'or')}."
    return None


def _edit_distance(a: str, b: str) -> int:
    """Edit distance in which swapping two neighbours, the commonest typo, counts once."""
    before: list[int] = []
    above = list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        row = [i]
        for j, y in enumerate(b, 1):
            cost = min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (x != y))
            if i > 1 and j > 1 and x == b[j - 2] and a[i - 2] == y:
                cost = min(cost, before[j - 2] + 1)
            row.append(cost)
        before, above = above, row
    return above[-1]
