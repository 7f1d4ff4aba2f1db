"""All the shared tables, and the table and seat that a link leads to."""

from __future__ import annotations

import hashlib
import logging
import secrets
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from rulewright.diagnostics import RulesError
from rulewright.engine import Game
from rulewright.web.json_routes import Refused
from rulewright.web.notifications import Notifier
from rulewright.web.playtests.archive import Archive
from rulewright.web.playtests.record import Record
from rulewright.web.sharing import links
from rulewright.web.sharing.rates import Allowance
from rulewright.web.sharing.shared_table import SharedTable, Viewer
from rulewright.web.worker import Worker

BURST, PER_SECOND = 120, 30
"""The requests of one seat's link."""
AUDIENCE = 10
"""The link to watch may be passed round, and so is allowed as much as this many seats."""
_AWAY_SECONDS = 40


@dataclass(eq=False)
class Guest:
    """Whoever holds one link."""

    game: str
    seat: Viewer
    token: str
    notifier: Notifier = field(default_factory=Notifier)
    heard_at: float | None = None
    open_requests: int = 0
    picture: tuple[int, bytes] | None = None
    """The latest that was drawn, after its version."""

    def __post_init__(self) -> None:
        self.share = AUDIENCE if self.seat is None else 1
        self.allowance = Allowance(BURST * self.share, PER_SECOND * self.share)

    @property
    def is_here(self) -> bool:
        return self.heard_at is not None and time.monotonic() - self.heard_at < _AWAY_SECONDS


class Hall:
    def __init__(self, archive: Archive, start_of_links: str) -> None:
        self.archive, self._start_of_links = archive, start_of_links
        self._lock, self._loading = threading.RLock(), threading.Lock()
        self._guests: dict[str, dict[str, Guest]] = {}
        """By game and role."""
        self._by_digest: dict[bytes, Guest] = {}
        self._tables: dict[str, SharedTable] = {}
        self._bots = Worker(self._move_bots)
        records, self.faults = archive.all()
        for record in records:
            try:
                self._admit(record, links.read_links(record) if record.header["isShared"] else {})
            except RulesError as error:
                self.faults += error.diagnostics

    @contextmanager
    def running(self) -> Iterator[None]:
        self._bots.start()
        try:
            yield
        finally:
            self._bots.stop()
            for guest in list(self._by_digest.values()):
                guest.notifier.close()

    # ---- Links

    def guest(self, token: str) -> Guest | None:
        """It goes by a digest, so that the time taken says nothing of how near a guess was."""
        return self._by_digest.get(_digest(token))

    def guests(self, game: str) -> dict[str, Guest]:
        return self._guests.get(game, {})

    def link(self, guest: Guest) -> str:
        """A browser sends nothing after the `#`, so the token stays out of the logs of proxies."""
        return f"{self._start_of_links}#{guest.token}"

    def change_links(self, record: Record, roles: Sequence[str], renews: bool) -> None:
        """The present links of these roles stop working. With `renews`, each gets a new one."""
        if not record.header["isShared"] or not set(roles) <= links.roles(record).keys():
            raise Refused("There is no such link.", 404)
        with self._lock:
            tokens = {role: guest.token for role, guest in self.guests(record.id).items() if role not in roles}
            tokens |= {role: links.new_token() for role in roles if renews}
            try:
                links.write_links(record, tokens)
            finally:  # a link that is withdrawn stops at once, even if the disk is full
                self._admit(record, tokens)
        self.archive.changed()

    def _admit(self, record: Record, tokens: links.Links) -> None:
        before, seats = self.guests(record.id), links.roles(record)
        guests = {role: guest for role, guest in before.items() if tokens.get(role) == guest.token}
        for role in before.keys() - guests.keys():
            self._by_digest.pop(_digest(before[role].token), None)
            before[role].notifier.close()
        for role in tokens.keys() - guests.keys():
            guests[role] = self._by_digest[_digest(tokens[role])] = Guest(record.id, seats[role], tokens[role])
        self._guests[record.id] = guests

    # ---- Tables

    def open(self, game: Game, seats: Sequence[str], names: Sequence[str], hints: bool, seed: int | None) -> Record:
        # The seed is large because a small one could be found from the visible cards by brute force.
        state = game.start(secrets.randbits(63) if seed is None else seed)
        record = self.archive.new(game.id)
        record.start(state, seats, names, is_shared=True, hints=hints)
        self._tables[record.id] = SharedTable(record, state, partial(self._tell, record.id))
        self.change_links(record, list(links.roles(record)), renews=True)
        self._bots.wake()
        return record

    def table(self, game: str) -> SharedTable:
        """After a restart, a game is played again from its record when a guest first comes back to it."""
        if game not in self._tables:
            with self._loading:
                if game not in self._tables:
                    self._tables[game] = self._loaded(game)
                    self._bots.wake()
        return self._tables[game]

    def is_drawn(self, guest: Guest) -> bool:
        """Whether the guest's latest picture is still true."""
        table, picture = self._tables.get(guest.game), guest.picture
        return table is not None and picture is not None and picture[0] == table.versions[guest.seat]

    def _loaded(self, game: str) -> SharedTable:
        try:
            record = self.archive.record(game)
            return SharedTable(record, record.opened()[1], partial(self._tell, game))
        except (Refused, RulesError) as error:
            logging.getLogger(__name__).error("%s: %s", game, error)
            raise Refused("This game cannot be taken up again. The host's terminal says why.", 422) from None

    def _tell(self, game: str, viewers: list[Viewer]) -> None:
        for guest in self.guests(game).values():
            if guest.seat in viewers:
                guest.notifier.publish("table")
        if self._tables[game].waiting_bot is not None:
            self._bots.wake()

    def _move_bots(self) -> None:
        """One decision at each table in turn. A move that leaves a bot to choose wakes this again."""
        for table in list(self._tables.values()):
            table.move_a_bot()


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()
