"""Numbers, moves and people, as the game words them for the player."""

import re

from spades_desktop.engine import SEATS, Bid, BlindNil, Call, Move, Nil, Pass, Play, Seat
from spades_desktop.play.sides import PLAYER
from spades_desktop.storage import Names
from spades_desktop.text.cards import card_name, the_cards


def signed(points: int) -> str:
    """``+50``, ``−60`` or ``0``."""
    return f"+{points}" if points > 0 else figure(points)


def figure(value: int) -> str:
    """A number with a true minus sign."""
    return str(value).replace("-", "−")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def call_name(call: Call) -> str:
    return str(call.tricks) if isinstance(call, Bid) else "Nil" if call == Nil() else "Blind Nil"


def command(move: Move) -> str:
    """A move as advice: ``Play the jack of hearts.``"""
    match move:
        case Play(card):
            return f"Play the {card_name(card)}."
        case Pass(cards):
            return f"Pass {the_cards(cards)}."
        case Bid() | Nil() | BlindNil():
            return f"Bid {call_name(move)}."
    return "Look at your cards."


def personalise(words: str, names: Names) -> str:
    """A sentence of the engine's or a bot's, with the players' own names."""
    seats = {seat.title: names.of(seat) for seat in SEATS if seat is not PLAYER}
    words = words.replace(f"{PLAYER.title} must", "You must").replace("'", "’")
    return re.sub(rf"\b({'|'.join(seats)})\b", lambda found: seats[found[0]], words)


def who(seat: Seat, names: Names) -> str:
    return "You" if seat is PLAYER else names.of(seat)


def does(seat: Seat, verb: str, names: Names) -> str:
    """``You lead``, ``North leads``."""
    if seat is PLAYER:
        return f"You {verb}"
    return f"{names.of(seat)} {verb}{'es' if verb.endswith('s') else 's'}"


def whose(seat: Seat, names: Names) -> str:
    return "Your" if seat is PLAYER else f"{names.of(seat)}’s"


def sentence(line: str) -> str:
    return line if line.endswith((".", "?", "!")) else f"{line}."
