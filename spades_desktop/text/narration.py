"""What happens and how things stand, in sentences: spoken, and shown under the trick."""

from spades_desktop.engine import (
    SEATS,
    SUITS,
    Bid,
    Call,
    Card,
    HandResult,
    Phase,
    Seat,
    Table,
    Team,
    Trick,
    View,
    unseen_cards,
    voids,
)
from spades_desktop.engine import events as happened
from spades_desktop.play.sides import PLAYER, THEM, US
from spades_desktop.storage import Names
from spades_desktop.text.cards import card_name, the_cards
from spades_desktop.text.wording import call_name, counted, does, who, whose

_ABOUT_THE_SAME = 10  # points


def describe(event: happened.Event, after: View, names: Names) -> str:
    """One event, given the view that it led to."""
    match event:
        case happened.Dealt(dealer, number):
            return f"Hand {number}. {does(dealer, 'deal', names)}."
        case happened.Revealed():
            return read_hand(after)
        case happened.BidMade(seat, call):
            return f"{does(seat, 'bid', names)} {_call(after, seat, call)}."
        case happened.Passed(seat, cards):
            passed = the_cards(cards) if cards else counted(after.rules.exchange, "card")
            return f"{does(seat, 'pass', names)} {passed}."
        case happened.Received(_, cards) if cards:
            return read_received(after, names)
        case happened.Played(seat, card):
            return f"{does(seat, 'play', names)} the {card_name(card)}."
        case happened.SpadesBroken():
            return "Spades are broken."
        case happened.TrickWon(seat):
            return f"{does(seat, 'take', names)} the trick."
        case happened.NilBroken(seat):
            return f"{whose(seat, names)} nil is broken."
        case happened.HandScored():
            return f"The hand is over. {read_score(after)}"
        case happened.GameWon(team):
            return "You win the game." if team is US else "They win the game."
    return ""


def upshot(result: HandResult, names: Names) -> str:
    """What mattered in a hand, in a sentence or two."""
    ours, theirs = result.sheets[US], result.sheets[THEM]
    notes = [
        f"{whose(nil.seat, names)} nil {'holds' if nil.made else 'fails'}."
        for nil in (*ours.nils, *theirs.nils)
    ]
    if not ours.made:
        notes.append(
            "You miss your contract." if theirs.made else "Both teams miss their contracts."
        )
    elif not theirs.made:
        notes.append("They miss their contract.")
    notes += [
        f"Bags cost {whom} {-sheet.penalty}."
        for whom, sheet in (("you", ours), ("them", theirs))
        if sheet.penalty
    ]
    return " ".join(notes) or "Both teams make their contracts."


def bids_and_tricks(table: Table, names: Names) -> str:
    """Each player's, a team to a line."""
    return "\n".join(
        " ".join(
            f"{who(seat, names)} bid {_call(table, seat, call)}, took {table.taken[seat]}."
            for seat, call in table.calls(team)
        )
        for team in (US, THEM)
    )


def against_experts(played: HandResult, experts: HandResult) -> str:
    ours, theirs = (each.sheets[US].points - each.sheets[THEM].points for each in (played, experts))
    if abs(ours - theirs) <= _ABOUT_THE_SAME:
        return "With four experts playing the same cards, the margin is much the same."
    return (
        f"Your side {_fares(ours)}. With four experts playing the same cards, it {_fares(theirs)}."
    )


def read_hand(seen: View) -> str:
    if seen.hand is None:
        return "Your cards are face down."
    if not seen.hand:
        return "You have no cards left."
    return f"You hold: {by_suit(seen.hand)}"


def read_received(seen: View, names: Names) -> str:
    return f"{names.of(seen.seat.partner)} passed you {the_cards(seen.received)}."


def read_trick(seen: Table, names: Names) -> str:
    if seen.trick.cards:
        return read_plays(seen.trick, names) + f" The {card_name(seen.trick.best)} is winning."
    if seen.tricks:
        return f"No card is led yet. {read_last_trick(seen, names)}"
    return "No card has been played."


def read_last_trick(seen: Table, names: Names) -> str:
    trick = seen.tricks[-1]
    return f"Last trick: {read_plays(trick, names)} {who(trick.winner, names)} took it."


def read_bids(seen: Table, names: Names) -> str:
    bidding = seen.phase is Phase.BIDDING
    lines = [
        f"{who(seat, names)} bid {_call(seen, seat, call)}"
        + ("." if bidding else f", with {counted(seen.taken[seat], 'trick')}.")
        for seat in seen.bidding_order
        if (call := seen.bids[seat]) is not None
    ]
    if bidding:
        return " ".join(lines or ["Nobody has bid."]) + f" {does(seen.dealer, 'deal', names)}."
    lines += [
        f"{_we(team)} have {seen.contract_tricks(team)} of {contract}."
        for team in (US, THEM)
        if (contract := seen.contract(team)) is not None
    ]
    return " ".join([*lines, f"Spades are {'' if seen.spades_broken else 'not '}broken."])


def read_score(seen: Table) -> str:
    totals = result.totals if (result := seen.result) else seen.totals
    return " ".join(
        f"{_we(team)} have {counted(totals[team].score, 'point').replace('-', 'minus ')}"
        f" and {counted(totals[team].bags, 'bag')}."
        for team in (US, THEM)
    )


def read_position(seen: View, names: Names) -> str:
    trick = f" {read_trick(seen, names)}" if seen.trick.cards else ""
    return f"{read_score(seen)} {read_bids(seen, names)} {read_hand(seen)}{trick}"


def read_unseen(seen: View, names: Names) -> str:
    out = unseen_cards(seen)
    lacking = [
        f" {names.of(seat)} has no {' or '.join(suit.plural for suit in SUITS if suit in suits)}."
        for seat, suits in zip(SEATS, voids(seen), strict=True)
        if suits and seat is not PLAYER
    ]
    return f"Still out: {by_suit(out) or 'nothing.'}{''.join(lacking)}"


def read_plays(trick: Trick, names: Names) -> str:
    return " ".join(f"{who(seat, names)}, {card_name(card)}." for seat, card in trick.plays)


def by_suit(cards: tuple[Card, ...]) -> str:
    suits = {suit: [card for card in cards if card.suit is suit] for suit in SUITS}
    return " ".join(
        f"{suit.plural.capitalize()}: "
        f"{', '.join(card_name(card).removesuffix(f' of {suit.plural}') for card in held)}."
        for suit, held in suits.items()
        if held
    )


def _call(table: Table, seat: Seat, call: Call) -> str:
    return call_name(call) + " for the team" * (isinstance(call, Bid) and table.names_total(seat))


def _fares(margin: int) -> str:
    return f"{'wins' if margin > 0 else 'loses'} the hand by {abs(margin)}" if margin else "draws"


def _we(team: Team) -> str:
    return "We" if team is US else "They"
