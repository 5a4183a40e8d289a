"""Numbers and moves, as the game words them for the player."""

from spades_desktop.engine import Bid, BlindNil, BlindSix, Call, Move, Nil, Pass, Play
from spades_desktop.text.cards import card_name, the_cards
from spades_desktop.text.catalogue import _, number, plural


def signed(points: int) -> str:
    """``+50``, ``−60`` or ``0``."""
    return f"+{points}" if points > 0 else figure(points)


def figure(value: int) -> str:
    """A score, with a true minus sign and no mark between its thousands."""
    return str(value).replace("-", "−")


def points_text(count: int) -> str:
    return plural("{count} point", "{count} points", count)


def tricks_text(count: int) -> str:
    return plural("{count} trick", "{count} tricks", count)


def hands_text(count: int) -> str:
    return plural("{count} hand", "{count} hands", count)


def bags_text(count: int) -> str:
    return plural("{count} bag", "{count} bags", count)


def part_of(part: int, whole: int) -> str:
    """``2 of 5``"""
    return _("{part} of {whole}", part=number(part), whole=number(whole))


def call_name(call: Call) -> str:
    if isinstance(call, BlindSix):
        return _("Blind Six")
    return str(call.tricks) if isinstance(call, Bid) else nil_name(blind=call == BlindNil())


def short_call_name(call: Call) -> str:
    """A bid for a chip or a narrow column, where there is room for about one word."""
    return str(call.tricks) if isinstance(call, Bid) else _("Nil", context="on a chip")


def nil_name(*, blind: bool) -> str:
    return _("Blind Nil") if blind else _("Nil")


def command(move: Move) -> str:
    """A move as advice: ``Play the jack of hearts.``"""
    match move:
        case Play(card):
            return _("Play the {card}.", card=card_name(card))
        case Pass(cards):
            return _("Pass {cards}.", cards=the_cards(cards))
        case Bid() | Nil() | BlindNil():
            return _("Bid {call}.", call=call_name(move))
    return _("Look at your cards.")


def aloud(line: str) -> str:
    """Spells out the minus sign, which not every voice knows."""
    return line.replace("−", _("minus {number}", number=""))
