"""Where guests connect, and what their links start with."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from rulewright.diagnostics import RulesError
from rulewright.packs.files import read_text, write_text
from rulewright.web.folder import Folder
from rulewright.web.json_routes import Refused
from rulewright.web.playtests.archive import FOLDER

USUAL_PORT = 8417
_LOOPBACK = IPv4Address("127.0.0.1")
_LIKELIEST_FIRST = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "0.0.0.0/0")]
"""A home or an office is most often in the first two. What is left includes the bridges of virtual machines."""
_FORMS = "Give one of this machine's IP addresses, or the `https://` address of a tunnel or a proxy. PACK goes first."


class BadAddress(ValueError):  # noqa: N818 - named like `IllegalMove`
    """The message is for the user."""


@dataclass(frozen=True)
class Address:
    host: IPv4Address | IPv6Address
    port: int | None = None
    public: str | None = None
    """The address of a tunnel or a proxy, which leads to `host`."""

    @classmethod
    def parsed(cls, text: str, port: int | None = None) -> "Address":
        """Without any text, it is this machine's address on its network. No name is ever looked up."""
        if not text:
            return cls(_on_the_network(), port)
        with suppress(ValueError):
            return cls(ip_address(text), port)
        with suppress(ValueError):
            parts = urlsplit(text if "://" in text else f"//{text}")
            name, given_port = parts.hostname or "", parts.port
            if parts.scheme in ("http", "https") and name and not (parts.query or parts.fragment or parts.username):
                return cls(_LOOPBACK, USUAL_PORT if port is None else port, text.rstrip("/") + "/")
            if parts.netloc == text:
                return cls(_LOOPBACK if name == "localhost" else ip_address(name), given_port if port is None else port)
        raise BadAddress(f"`{text}` is not an address. {_FORMS}")

    def start_of_links(self, port: int) -> str:
        if self.public:
            return self.public
        host = _on_the_network() if self.host.is_unspecified else self.host
        return f"http://{f'[{host}]' if host.version == 6 else host}:{port}/"

    def listening(self, folder: Folder) -> socket.socket:
        """Unless a port was asked for, it keeps to the one that it had in this folder, so that links go on working."""
        if self.port is not None:
            return self._bound(self.port)
        note, port = Path(FOLDER, "port.txt"), USUAL_PORT
        with suppress(Refused, RulesError, ValueError):
            return self._bound(int(read_text(folder.inside(note))) % 2**16)
        try:
            listener = self._bound(port)
        except OSError:
            listener = self._bound(0)
        with suppress(Refused, RulesError):  # opening a table says so, if nothing can be written
            write_text(folder.to_write(note), f"{listener.getsockname()[1]}\n")
        return listener

    def _bound(self, port: int) -> socket.socket:
        family = socket.AF_INET6 if self.host.version == 6 else socket.AF_INET
        return socket.create_server((str(self.host), port), family=family)


def _on_the_network() -> IPv4Address:
    working = [name for name, stats in psutil.net_if_stats().items() if stats.isup]
    interfaces = (one for name in working for one in psutil.net_if_addrs().get(name, ()))
    own = [IPv4Address(one.address) for one in interfaces if one.family == socket.AF_INET]
    for block in _LIKELIEST_FIRST:
        for address in own:
            if address in block and not (address.is_loopback or address.is_link_local):
                return address
    raise BadAddress(f"This machine is on no network. {_FORMS}")
