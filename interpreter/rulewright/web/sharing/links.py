"""A table's invitations. They are kept beside its record, so that they outlast a restart."""

import json
import secrets

from rulewright.diagnostics import RulesError, Span
from rulewright.engine.observation import seat_id
from rulewright.packs.files import read_text, shown, write_text
from rulewright.presentation.seating import HUMAN
from rulewright.web.playtests.record import Record

WATCH = "watch"
_FILE = "links.json"
_RANDOM_BYTES, _SHORTEST = 24, 32

Links = dict[str, str]
"""The token of each role that has one. A role is `p1` and so on, or `watch`."""


def roles(record: Record) -> dict[str, int | None]:
    """Each with its seat."""
    people = (seat for seat, name in enumerate(record.header["seats"]) if name == HUMAN)
    return {**{seat_id(seat): seat for seat in people}, WATCH: None}


def new_token() -> str:
    """Letters and digits only, since a chat program may take a last dash or underscore for punctuation."""
    return secrets.token_hex(_RANDOM_BYTES)


def read_links(record: Record) -> Links:
    path = record.folder / _FILE
    try:
        links: Links = json.loads(read_text(path)) if path.exists() else {}
        if all(role in roles(record) and token.isalnum() and len(token) >= _SHORTEST for role, token in links.items()):
            return links
    except (ValueError, AttributeError, RecursionError):
        pass
    hint = "Make new links in the studio's Playtests tab."
    raise RulesError.at(Span.of_file(shown(path)), "damaged-save", "These links are not as they were written.", hint)


def write_links(record: Record, links: Links) -> None:
    if not (ignored := record.folder / ".gitignore").exists():
        write_text(ignored, f"{_FILE}\n")
    write_text(record.folder / _FILE, json.dumps(links, indent=1) + "\n")
