"""`serve --share`: listening for guests, and printing their links."""

import os

import click

from rulewright.cli.common import err, print_diagnostics
from rulewright.diagnostics import printable
from rulewright.engine.observation import seat_name
from rulewright.presentation.seating import HUMAN
from rulewright.web.app import Sharing
from rulewright.web.json_routes import Refused
from rulewright.web.playtests.archive import Archive
from rulewright.web.playtests.record import Record, fingerprint
from rulewright.web.sharing.addresses import Address, BadAddress
from rulewright.web.sharing.hall import Hall
from rulewright.web.sharing.links import roles
from rulewright.web.studio import Rules, Studio

_MOST_PRINTED = 3


def address_of(share: str | None, port: int | None) -> Address | None:
    if share is None and port is not None:
        raise click.BadParameter("It needs --share.", param_hint="--share-port")
    try:
        return None if share is None else Address.parsed(share, port)
    except BadAddress as error:
        raise click.BadParameter(printable(str(error)), param_hint="--share") from None


def sharing_at(address: Address, studio: Studio, named: Rules | None) -> Sharing:
    """The game that was named gets a table with a person in every seat, unless one is under way with those rules."""
    try:
        listener = address.listening(studio.folder)
        hall = Hall(Archive(studio), address.start_of_links(listener.getsockname()[1]))
        under_way = {(record.header["rules"], len(record.header["seats"])) for record in _under_way(hall)}
        if named and (fingerprint(named.sources), named.game.players) not in under_way:
            hall.open(named.game, [HUMAN] * named.game.players, (), hints=False, seed=None)
    except OSError as error:
        why = f"Guests cannot be served at {address.host}: {os.strerror(error.errno or 0)}."
        raise click.BadParameter(f"{why} Name another address, or a --share-port.", param_hint="--share") from None
    except BadAddress as error:
        raise click.BadParameter(str(error), param_hint="--share") from None
    except Refused as error:
        raise click.BadParameter(f"Shared games must be saved. {error}", param_hint="--dir") from None
    if hall.faults:
        err.print("Some playtests cannot be taken up again:")
        print_diagnostics(hall.faults, err)
    return Sharing(hall, listener)


def _under_way(hall: Hall) -> list[Record]:
    return [record for record in hall.archive.all()[0] if hall.guests(record.id) and not record.result]


def announce(address: Address, sharing: Sharing) -> None:
    hall, port = sharing.hall, sharing.listener.getsockname()[1]
    records = _under_way(hall)
    for record in records[:_MOST_PRINTED]:
        print(printable(f"\n{record.header['title']}, table {record.id}:"))
        for role, seat in roles(record).items():
            if guest := hall.guests(record.id).get(role):
                name = "To watch" if seat is None else record.header["names"][seat] or seat_name(seat)
                print(printable(f"  {name:<9} {hall.link(guest)}"), flush=True)
    if records:
        err.print("\nSend each player their own link, and never the first address.")
    err.print("The studio's Playtests tab has every table, opens more, and withdraws links.")
    if address.public:
        err.print(f"Point the tunnel or proxy at http://{address.host}:{port}.")
    elif address.host.is_loopback:
        err.print("These links work on this machine only.")
    else:
        err.print("The links are plain HTTP, for a network that you trust. Beyond it, use an HTTPS tunnel.")
