"""The studio's saved games. A save holds the seed and every secret, so the page gets only its name."""

import re
import threading
from contextlib import suppress
from pathlib import Path

from rulewright.diagnostics import RulesError
from rulewright.engine import Game, State, resumed
from rulewright.engine.saves import Save, continued_by, read_save
from rulewright.model.checked_rules import CheckedRules
from rulewright.packs.bundled import data_folder
from rulewright.packs.overwriting import KeptFile, Output
from rulewright.packs.pack import RuleSources
from rulewright.packs.sources import PackText, read_pack
from rulewright.presentation.seating import HUMAN, is_safe_name
from rulewright.web.json_routes import Json, Refused
from rulewright.web.match import Match, Recording
from rulewright.web.studio import Rules, Studio
from rulewright.web.table import history

_FOLDER = "saves"
_AUTOSAVE = re.compile(r"(?P<game>.+)\.autosave(-[0-9]+)*")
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

    def save(self, match: Match, name: str, force: bool) -> str:
        text = match.state.save_text(path := self._path(name), match.seating.names)
        output = Output(self._folder.to_write(path), continued_by(text), force)
        if not output.is_free:
            raise Refused(f"`{path.name}` holds another game, or this one further on.", 409)
        return self._folder.name_of(output.write(text))

    def load(self, name: str, force: bool) -> str | None:
        """Opens a save under the rules inside it, as `switch_to` does."""
        path = self._path(name)
        try:
            save = read_save(path)
            state = resumed(save)
        except RulesError as error:  # its message may quote a move
            fault = error.diagnostics[0]
            told = fault.message if fault.code in ("missing-file", "newer-save") else "`rulewright replay` says why."
            raise Refused(f"`{path.name}` cannot be opened. {told}", 422) from None
        assert isinstance(state.rules, Game)
        return self.switch_to(Rules(save.sources, state.rules), Match(state, _seats(save, state.rules)), force)

    def switch_to(self, rules: Rules, match: Match | None, force: bool) -> str | None:
        """Puts another game on the table. The one in progress is saved first, and this gives the name of that save."""
        with self._autosaving, self._studio.lock:
            old, kept = self._studio.match, None
            try:
                if old and (old.divergence or history.choices(old.state)):
                    kept = self._keep(old, "earlier")
            except (Refused, RulesError) as error:
                if not force:
                    message = f"The game in progress cannot be saved, and would be lost. {why_unsaved(error)}"
                    raise Refused(message, 409) from None
            self._studio.open(rules, match)
            return kept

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
            game = whole.rules.id
            file = self._folder.autosaves.setdefault(game, KeptFile(self._path(f"{game}.autosave")))
            text = whole.save_text(self._folder.to_write(file.path), match.seating.names)
            file.write(text, continued_by(text))
            self._autosaved = state

    def keep_diverged(self, match: Match) -> None:
        """Saves the whole game before play goes on from a divergence, which drops the moves after it."""
        with suppress(Refused, RulesError):  # the page says already that the game is not being saved
            self._keep(match, "diverged")

    def _keep(self, match: Match, label: str) -> str:
        """Saves all of a game, under a name that holds no other."""
        game, whole = match.state.rules.id, match.last_agreed or match.state
        path = self._folder.to_write(self._path(f"{game}.{label}"))
        restored = self._folder.autosaves[game].text if match.divergence and not match.last_agreed else None
        text = restored or whole.save_text(path, match.seating.names)
        return Output(path, continued_by(text)).write(text).stem

    def restore(self, players: int | None) -> None:
        """Resumes the latest autosave, under today's files. If a game is open already, only one of that game."""
        named = self._studio.rules
        found = (_AUTOSAVE.fullmatch(entry["name"]) for entry in self.listing())
        name = next((one[0] for one in found if one and (named is None or one["game"] == named.game.id)), None)
        save = read_save(self._path(name)) if name else None
        if name is None or save is None or players not in (None, save.players):
            return
        if named and (named.sources.expansions or named.sources.settings):
            sources = named.sources
        else:
            base = named.sources.base if named else self._reread(save.sources.base)
            sources = RuleSources(base, tuple(map(self._reread, save.sources.expansions)), save.sources.settings)
        is_compiled = named and (named.sources, named.game.players) == (sources, save.players)
        rules = named if named and is_compiled else Rules.compiled(sources, save.players)
        recording = Recording(save.seed, save.scenario, save.moves)
        self._studio.open(rules, Match.replayed(rules.game, recording, _seats(save, rules.game)))
        self._folder.autosaves[rules.game.id] = KeptFile(self._path(name), save.file.text)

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


def why_unsaved(error: Refused | RulesError) -> str:
    return error.diagnostics[0].message if isinstance(error, RulesError) else str(error)


def _seats(save: Save, rules: CheckedRules) -> list[str]:
    """A name in a save never loads Python."""
    names = save.seats if len(save.seats) == save.players else [HUMAN, *["random"] * (save.players - 1)]
    return [name if is_safe_name(name, rules) else "random" for name in names]
