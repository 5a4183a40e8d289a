"""The short captions on the table: its scoreboard, name plates, tags and badges."""

from spades_desktop.engine import (
    HAND_SIZE,
    Bid,
    BlindNil,
    BlindSix,
    Call,
    Nil,
    Phase,
    Seat,
    Side,
    Table,
)
from spades_desktop.engine.scoring import contract_of
from spades_desktop.text.catalogue import _, plural
from spades_desktop.text.people import People
from spades_desktop.text.settings import LEVELS
from spades_desktop.text.wording import call_name, short_call_name


def bids_so_far(table: Table, side: Side) -> str:
    """A side's bids for the scoreboard: ``2+?``, and its contract once it has bid."""
    calls = [call for _seat, call in table.calls(side)]
    contract = contract_of(table.rules, calls)
    if len(calls) == len(side.seats) or BlindSix() in calls:
        return short_call_name(Nil()) if contract is None else str(contract)
    return f"{short_call_name(calls[0])}+?" if calls else "–"


def total_bid(tricks: int) -> tuple[str, str]:
    """The tricks bid by all four, and how many of the thirteen that leaves."""
    bid, spare = _("{tricks} bid", tricks=tricks), HAND_SIZE - tricks
    if spare < 0:
        return bid, _("{tricks} too many", tricks=-spare)
    return bid, _("{tricks} spare", tricks=spare) if spare else _("none spare")


def hands_left(table: Table) -> tuple[str, ...]:
    """How many hands a game of fixed length has left, with this one: in full, and in short."""
    left = (table.rules.hand_limit or 0) - table.hand_number + 1
    if left <= 1:
        return (_("Last hand"),)
    return plural("{count} hand left", "{count} hands left", left), _("{hands} left", hands=left)


def bid_label(table: Table, seat: Seat, call: Call) -> str:
    """A seat's bid for its name plate: ``Bid 3``, ``Total 7`` or ``Nil``."""
    if type(call) is not Bid:
        return call_name(call)
    if table.names_total(seat):
        return _("Total {tricks}", tricks=call.tricks)
    return _("Bid {tricks}", tricks=call.tricks)


def seat_status(table: Table, seat: Seat, on_turn: bool, people: People) -> str:
    """A plate's second line while the bidding goes on."""
    assert table.phase is Phase.BIDDING
    call, character = table.bids[seat], people.characters[seat]
    if call is not None:
        return bid_label(table, seat, call)
    if on_turn:
        return _("Your bid") if seat is people.you else _("Bidding…")
    if people.you is not None and seat is table.rules.partner_of(people.you):
        return _("Your partner")
    return LEVELS[character.level]() if character else _("To bid")


def winning_tag(seat: Seat, people: People, *, taken: bool) -> str:
    if taken:
        return people.about(seat, "You take it", "{name} takes it")
    return people.about(seat, "You are winning", "{name} is winning")


def nil_badge(call: Call | None) -> str:
    return _("BLIND") if call == BlindNil() else _("NIL")
