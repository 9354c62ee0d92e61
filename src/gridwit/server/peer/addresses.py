"""Where peers are, and which of the addresses that others pass on may be called."""

import re
from collections.abc import Mapping
from ipaddress import ip_address
from typing import NamedTuple

from gridwit.model.errors import RequestError, quoted

INVITATION = re.compile(r"(?a)(?:\[([0-9a-fA-F:.]+)\]|([\w.-]+)):([0-9]{1,5})(?:/([\w-]{1,64}))?")


class Invitation(NamedTuple):
    """What a friend types after `--join`."""

    host: str
    port: int
    secret: str = ""

    @classmethod
    def parse(cls, text: str) -> "Invitation":
        if not (parts := INVITATION.fullmatch(text)) or not 0 < int(parts[3]) < 65536:
            forms = "HOST:PORT or HOST:PORT/SECRET"
            raise RequestError(f"An address to join is {forms}, not {quoted(text)}.")
        return cls(parts[1] or parts[2], int(parts[3]), (parts[4] or "").lower())

    @property
    def address(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def __str__(self) -> str:
        return f"{self.address}/{self.secret}" if self.secret else self.address


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def callable_addresses(
    relayed: Mapping[str, str], sender_host: str, is_local: bool
) -> dict[str, str]:
    """Only numeric addresses are taken. One on the sender's loopback is on the sender's machine."""
    kept = {}
    for peer, text in relayed.items():
        try:
            host, port, _ = Invitation.parse(text)
            host = sender_host if ip_address(host).is_loopback else host
        except ValueError:
            continue
        if is_loopback(host) or not is_local:
            kept[peer] = Invitation(host, port).address
    return kept
