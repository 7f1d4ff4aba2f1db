"""The studio's saved games. A save holds the seed and every secret, so the page gets only its name."""

import re
import threading
from contextlib import suppress
from pathlib import Path

from rulewright.diagnostics import RulesError
from rulewright.engine import Game, State, resumed
from rulewright.engine.saves import Save, read_save
from rulewright.packs.bundled import data_folder
from rulewright.packs.files import write_text
from rulewright.packs.pack import RuleSources
from rulewright.packs.sources import PackText, read_pack
from rulewright.presentation.seating import HUMAN, is_safe_name
from rulewright.web.json_routes import Json, Refused
from rulewright.web.match import Match, Recording
from rulewright.web.studio import Rules, Studio

_FOLDER, _AUTOSAVE = "saves", ".autosave"
_NAME = re.compile(r"\w[\w .+-]{0,79}")


class Saves:
    def __init__(self, studio: Studio) -> None:
        self._studio, self._folder = studio, studio.folder
        self._autosaving = threading.Lock()
        self._autosaved: State | None = None

    def listing(self) -> list[Json]:
        """The newest first."""
        found = []
        for path in (self._folder.root / _FOLDER).glob("*.json"):
            with suppress(Refused, OSError):
                found.append({"name": path.stem, "time": self._path(path.stem).stat().st_mtime})
        return sorted(found, key=lambda entry: entry["time"], reverse=True)

    def save(self, match: Match, name: str, may_replace: bool) -> str:
        path = self._path(name)
        if path.exists() and not may_replace:
            raise Refused(f"There is already a file named `{path.name}`.", 409)
        match.state.save(self._folder.to_write(path), match.seating.names)
        return self._folder.name_of(path)

    def load(self, name: str) -> None:
        """Opens a save under the rules inside it."""
        path = self._path(name)
        try:
            save = read_save(path)
            state = resumed(save)
        except RulesError as error:  # its message may quote a move
            fault = error.diagnostics[0]
            told = fault.message if fault.code in ("missing-file", "newer-save") else "`rulewright replay` says why."
            raise Refused(f"`{path.name}` cannot be opened. {told}", 422) from None
        assert isinstance(state.rules, Game)
        self._studio.open(Rules(save.sources, state.rules), Match(state, _seats(save)))

    def autosave(self) -> None:
        """A game that has diverged stays on disk whole, until play goes on."""
        with self._autosaving:
            with self._studio.lock:
                match = self._studio.match
                if match is None or match.state is self._autosaved:
                    return
                state, whole = match.state, match.last_agreed if match.divergence else match.state
                if whole is None:
                    return
                whole = whole.clone()
            whole.save(self._folder.to_write(self._path(whole.rules.id + _AUTOSAVE)), match.seating.names)
            self._autosaved = state

    def keep_diverged(self, match: Match) -> None:
        """Saves the whole game before play goes on from a divergence, which drops the moves after it."""
        game = match.state.rules.id
        with suppress(Refused, RulesError):
            path = self._folder.to_write(self._path(f"{game}.diverged"))
            if match.last_agreed:
                match.last_agreed.save(path, match.seating.names)
            else:  # it diverged on being restored
                write_text(path, read_save(self._path(game + _AUTOSAVE)).file.text)

    def restore(self, players: int | None) -> None:
        """Resumes the latest autosave, under today's files. If a game is open already, only one of that game."""
        named = self._studio.rules
        names = [entry["name"] for entry in self.listing() if entry["name"].endswith(_AUTOSAVE)]
        names = [name for name in names if named is None or name == named.game.id + _AUTOSAVE]
        save = read_save(self._path(names[0])) if names else None
        if save is None or players not in (None, save.players):
            return
        if named and (named.sources.expansions or named.sources.settings):
            sources = named.sources
        else:
            base = named.sources.base if named else self._reread(save.sources.base)
            sources = RuleSources(base, tuple(map(self._reread, save.sources.expansions)), save.sources.settings)
        is_compiled = named and (named.sources, named.game.players) == (sources, save.players)
        rules = named if named and is_compiled else Rules.compiled(sources, save.players)
        recording = Recording(save.seed, save.scenario, save.moves)
        self._studio.open(rules, Match.replayed(rules.game, recording, _seats(save)))

    def _reread(self, pack: PackText) -> PackText:
        """The pack read again. A save is untrusted, so only the studio's folder and the bundled games are read."""
        with suppress(RulesError, OSError, RuntimeError):
            location = pack.location.resolve()
            if any(location.is_relative_to(root.resolve()) for root in (self._folder.root, data_folder("rules"))):
                return read_pack(location)
        return pack

    def _path(self, name: str) -> Path:
        path = self._folder.inside(Path(_FOLDER, f"{name}.json"))
        if not _NAME.fullmatch(name):
            raise Refused("Name a saved game with up to 80 letters, digits, spaces and dashes.")
        return path


def _seats(save: Save) -> list[str]:
    """A name in a save never loads Python."""
    names = save.seats if len(save.seats) == save.players else [HUMAN, *["random"] * (save.players - 1)]
    return [name if is_safe_name(name) else "random" for name in names]
