"""All that a phone can say to the table. Each is one JSON object, named by its ``type``."""

from typing import Annotated

import msgspec

from spades_desktop.engine import Seat


class _Tagged(msgspec.Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Tagged, frozen=True):
    """The first message. A browser draws its own token, and is known by it from then on."""

    token: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    secret: str = ""


class Sit(_Tagged, frozen=True):
    """Takes a seat in the lobby, or changes it."""

    seat: Seat
    name: str
    portrait: str


class Reclaim(_Tagged, frozen=True):
    """Asks the host for a seat that was taken in another browser."""

    seat: Seat


class Act(_Tagged, frozen=True):
    """A move in notation. ``at`` names the decision that it answers, so a repeat does nothing."""

    at: str
    move: str


class Ready(_Tagged, frozen=True):
    """Asks for the next hand, or for a rematch, after the sheet that ``at`` names."""

    at: str


class Resume(_Tagged, frozen=True):
    """Takes the seat back from the bot that is standing in."""


Request = Hello | Sit | Reclaim | Act | Ready | Resume

_DECODER: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


def read_request(message: str | bytes) -> Request | None:
    """The request in a phone's message, or None if it is malformed."""
    try:
        return _DECODER.decode(message)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
