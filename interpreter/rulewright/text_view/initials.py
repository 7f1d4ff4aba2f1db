"""Makes up short symbols for the pieces that a pack gives none."""

import re
from collections.abc import Iterable, Iterator
from itertools import count


def initials(name: str) -> str:
    words = re.findall(r"\w+", name)
    return "".join(word[0] for word in words[:2]).upper() if len(words) > 1 else name[:2].capitalize()


def distinct_initials(names: Iterable[str], taken: Iterable[str]) -> dict[str, str]:
    """A symbol for each name that no other has. Earlier names get the shorter ones."""
    used, found = set(taken), {}
    for name in dict.fromkeys(names):
        found[name] = next(symbol for symbol in _candidates(name) if symbol not in used)
        used.add(found[name])
    return found


def _candidates(name: str) -> Iterator[str]:
    start, words = initials(name), re.findall(r"\w+", name)
    yield start
    rest = "".join(words)[2:] if len(words) < 2 else "".join(words[2:]) + words[1][1:] + words[0][1:]
    yield from (start + letter.lower() for letter in rest)
    yield from (f"{start}{number}" for number in count(2))
