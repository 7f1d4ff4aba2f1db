"""Records the games at the designer's own table. A game gets a record when a person first chooses, or leaves a note."""

import time
from contextlib import suppress

from rulewright.diagnostics import RulesError
from rulewright.engine import State
from rulewright.web.json_routes import Fields, Json, Refused
from rulewright.web.match import Match
from rulewright.web.playtests import notes, timing
from rulewright.web.playtests.archive import Archive
from rulewright.web.playtests.record import Record, fingerprint
from rulewright.web.studio import Studio
from rulewright.web.table import history, secrecy


class OwnTable:
    def __init__(self, studio: Studio, archive: Archive) -> None:
        self._studio, self._archive = studio, archive
        self._match, self._state = studio.match, studio.match and studio.match.state
        self._record: Record | None = None
        self._since = time.monotonic()
        self._is_looked_up = False
        """Whether the archive has been searched for an earlier part of this match."""
        studio.on_change.append(self._changed)

    def note(self, fields: Fields) -> Json:
        notes.text_in(fields)
        with self._studio.lock:
            if (match := self._studio.match) is None:
                raise Refused("No game is in progress.", 409)
            record = self._kept(match, match.state) or self._begun(match, match.state)
            return notes.leave(record, secrecy.viewpoint(match), fields)

    def _changed(self) -> None:
        match, before, since = self._studio.match, self._state, self._since
        self._state, self._since = match and match.state, time.monotonic()
        if match is not self._match:
            self._match, self._record, self._is_looked_up = match, None, False
        elif match and before and match.state.length != before.length:
            try:
                self._moved(match, before, self._since - since)
            except (Refused, RulesError):  # the page says already that nothing can be saved; try afresh next time
                self._record = None

    def _moved(self, match: Match, before: State, seconds: float) -> None:
        is_a_persons = match.state.length > before.length and before.chooser in match.seating.humans
        if is_a_persons and (decision := before.decision):
            record = self._kept(match, before) or self._begun(match, before)
            record.moved(match.state, timing.timed(decision, seconds))
        elif kept := self._kept(match, before):
            kept.moved(match.state)

    def _kept(self, match: Match, state: State) -> Record | None:
        """After a restart, a load or an edit, the game goes on in the record that stands at this position."""
        if not self._is_looked_up and history.choices(state):
            wanted = state.rules.id, state.seed, match.seating.names, False
            for record in self._archive.all()[0]:
                found = tuple(record.header[key] for key in ("game", "seed", "seats", "isShared"))
                if found == wanted and record.moves == state.moves():
                    with suppress(RulesError):
                        if record.header["rules"] != fingerprint(state.rules.sources):
                            record.start(state, match.seating.names)
                        self._record = record
                        break
        self._is_looked_up = True
        return self._record

    def _begun(self, match: Match, state: State) -> Record:
        record = self._archive.new(state.rules.id)
        record.start(state, match.seating.names)
        self._record = record
        return record
