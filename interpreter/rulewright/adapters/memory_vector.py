"""All that a seat has seen and done, as a vector of fixed length. It follows the observation in an information state.

A game can be longer than any vector, so the past is held three ways: the latest decisions one by one, counts over the
whole game, and a digest that differs between any two pasts. It is made from a `Memory` alone, and so holds no secret.
"""

from collections import Counter
from hashlib import blake2b
from math import prod
from zlib import crc32

from rulewright.adapters.action_space import ActionSpace
from rulewright.adapters.recall import Memory

_LATEST = 16
_LINES_OF_ONE = 32
_LINES_OF_ALL = 256
_DIGEST_PARTS = 4
_BYTES_IN_A_PART = 3
"""As many as a `float32` holds exactly."""


class MemoryLayout:
    def __init__(self, actions: ActionSpace, players: int, longest_game: int) -> None:
        self._actions, self._players = actions, players
        self._rows, self._row = min(longest_game + 1, _LATEST), players + len(actions.names) + _LINES_OF_ONE
        self.shapes = {
            "latest": (self._rows, self._row),
            "answers": (len(actions.names),),
            "log": (_LINES_OF_ALL,),
            "digest": (_DIGEST_PARTS,),
        }
        self._starts, self.size = {}, 0
        for name, shape in self.shapes.items():
            self._starts[name] = self.size
            self.size += prod(shape)

    def entries(self, memory: Memory) -> dict[int, float]:
        """Those that may not be 0, by index."""
        starts, counts = self._starts, Counter[int]()
        for age, episode in enumerate(reversed(memory.episodes)):
            words = [self._actions.index[word] for word in episode.answer]
            lines = [crc32(line.encode()) for line in episode.log]
            counts.update(starts["answers"] + word for word in words)
            counts.update(starts["log"] + line % _LINES_OF_ALL for line in lines)
            if age < self._rows:
                row = [] if episode.asked is None else [episode.asked]
                row += (self._players + word for word in words)
                row += (self._row - _LINES_OF_ONE + line % _LINES_OF_ONE for line in lines)
                counts.update(starts["latest"] + age * self._row + column for column in row)
        return {**counts, **dict(enumerate(_digest(memory.text), starts["digest"]))}


def _digest(text: str) -> list[float]:
    """Numbers from 0 up to 1."""
    digest = blake2b(text.encode(), digest_size=_DIGEST_PARTS * _BYTES_IN_A_PART).digest()
    parts = (digest[start : start + _BYTES_IN_A_PART] for start in range(0, len(digest), _BYTES_IN_A_PART))
    return [int.from_bytes(part) / 256**_BYTES_IN_A_PART for part in parts]
