"""The screens of a browser that has no cards yet."""

from collections.abc import Iterable
from dataclasses import replace

from msgspec.structs import replace as with_fields

from spades_desktop.engine import Seat
from spades_desktop.family.screens import Joining, Notice, Offer, Player, Portrait
from spades_desktop.family.seats import PORTRAITS, Seats
from spades_desktop.family.showing.roster import Roster
from spades_desktop.storage.settings import MAX_PLAYER_NAME
from spades_desktop.text import family as words
from spades_desktop.text.catalogue import _


def waiting(number: int) -> Notice:
    detail = _("Ask whoever is at the computer to let you in. They see this number too.")
    return Notice(_("Waiting to be let in"), detail, str(number))


def turned_away() -> Notice:
    detail = _("Scan the code on the computer’s screen, or reload this page to ask again.")
    return Notice(_("You were not let in"), detail)


def no_free_seat(seats: Seats, *, started: bool) -> Notice:
    title = _("The game has started") if started else _("Every seat is taken")
    detail = _("If one of the seats is yours, say who you are.")
    return Notice(title, detail, reclaims=_reclaims(seats, seats.guests))


def joining(seats: Seats, roster: Roster) -> Joining:
    """The lobby, with the seats placed as on the computer's screen wherever the reader sits."""
    own, as_on_the_computer = roster.reader, replace(roster, reader=None)
    others = {seat: each for seat, each in seats.people.items() if seat is not own}
    taken = {each.portrait for each in others.values()}

    def player(seat: Seat) -> Player:
        if seat is own:
            status = _("Your seat")
        elif seat not in others:
            status = _("Tap to sit")
        elif own is not None and seat is roster.rules.partner_of(own):
            status = _("Your partner")
        else:
            status = _("Seated")
        return with_fields(as_on_the_computer.player(seat), status=status)

    def offer(seat: Seat) -> Offer:
        if roster.rules.partners and seat.partner in others:
            return Offer(seat, _("Sit with {name}", name=others[seat.partner].name))
        return Offer(seat, _("Sit down"))

    return Joining(
        title=f"{words.TITLE()} · {words.goal(roster.rules)}",
        portraits=[Portrait(each, words.portrait_name(each), each in taken) for each in PORTRAITS],
        players=[player(seat) for seat in as_on_the_computer.seats],
        offers=[offer(seat) for seat in (own, *seats.free) if seat is not None],
        reclaims=_reclaims(seats, roster.away if own is None else ()),
        you=None if own is None else player(own),
        longest_name=MAX_PLAYER_NAME,
    )


def _reclaims(seats: Seats, offered: Iterable[Seat]) -> tuple[Offer, ...]:
    return tuple(
        Offer(seat, _("I am {name}", name=seats.people[seat].name)) for seat in sorted(offered)
    )
