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
    ceilings,
    trumps_held,
    unseen_cards,
    voids,
)
from spades_desktop.engine import events as happened
from spades_desktop.text.cards import card_name, one_of, rank_name, suit_name, the_cards
from spades_desktop.text.catalogue import (
    Message,
    _,
    listed,
    none_of,
    number,
    plural,
    sentences,
    with_commas,
)
from spades_desktop.text.people import BySide, People
from spades_desktop.text.wording import aloud, bags_text, call_name, part_of, tricks_text

NO_BIDS = Message("Nobody bids in this hand: each trick scores 10.")


def describe(event: happened.Event, after: View, people: People) -> str:
    """The sentence that narrates an event, given the view that it led to."""
    about = people.about
    match event:
        case happened.Dealt(dealer, hand):
            no_bids = NO_BIDS() if after.bids_itself else ""
            return sentences(_("Hand {number}.", number=hand), _deals(dealer, people), no_bids)
        case happened.Revealed():
            return read_hand(after)
        case happened.BidMade(seat, call):
            return _announce_bid(after, seat, call, people)
        case happened.Passed(seat, cards):
            unseen = plural("{count} card", "{count} cards", after.cards_to_pass(seat))
            passed = the_cards(cards) if cards else unseen
            return about(seat, "You pass {cards}.", "{name} passes {cards}.", cards=passed)
        case happened.Received(_, cards) if cards:
            return read_received(after, people)
        case happened.Played(seat, card):
            name = card_name(card)
            return about(seat, "You play the {card}.", "{name} plays the {card}.", card=name)
        case happened.TrickWon(seat):
            return about(seat, "You take the trick.", "{name} takes the trick.")
        case happened.HandScored():
            return sentences(_("The hand is over."), read_score(after, people))
        case happened.GameWon(side):
            wins = BySide("You win the game.", "They win the game.", "{name} wins the game.")
            return wins.of(side, people)
    return ""


def read_hand(seen: View) -> str:
    if seen.hand is None:
        return _("Your cards are face down.")
    if not seen.hand:
        return _("You have no cards left.")
    return _("You hold: {cards}", cards=by_suit(seen.hand))


def read_received(seen: View, people: People) -> str:
    partner = people.name(seen.seat.partner)
    return _("{name} passed you {cards}.", name=partner, cards=the_cards(seen.received))


def read_trick(seen: Table, people: People) -> str:
    if seen.trick.cards:
        winning = _("The {card} is winning.", card=card_name(seen.trick.best))
        return sentences(read_plays(seen.trick, people), winning)
    if seen.tricks:
        trick = seen.tricks[-1]
        taken = people.about(trick.winner, "You took it.", "{name} took it.")
        last = _("Last trick: {cards}", cards=read_plays(trick, people))
        return sentences(_("No card is led yet."), last, taken)
    return _("No card has been played.")


def read_bids(seen: Table, people: People) -> str:
    calls = {
        seat: spoken_call(seen, seat, call)
        for seat in seen.bidding_order
        if (call := seen.bids[seat]) is not None
    }
    if seen.phase is Phase.BIDDING:
        lines = [has_bid(seat, call, people) for seat, call in calls.items()]
        return sentences(*(lines or [_("Nobody has bid.")]), _deals(seen.dealer, people))
    forms = (
        Message("You bid {call}, with {count} trick.", "You bid {call}, with {count} tricks."),
        Message(
            "{name} bid {call}, with {count} trick.", "{name} bid {call}, with {count} tricks."
        ),
    )
    lines = [people.about(s, *forms, call=call, count=seen.taken[s]) for s, call in calls.items()]
    if seen.bids_itself:
        lines.append(NO_BIDS())
    for side in people.sides(seen.rules):
        tricks, contract = seen.contract_tricks(side), seen.contract(side)
        if seen.bids_itself:
            lines.append(_has(side, tricks_text(tricks), people))
        elif contract is not None and isinstance(side, Team):
            lines.append(_has(side, part_of(tricks, contract), people))
    broken = _("Spades are broken.") if seen.spades_broken else _("Spades are not broken.")
    return sentences(*lines, broken)


def has_bid(seat: Seat, call: str, people: People) -> str:
    yours = Message("You bid {call}.", context="earlier")
    return people.about(seat, yours, "{name} bid {call}.", call=call)


def read_score(seen: Table, people: People) -> str:
    totals = result.totals if (result := seen.result) else seen.totals
    lines = []
    for side in people.sides(seen.rules):
        score, bags = totals[side].score, totals[side].bags
        points = plural("{count} point", "{count} points", abs(score), count=aloud(number(score)))
        lines.append(_has(side, listed([points, bags_text(bags)]), people))
    return sentences(*lines)


def read_position(seen: View, people: People) -> str:
    parts = [read_score(seen, people), read_bids(seen, people), read_hand(seen)]
    return " ".join([*parts, read_trick(seen, people)] if seen.trick.cards else parts)


def read_unseen(seen: View, people: People) -> str:
    out = unseen_cards(seen)
    lines = [_("Still out: {cards}", cards=by_suit(out)) if out else _("Still out: nothing.")]
    for seat, lacking in zip(SEATS, voids(seen), strict=True):
        if seat is seen.seat:
            continue
        name = people.name(seat)
        if lacking:
            suits = none_of(suit_name(suit) for suit in SUITS if suit in lacking)
            lines.append(_("{name} has no {suits}.", name=name, suits=suits))
        for suit in SUITS:
            if highest := ceilings(seen, suit).get(seat):
                lines.append(nothing_above(name, highest))
        if trumps := trumps_held(seen, seat):
            holds = Message("{name} holds {count} spade.", "{name} holds {count} spades.")
            lines.append(holds(name=name, count=trumps))
    return sentences(*lines)


def nothing_above(name: str, highest: Card) -> str:
    suit, rank = one_of(highest.suit), rank_name(highest)
    return _("{name} has no {suit} above the {rank}.", name=name, suit=suit, rank=rank)


def read_plays(trick: Trick, people: People) -> str:
    return " ".join(
        _("{name}, {card}.", name=people.who(seat), card=card_name(card))
        for seat, card in trick.plays
    )


def by_suit(cards: tuple[Card, ...]) -> str:
    suits = {suit: [card for card in cards if card.suit is suit] for suit in SUITS}
    return " ".join(
        _("{Suit}: {cards}.", suit=suit_name(suit), cards=with_commas(map(rank_name, held)))
        for suit, held in suits.items()
        if held
    )


def spoken_call(table: Table, seat: Seat, call: Call) -> str:
    if isinstance(call, Bid) and table.names_total(seat):
        return _("{tricks} for the team", tricks=call.tricks)
    return call_name(call)


def _announce_bid(table: Table, seat: Seat, call: Call, people: People) -> str:
    name = spoken_call(table, seat, call)
    if table.rules.bidding != "mirror":
        return people.about(seat, "You bid {call}.", "{name} bids {call}.", call=name)
    if not isinstance(call, Bid):
        return people.about(
            seat,
            "You hold no spades, so you bid {call}.",
            "{name} holds no spades, and so bids {call}.",
            call=name,
        )
    yours = Message(
        "You hold {count} spade, so you bid {call}.", "You hold {count} spades, so you bid {call}."
    )
    theirs = Message(
        "{name} holds {count} spade, and so bids {call}.",
        "{name} holds {count} spades, and so bids {call}.",
    )
    return people.about(seat, yours, theirs, count=call.tricks, call=name)


def _deals(dealer: Seat, people: People) -> str:
    return people.about(dealer, "You deal.", "{name} deals.")


def _has(side: Side, amount: str, people: People) -> str:
    if isinstance(side, Seat):
        return people.about(side, "You have {amount}.", "{name} has {amount}.", amount=amount)
    if people.is_yours(side):
        return _("We have {amount}.", amount=amount)
    return _("They have {amount}.", amount=amount)
