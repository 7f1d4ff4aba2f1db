"""Keeps the slow parts of loading a pack in the user's cache folder, as plain data.

An entry is found by a hash of all that it was worked out from, so it cannot be out of date. The entries of one stage
of one pack share a file. Its first line is a checksum, and each further line is a key and its data as JSON. A file
that cannot be read or fails its checksum counts as empty, and one that cannot be written is left alone.
"""

import json
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, lru_cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

MOST_FILES = 200
MOST_BYTES = 100_000_000
_OUR_FILE = re.compile(r"[0-9a-f]{64}\.rulewright.*")
_OUR_CODE = ("disk_cache.py", "diagnostics/*.*", "language/*.*", "packs/*.*", "packs/spreadsheets/*.*")
_LIBRARIES = ("jsonschema", "lark", "yaml")
"""The entries depend on these, and on that part of our code."""

_Entries = dict[bytes, bytes]


class _CacheFile:
    def __init__(self, path: Path) -> None:
        self.path, self.is_first_use = path, True
        self.entries: _Entries = {}
        with suppress(OSError, ValueError):
            if path.is_file() and path.stat().st_size <= MOST_BYTES:
                checksum, _, lines = path.read_bytes().partition(b"\n")
                if checksum == self._checksum(lines):
                    self.entries = dict(line.split(b" ", 1) for line in lines.splitlines())
                    os.utime(path)  # what was used longest ago is deleted first

    def _checksum(self, lines: bytes) -> bytes:
        return sha256(self.path.name.encode() + lines).hexdigest().encode()

    def update(self, used: _Entries) -> None:
        """Older entries stay while they take less room than those in use, for another expansion or setting."""
        if used.keys() <= self.entries.keys():
            return
        kept, room = dict(used), sum(len(key) + len(data) for key, data in used.items())
        for key, data in self.entries.items():
            if key not in used and (size := len(key) + len(data)) <= room:
                kept[key], room = data, room - size
        self.entries = kept
        lines = b"\n".join(key + b" " + data for key, data in kept.items())
        with suppress(OSError):
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            descriptor, draft = tempfile.mkstemp(prefix=self.path.name, dir=self.path.parent)
            try:
                with open(descriptor, "wb") as stream:
                    stream.write(self._checksum(lines) + b"\n" + lines)
                os.replace(draft, self.path)
            finally:
                Path(draft).unlink(missing_ok=True)
            _make_room(self.path.parent)


_opened = lru_cache(maxsize=16)(_CacheFile)
_current: ContextVar[tuple[_Entries, _Entries | None]] = ContextVar("cache")
"""What is stored, and what this load has used if that is to be written."""
_NO_CACHE: tuple[_Entries, None] = {}, None


def cache_folder() -> Path | None:
    """None if the cache is switched off."""
    chosen = os.environ.get("RULEWRIGHT_CACHE")
    if chosen == "off":
        return None
    folder = Path(chosen).expanduser().absolute() if chosen else user_cache_path("rulewright", appauthor=False)
    return folder if folder.is_absolute() else None  # it is not for a user with no home


@contextmanager
def caching(stage: str, pack: Path) -> Iterator[None]:
    """Within this, `recall` and `keep` use the file for one stage of loading the pack at a path.

    Only a process's first load of a pack is written. The later ones are its mutants, scenarios and unsaved edits.
    """
    file = None
    with suppress(OSError, RuntimeError, ValueError):  # a home or a current folder may be missing
        if folder := cache_folder():
            file = _opened(folder / f"{_hashed(_version(), stage, os.path.abspath(pack)).decode()}.rulewright")
    used: _Entries | None = None
    if file and file.is_first_use:
        file.is_first_use, used = False, {}
    token = _current.set((file.entries, used) if file else _NO_CACHE)
    try:
        yield
    finally:
        _current.reset(token)
    if file and used:
        file.update(used)


def recall(*inputs: str) -> Any:
    """What was kept for these inputs, with lists for its tuples; or None."""
    stored, used = _current.get(_NO_CACHE)
    if not stored or (data := stored.get(key := _hashed(*inputs))) is None:
        return None
    if used is not None:
        used[key] = data
    return json.loads(data)


def keep(data: Callable[[], object], *inputs: str) -> None:
    """`data` gives what follows from the inputs alone. It is called only if that is to be written."""
    _, used = _current.get(_NO_CACHE)
    if used is not None:
        used[_hashed(*inputs)] = _encoded(json.dumps(data(), ensure_ascii=False, separators=(",", ":")))


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _hashed(*texts: str) -> bytes:
    return sha256(_encoded("".join([f"{len(text)} {text}" for text in texts]))).hexdigest().encode()


@cache
def _version() -> str:
    """A library is known by when it was installed, since to ask for its version takes as long as to import it."""
    code = (path for pattern in _OUR_CODE for path in sorted(Path(__file__).parent.glob(pattern)) if path.is_file())
    libraries = (os.stat(spec.origin) for spec in map(find_spec, _LIBRARIES) if spec and spec.origin)
    installed = [(one.st_mtime_ns, one.st_size) for one in libraries]
    return f"{sys.version} {installed} {[sha256(path.read_bytes()).hexdigest() for path in code]}"


def _make_room(folder: Path) -> None:
    """The user may have named a folder that holds other things, so only files with names like ours are deleted."""
    files = [(path.lstat(), path) for path in folder.iterdir() if _OUR_FILE.fullmatch(path.name)]
    size = 0
    for count, (status, path) in enumerate(sorted(files, key=lambda file: -file[0].st_mtime_ns), 1):
        size += status.st_size
        if count > MOST_FILES or size > MOST_BYTES:
            with suppress(OSError):
                path.unlink()
