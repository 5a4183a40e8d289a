"""Who is connected to a family table, who has been let in, and who waits for the host."""

import secrets
from collections import Counter
from dataclasses import dataclass

from spades_desktop.family.requests import Hello
from spades_desktop.family.seats import SeatedPerson
from spades_desktop.family.server import Connection

MOST_STRANGERS = 6
MOST_REFUSALS = 3  # after which the host is not asked about that address again


def new_secret() -> str:
    """128 random bits, for the link."""
    return secrets.token_urlsafe(16)


@dataclass(eq=False)
class Visitor:
    """A browser that is connected."""

    connection: Connection
    token: str
    admitted: bool
    reclaims: SeatedPerson | None = None  # the guest whose seat it has asked the host for
    turned_away: bool = False
    showing: str = ""  # the last screen that it was sent

    @property
    def number(self) -> int:
        """A number that both screens show, so that the host can tell who is asking."""
        return 10 + int(self.token, 16) % 90


class Door:
    def __init__(self, secret: str) -> None:
        self.secret = secret
        self.visitors: dict[Connection, Visitor] = {}
        self._refusals: Counter[str] = Counter()  # by address

    @property
    def waiting(self) -> list[Visitor]:
        """The visitors who need an answer from the host, in the order in which they came."""
        return [
            each
            for each in self.visitors.values()
            if each.reclaims is not None or not (each.admitted or each.turned_away)
        ]

    def enter(self, connection: Connection, hello: Hello, *, seated: bool) -> Visitor | None:
        """Adds a visitor. Returns None for one too many with neither the secret nor a seat."""
        admitted = seated or secrets.compare_digest(hello.secret.encode(), self.secret.encode())
        strangers = sum(not each.admitted for each in self.visitors.values())
        if not admitted and strangers >= MOST_STRANGERS:
            return None
        visitor = self.visitors[connection] = Visitor(connection, hello.token, admitted)
        visitor.turned_away = not self.may_ask(visitor)
        return visitor

    def turn_away(self, visitor: Visitor) -> None:
        visitor.turned_away = True
        self._refusals[visitor.connection.address] += 1

    def may_ask(self, visitor: Visitor) -> bool:
        return self._refusals[visitor.connection.address] < MOST_REFUSALS
