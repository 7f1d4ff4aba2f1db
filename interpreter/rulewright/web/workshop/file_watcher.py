"""Watches the files of the rules that are being played."""

import logging
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from rulewright.diagnostics import RulesError
from rulewright.packs.bundled import data_folder
from rulewright.packs.pack import RuleSources
from rulewright.packs.sources import PackText, read_pack
from rulewright.web.folder import Folder

_POLL_MS = 300


def _read(location: Path) -> PackText | RulesError:
    try:
        return read_pack(location)
    except RulesError as error:
        return error


def _files(read: PackText | RulesError) -> dict[str, str]:
    if isinstance(read, RulesError):
        return {Path(found.file).name: found.message for found in read.diagnostics}
    return dict((*read.rules, *read.scenarios))


class FileWatcher:
    def __init__(self, folder: Folder) -> None:
        self._roots = folder.root, data_folder("rules").resolve()
        self._last_read: dict[Path, PackText | RulesError] = {}

    def follow(self, sources: RuleSources) -> RuleSources:
        """Start to watch these rules. Returns them with the scenarios in their folders, since a save has none.

        A saved game is untrusted and names its folders. So one that lies outside the studio's is followed only if it
        holds just the rules that are in force.
        """
        followed = {}
        for text in (sources.base, *sources.expansions):
            with suppress(OSError, RuntimeError, ValueError):
                location, read = text.location, _read(text.location)
                is_inside = any(map(location.resolve().is_relative_to, self._roots))
                if is_inside or location in self._last_read or _has_rules_of(read, text):
                    followed[location] = read
        self._last_read = followed
        return _each(sources, lambda text: read if _has_rules_of(read := followed.get(text.location), text) else text)

    def changed_files(self) -> list[str]:
        """Read the files again, and name those that have changed since the last time."""
        before, self._last_read = self._last_read, {location: _read(location) for location in self._last_read}
        names = []
        for location, read in self._last_read.items():
            old, new = _files(before[location]), _files(read)
            if isinstance(read, RulesError):
                names += list(new) if old != new else []
            elif isinstance(before[location], RulesError):
                names += list(old)
            else:
                names += [name for name in old | new if old.get(name) != new.get(name)]
        return names

    def sources(self, sources: RuleSources) -> RuleSources:
        """These sources, with the text that their files had when last read."""
        return _each(sources, lambda text: self._last_read.get(text.location, text))

    def has(self, sources: RuleSources) -> bool:
        """Whether the files hold just these rules."""
        texts = (sources.base, *sources.expansions)
        return all(_has_rules_of(self._last_read.get(text.location), text) for text in texts)

    def _folders(self) -> set[Path]:
        """An editor may replace a file and not write into it, so it is folders that are watched."""
        folders = set()
        for location in self._last_read:
            folders |= set() if location.is_dir() else {location.absolute().parent}
            for folder, inner, _ in os.walk(location):
                inner[:] = [name for name in inner if not name.startswith(".") and name != "expansions"]
                folders.add(Path(folder).absolute())
        return set(filter(os.path.isdir, folders))

    @contextmanager
    def watched(self, on_change: Callable[[], None]) -> Iterator[None]:
        stop = threading.Event()
        thread = threading.Thread(target=self._watch, args=(on_change, stop), daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    def _watch(self, on_change: Callable[[], None], stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                self._watch_same_folders(on_change, stop)
            except FileNotFoundError:  # a folder went while it was listed
                stop.wait(1)
            except Exception as error:
                logging.getLogger(__name__).error("The files of the rules cannot be followed: %s", error)
                stop.wait(10)

    def _watch_same_folders(self, on_change: Callable[[], None], stop: threading.Event) -> None:
        from watchfiles import watch  # slow to import

        locations, folders, is_new = list(self._last_read), self._folders(), True
        if not folders:
            stop.wait(_POLL_MS / 1000)
            return
        for changes in watch(
            *folders, recursive=False, step=100, stop_event=stop, rust_timeout=_POLL_MS, yield_on_timeout=True
        ):
            if changes or is_new:  # A file may have changed before the watch began.
                on_change()
            if list(self._last_read) != locations or (changes and self._folders() != folders):
                return
            is_new = False


def _has_rules_of(read: PackText | RulesError | None, text: PackText) -> bool:
    return isinstance(read, PackText) and read.rules == text.rules


def _each(sources: RuleSources, change: Callable[[PackText], PackText | RulesError | None]) -> RuleSources:
    def changed(text: PackText) -> PackText:
        if isinstance(result := change(text), RulesError):
            raise result
        return result or text

    return replace(sources, base=changed(sources.base), expansions=tuple(map(changed, sources.expansions)))
