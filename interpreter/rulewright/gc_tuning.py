"""Makes Python's garbage collector run less often.

Loading rules creates many small objects that live long, and little garbage. With the default thresholds the collector
takes up to a third of the time.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


def collect_rarely() -> None:
    """For the whole life of a process that is Rulewright's own: the command, or a worker."""
    gc.set_threshold(100_000, 20, 100)


@contextmanager
def loading_for_good() -> Iterator[None]:
    """For a command that keeps what it loads until it ends. The collector never looks at any of that."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


@contextmanager
def fewer_collections() -> Iterator[None]:
    """For the length of a load, in a process that may be someone else's."""
    usual = gc.get_threshold()
    if not 0 < usual[0] < _OBJECTS_BETWEEN_COLLECTIONS:  # disabled, or already raised by a caller or another thread
        yield
        return
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
