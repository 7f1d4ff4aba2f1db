"""Copies values from one heap to another, as Cheney's collector does. What they shared, the copies share."""

from rulewright.core.c import Word, Words, cclass, cfunc, final, free, inline, no_gc
from rulewright.core.heap import Heap, resized, tuple_of
from rulewright.core.words import LENGTH_MASK, is_tuple, items


@final
@no_gc
@cclass
class Copier:
    """While it works, a tuple that has been copied has its copy in place of its header."""

    target: Heap
    since: Word
    """Tuples from before this mark are shared, and not copied."""
    copied: Words
    """Each tuple that was copied, and then its header."""
    count: Word
    room: Word

    def __dealloc__(self) -> None:
        for index in range(0, self.count, 2):
            items(self.copied[index])[-1] = self.copied[index + 1]
        free(self.copied)

    @cfunc
    def take(self, words: Words, count: Word) -> None:
        """Replace these words by their copies, which are whole only after `finish`."""
        for index in range(count):
            if is_tuple(words[index]):
                words[index] = self.copy_of(words[index])

    @cfunc
    def finish(self) -> None:
        """Copy all that the copies refer to, and leave the originals as they were."""
        index: Word = 0
        while index < self.count:
            self.take(items(items(self.copied[index])[-1]), self.copied[index + 1] & LENGTH_MASK)
            index += 2
        while self.count:
            self.count -= 2
            items(self.copied[self.count])[-1] = self.copied[self.count + 1]

    @cfunc
    @inline
    def copy_of(self, word: Word) -> Word:
        header = items(word)[-1]
        if header < 0:
            return header
        if header >> 32 < self.since:
            return word
        if self.count == self.room:
            self.copied, self.room = resized(self.copied, 2 * self.room + 512), 2 * self.room + 512
        copy = tuple_of(self.target, items(word), header & LENGTH_MASK)
        self.copied[self.count], self.copied[self.count + 1] = word, header
        items(word)[-1], self.count = copy, self.count + 2
        return copy


@cfunc
def new_copier(target: Heap, since: Word) -> Copier:
    copier: Copier = Copier.__new__(Copier)
    copier.target, copier.since = target, since
    return copier
