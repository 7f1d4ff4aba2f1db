"""One playtest on disk: a save that holds its rules and seed, and a journal to which each event adds a line."""

from __future__ import annotations

import hashlib
import json
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from rulewright.diagnostics import RulesError, SourceFile, Span
from rulewright.engine import State
from rulewright.engine.saves import read_save
from rulewright.packs.files import shown, write_text
from rulewright.packs.pack import RuleSources
from rulewright.presentation.seating import is_safe_name
from rulewright.presentation.verdict import verdict
from rulewright.web.json_routes import Json
from rulewright.web.match import Match, Recording, has_secrets
from rulewright.web.playtests.timing import TimedDecision
from rulewright.web.studio import Rules

JOURNAL, SAVE = "journal.jsonl", "game.json"
_HEADER = {"game", "title", "seed", "seats", "names", "isShared", "hasHints", "hasSecrets", "rules", "changes"}
_NOTE = {"text", "seats", "people", "asked", "picks", "choice", "phase"}

compiled = lru_cache(maxsize=16)(Rules.compiled)
"""Tables that play by the same rules share them."""


def _loads_no_python(name: str) -> bool:
    """The rules are not at hand here, so any plain word may be one of their strategies."""
    return is_safe_name(name) or name.replace("-", "_").isidentifier()


class Record:
    """The attributes are what the journal comes to. It holds every secret, so a page gets only chosen parts."""

    def __init__(self, folder: Path, on_change: Callable[[], None]) -> None:
        self.folder, self.id, self._on_change = folder, folder.name, on_change
        self.lock = threading.RLock()
        self.header: Json = {}
        self.moves: list[str] = []
        self.picks: dict[int, list[int]] = {}
        """By seat, what has been chosen so far in a simultaneous choice."""
        self.decisions: list[TimedDecision] = []
        self.notes: list[Json] = []
        self.result: Json | None = None
        self.fault: str | None = None
        self.started = self.changed = 0.0
        self._size = self._whole_size = 0
        """The journal's length in bytes, with and without a last line that was cut short."""

    # ---- Reading

    def read(self) -> Record:
        path = self.folder / JOURNAL
        try:
            data = path.read_bytes()
        except OSError as error:
            message = f"This file cannot be read: {error.strerror}."
            raise RulesError.at(Span.of_file(shown(path)), "unreadable-file", message) from None
        self._size, self._whole_size = len(data), data.rfind(b"\n") + 1
        for number, line in enumerate(data[: self._whole_size].splitlines() or [b""], 1):
            try:
                self._take(json.loads(line))
            except (ValueError, LookupError, TypeError, RecursionError):
                where = Span(SourceFile(shown(path), data.decode(errors="replace")), number)
                raise RulesError.at(where, "damaged-save", "This line is not as it was written.") from None
        return self

    def _take(self, entry: Json) -> None:
        self.changed = float(entry["time"])
        match entry["is"]:
            case "start" if entry.keys() >= _HEADER and all(_loads_no_python(str(name)) for name in entry["seats"]):
                self.header, self.started = entry, self.started or self.changed
            case _ if not self.header:
                raise ValueError
            case "moves":
                self.moves[entry["after"] :] = map(str, entry["moves"])
                self.picks, self.result, self.fault = {}, entry["result"], None
            case "picks":
                self.picks[int(entry["seat"])] = [int(pick) for pick in entry["picks"]]
            case "decision":
                self.decisions.append(TimedDecision(int(entry["seat"]), str(entry["prompt"]), float(entry["seconds"])))
            case "note" if entry.keys() >= _NOTE:
                self.notes.append(entry)
            case "fault":
                self.fault = str(entry["text"])
            case _:
                raise ValueError

    @property
    def is_as_left(self) -> bool:
        """False once something else has written to the journal, or has removed it."""
        try:
            return (self.folder / JOURNAL).stat().st_size == self._size
        except OSError:
            return not self._size

    def opened(self, file: str | None = None) -> tuple[Rules, State]:
        """The game as far as the journal goes, or as one of the record's other saves has it."""
        save = read_save(self.folder / (file or SAVE))
        rules, moves = compiled(save.sources, save.players), save.moves if file else list(self.moves)
        match = Match.replayed(rules.game, Recording(save.seed, save.scenario, moves), self.header["seats"])
        if match.divergence:
            message = f"The rules in this file do not allow move {match.divergence.move} of the playtest."
            raise RulesError.at(Span(save.file), "damaged-save", message)
        return rules, match.state

    # ---- Writing

    def add(self, *entries: Json) -> None:
        """In one write. If that fails it raises `RulesError`, and the record is as it was."""
        path, stamped = self.folder / JOURNAL, [{"time": round(time.time(), 3), **entry} for entry in entries]
        data = "".join(json.dumps(entry, ensure_ascii=False) + "\n" for entry in stamped).encode()
        where = Span.of_file(shown(path))
        with self.lock:
            if not self.is_as_left:
                hint = "Stop any other studio that uses this folder, and start this one again."
                raise RulesError.at(where, "unwritable-file", "Something else has changed this file.", hint)
            try:
                with path.open("ab", buffering=0) as stream:
                    self._size = stream.truncate(self._whole_size)
                    self._size += (written := stream.write(data))
                    if written < len(data):
                        raise OSError(0, "The disk is full")
            except OSError as error:
                message = f"This file cannot be written: {error.strerror}."
                raise RulesError.at(where, "unwritable-file", message) from None
            self._whole_size = self._size
            for entry in stamped:
                self._take(entry)
        self._on_change()

    def write_save(self, state: State, seats: Sequence[str], file: str = SAVE) -> None:
        write_text(path := self.folder / file, state.save_text(path, seats))

    def start(
        self, state: State, seats: Sequence[str], names: Sequence[str] = (), is_shared: bool = False, hints: bool = True
    ) -> None:
        """At the beginning, and again when the game goes on under other rules."""
        rules, pack = state.rules, state.rules.model.pack
        self.write_save(state, seats)
        header = {"is": "start", "game": rules.id, "title": rules.title, "seed": state.seed, "seats": list(seats)}
        header |= {"names": list(names) or [""] * len(seats), "isShared": is_shared, "hasHints": hints}
        header |= {"hasSecrets": has_secrets(state) or rules.model.has_simultaneous_choices}
        header |= {"rules": fingerprint(rules.sources), "isStaged": state.opening.scenario is not None}
        header["changes"] = [*(one.id for one in pack.expansions), *map("=".join, rules.sources.settings)]
        self.add(header, _moves(state, 0))

    def moved(self, state: State, *more: Json) -> None:
        """The game has gone on from where the journal had it, or has gone back."""
        self.add(*more, _moves(state, min(len(self.moves), state.length)))
        if state.over:
            with suppress(RulesError):  # the journal has the whole game in any case
                self.write_save(state, self.header["seats"])


def _moves(state: State, after: int) -> Json:
    result = {"verdict": verdict(state), "scores": state.scores} if state.over else None
    return {"is": "moves", "after": after, "moves": state.moves(after), "result": result}


def fingerprint(sources: RuleSources) -> str:
    """Tells one version of a game's rules from another."""
    texts = [pack.rules for pack in (sources.base, *sources.expansions)]
    return hashlib.sha256(json.dumps([texts, sources.settings]).encode()).hexdigest()[:6]
