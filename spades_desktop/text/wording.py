"""Numbers and moves, as the game words them for the player."""

from spades_desktop.engine import Bid, BlindNil, Call, Move, Nil, Pass, Play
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
    return str(call.tricks) if isinstance(call, Bid) else nil_name(blind=call == BlindNil())


def nil_name(*, blind: bool) -> str:
    return "Blind Nil" if blind else "Nil"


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


def aloud(line: str) -> str:
    """Not every voice knows the minus sign."""
    return line.replace("−", "minus ")
