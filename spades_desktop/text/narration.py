"""What happens and how things stand, in sentences: spoken, and shown under the trick."""

from spades_desktop.engine import (
    SEATS,
    SUITS,
    Bid,
    Call,
    Card,
    Phase,
    Seat,
    Side,
    Table,
    Team,
    Trick,
    View,
    trumps_held,
    unseen_cards,
    voids,
)
from spades_desktop.engine import events as happened
from spades_desktop.text.cards import card_name, rank_name, the_cards
from spades_desktop.text.people import People
from spades_desktop.text.wording import aloud, call_name, counted, figure

NO_BIDS = "Nobody bids in this hand: each trick scores 10."


def describe(event: happened.Event, after: View, people: People) -> str:
    """One event, given the view that it led to."""
    about = people.about
    match event:
        case happened.Dealt(dealer, number):
            dealt = f"Hand {number}. {_deals(dealer, people)}"
            return f"{dealt} {NO_BIDS}" if after.bids_itself else dealt
        case happened.Revealed():
            return read_hand(after)
        case happened.BidMade(seat, call):
            return _announce_bid(after, seat, call, people)
        case happened.Passed(seat, cards):
            passed = the_cards(cards) if cards else counted(after.cards_to_pass(seat), "card")
            return about(seat, "You pass {cards}.", "{name} passes {cards}.", cards=passed)
        case happened.Received(_, cards) if cards:
            return read_received(after, people)
        case happened.Played(seat, card):
            name = card_name(card)
            return about(seat, "You play the {card}.", "{name} plays the {card}.", card=name)
        case happened.TrickWon(seat):
            return about(seat, "You take the trick.", "{name} takes the trick.")
        case happened.HandScored():
            return f"The hand is over. {read_score(after, people)}"
        case happened.GameWon(side) if isinstance(side, Seat):
            return about(side, "You win the game.", "{name} wins the game.")
        case happened.GameWon(side):
            return "You win the game." if people.is_yours(side) else "They win the game."
    return ""


def read_hand(seen: View) -> str:
    if seen.hand is None:
        return "Your cards are face down."
    if not seen.hand:
        return "You have no cards left."
    return f"You hold: {by_suit(seen.hand)}"


def read_received(seen: View, people: People) -> str:
    return f"{people.name(seen.seat.partner)} passed you {the_cards(seen.received)}."


def read_trick(seen: Table, people: People) -> str:
    if seen.trick.cards:
        return f"{read_plays(seen.trick, people)} The {card_name(seen.trick.best)} is winning."
    if seen.tricks:
        trick = seen.tricks[-1]
        taken = people.about(trick.winner, "You took it.", "{name} took it.")
        return f"No card is led yet. Last trick: {read_plays(trick, people)} {taken}"
    return "No card has been played."


def read_bids(seen: Table, people: People) -> str:
    calls = [(seat, call) for seat in seen.bidding_order if (call := seen.bids[seat]) is not None]
    if seen.phase is Phase.BIDDING:
        lines = [f"{people.who(seat)} bid {spoken_call(seen, seat, call)}." for seat, call in calls]
        return " ".join([*(lines or ["Nobody has bid."]), _deals(seen.dealer, people)])
    lines = [
        f"{people.who(seat)} bid {spoken_call(seen, seat, call)}, "
        f"with {counted(seen.taken[seat], 'trick')}."
        for seat, call in calls
    ]
    if seen.bids_itself:
        lines.append(NO_BIDS)
    for side in people.sides(seen.rules):
        tricks, contract = seen.contract_tricks(side), seen.contract(side)
        if seen.bids_itself:
            lines.append(_has(side, counted(tricks, "trick"), people))
        elif contract is not None and isinstance(side, Team):
            lines.append(_has(side, f"{tricks} of {contract}", people))
    lines.append("Spades are broken." if seen.spades_broken else "Spades are not broken.")
    return " ".join(lines)


def read_score(seen: Table, people: People) -> str:
    totals = result.totals if (result := seen.result) else seen.totals
    lines = []
    for side in people.sides(seen.rules):
        score, bags = totals[side].score, totals[side].bags
        points = f"{aloud(figure(score))} points" if score < 0 else counted(score, "point")
        lines.append(_has(side, f"{points} and {counted(bags, 'bag')}", people))
    return " ".join(lines)


def read_position(seen: View, people: People) -> str:
    parts = [read_score(seen, people), read_bids(seen, people), read_hand(seen)]
    return " ".join([*parts, read_trick(seen, people)] if seen.trick.cards else parts)


def read_unseen(seen: View, people: People) -> str:
    out = unseen_cards(seen)
    lines = [f"Still out: {by_suit(out)}" if out else "Still out: nothing."]
    for seat, lacking in zip(SEATS, voids(seen), strict=True):
        if seat is seen.seat:
            continue
        if lacking:
            suits = " or ".join(suit.plural for suit in SUITS if suit in lacking)
            lines.append(f"{people.name(seat)} has no {suits}.")
        if trumps := trumps_held(seen, seat):
            lines.append(f"{people.name(seat)} holds {counted(trumps, 'spade')}.")
    return " ".join(lines)


def read_plays(trick: Trick, people: People) -> str:
    return " ".join(f"{people.who(seat)}, {card_name(card)}." for seat, card in trick.plays)


def by_suit(cards: tuple[Card, ...]) -> str:
    suits = {suit: [card for card in cards if card.suit is suit] for suit in SUITS}
    return " ".join(
        f"{suit.plural.capitalize()}: {', '.join(map(rank_name, held))}."
        for suit, held in suits.items()
        if held
    )


def spoken_call(table: Table, seat: Seat, call: Call) -> str:
    if isinstance(call, Bid) and table.names_total(seat):
        return f"{call.tricks} for the team"
    return call_name(call)


def _announce_bid(table: Table, seat: Seat, call: Call, people: People) -> str:
    name = spoken_call(table, seat, call)
    if table.rules.bidding != "mirror":
        return people.about(seat, "You bid {call}.", "{name} bids {call}.", call=name)
    spades = counted(call.tricks, "spade") if isinstance(call, Bid) else "no spades"
    forms = "You hold {spades}, so you bid {call}.", "{name} holds {spades}, and so bids {call}."
    return people.about(seat, *forms, spades=spades, call=name)


def _deals(dealer: Seat, people: People) -> str:
    return people.about(dealer, "You deal.", "{name} deals.")


def _has(side: Side, amount: str, people: People) -> str:
    if isinstance(side, Seat):
        return people.about(side, "You have {amount}.", "{name} has {amount}.", amount=amount)
    return f"We have {amount}." if people.is_yours(side) else f"They have {amount}."
