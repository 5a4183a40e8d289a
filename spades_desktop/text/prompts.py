"""What the table says while a person is choosing a move."""

from typing import NamedTuple

from spades_desktop.engine import HAND_SIZE, Bid, BlindNil, Call, Cause, Nil, View, count_trumps
from spades_desktop.engine.scoring import BIG_CONTRACT, BIG_CONTRACT_POINTS, contract_of
from spades_desktop.play.match import Objection
from spades_desktop.text.cards import card_name, suit_name
from spades_desktop.text.catalogue import Message, _, plural, sentences
from spades_desktop.text.people import People
from spades_desktop.text.refusals import word_refusal
from spades_desktop.text.wording import call_name


class Meaning(NamedTuple):
    """What a bid commits its side to, and whether that is a warning."""

    words: str
    warns: bool = False


def turn(seen: View) -> str:
    return _("Your turn.") if seen.trick.cards else _("Your lead.")


def duty(seen: View) -> str:
    """What the rules ask of the card. Empty if they ask nothing."""
    led = seen.trick.led
    if led is None:
        if seen.rules.low_club_leads and not seen.tricks:
            return _("The {card} starts the hand.", card=card_name(seen.rules.deck.lowest_club))
        return ""
    causes = seen.causes_against_cards
    if Cause.MUST_PLAY_LOW_CLUB in causes:
        return _("Play your lowest club.")
    if causes & {Cause.MUST_BEAT, Cause.MUST_OVERTRUMP}:
        return _("You must beat the {card}.", card=card_name(seen.trick.best))
    if Cause.MUST_TRUMP in causes:
        return _("You have no {suits}, so you must play a spade.", suits=suit_name(led))
    if any(card.suit is led for card in seen.playable):
        return _("Follow {suits}.", suits=suit_name(led))
    return _("You have no {suits}.", suits=suit_name(led))


def objection(objection: Objection, people: People) -> str:
    refusal = objection.refusal
    return sentences(f"{word_refusal(refusal, people)}." if refusal else "", objection.correction)


def blind_nil_terms(seen: View) -> str:
    terms = _(
        "Promise to take no tricks, before you look: +{points} if it holds, −{points} if not.",
        points=seen.rules.blind_nil,
    )
    swap = plural(
        "You then swap {count} card with your partner.",
        "You then swap {count} cards with your partner.",
        seen.rules.exchange,
    )
    return sentences(terms, swap) if seen.rules.exchange else terms


def blind_six_terms(seen: View) -> str:
    terms = _("Promise six tricks as a team, before either of you looks: +120 if you make it.")
    return sentences(terms, _("A miss costs 60.") if seen.rules.missed_contract == "bid" else "")


def why_exchange(seen: View, people: People) -> str:
    partner = people.name(seen.seat.partner)
    own, partners = seen.bids[seen.seat], seen.bids[seen.seat.partner]
    assert own and partners
    if isinstance(own, Bid) or partners == BlindNil():
        why = Message("{name} bid {call}, and needs low cards. You see what you get afterwards.")
        return why(name=partner, call=call_name(partners))
    why = Message("You bid {call}. Give away your riskiest cards; {name} sends as many back.")
    return why(name=partner, call=call_name(own))


def bid_question(seen: View, people: People) -> str:
    rules, partners = seen.rules, seen.partners_call(seen.seat)
    trumps = count_trumps(seen.hand or ())
    if rules.bids_count_trumps and trumps:
        question = plural(
            "You hold {count} spade: bid {count}, or Nil.",
            "You hold {count} spades: bid {count}, or Nil.",
            trumps,
        )
    elif rules.bids_count_trumps:
        question = _("You hold no spades, so you must bid Nil.")
    elif rules.bidding == "suicide" and isinstance(partners, Bid):
        question = _("That leaves you the Nil.")
    elif seen.names_total(seen.seat):
        question = _("How many tricks will you take together?")
    else:
        question = _("How many tricks will you take?")
    if partners is None:
        return question
    bid = _("{name} bid {call}.", name=people.name(seen.seat.partner), call=call_name(partners))
    return sentences(bid, question)


def tricks_bid_so_far(seen: View) -> str:
    tricks = sum(seen.contract(side) or 0 for side in seen.rules.sides)
    if not any(seen.bids):
        return _("You bid first. Pick a chip.")
    return plural("{count} of the 13 is bid so far.", "{count} of the 13 are bid so far.", tricks)


def bid_meaning(seen: View, call: Call, people: People) -> Meaning:
    """What a bid would commit the seat's side to."""
    rules, partners = seen.rules, seen.partners_call(seen.seat)
    name = people.name(seen.seat.partner)
    contract = contract_of(rules, [partners, call] if partners else [call]) or 0
    if rules.bidding == "suicide" and partners is None:
        if isinstance(call, Nil):
            words = Message("No tricks at all, and {name} must bid at least {least}")
        else:
            words = Message("A contract of {contract}, and {name} must bid Nil")
        return Meaning(words(name=name, least=rules.min_bid, contract=contract))
    if not isinstance(call, Bid):
        words = Message("No tricks at all: +{points} if it holds, −{points} if not")
        return Meaning(words(points=rules.nil))
    if rules.partners and partners is None:
        return Meaning(_first_number(call.tricks, name if rules.contract == "total" else None))
    theirs = partners.tricks if isinstance(partners, Bid) else 0
    if seen.names_total(seen.seat) and call.tricks < theirs:
        words = Message("Careful: that is less than {name}’s {theirs} alone")
        return Meaning(words(name=name, theirs=theirs), warns=True)
    own = seen.share(seen.seat, call)
    if limit := rules.overtrick_limit:
        words = (
            Message("A contract of {contract}: take {contract} to {most} tricks")
            if limit > 1
            else Message("A contract of {contract}: take exactly that many")
        )
        return Meaning(words(contract=contract, most=min(contract + limit - 1, HAND_SIZE)))
    if contract > own + theirs:
        words = Message("The contract is raised to the least allowed, {contract}")
    else:
        plain, with_bonus = _contract_messages(partners)
        words = with_bonus if rules.ten_for_200 and contract >= BIG_CONTRACT else plain
    return Meaning(
        words(contract=contract, points=BIG_CONTRACT_POINTS, name=name, theirs=theirs, own=own)
    )


def _contract_messages(partners: Call | None) -> tuple[Message, Message]:
    """How a contract is made up: without the bonus for a big one, and with it."""
    if isinstance(partners, Bid):
        return (
            Message("{contract} in all: {name}’s {theirs} and {own} of yours"),
            Message("{contract} in all, worth {points}: {name}’s {theirs} and {own} of yours"),
        )
    if partners:
        return (
            Message("A contract of {contract}, beside {name}’s nil"),
            Message("A contract of {contract}, worth {points}, beside {name}’s nil"),
        )
    return (
        Message("A contract of {contract}, all your own"),
        Message("A contract of {contract}, worth {points}, all your own"),
    )


def _first_number(tricks: int, names_the_total: str | None) -> str:
    if not names_the_total:
        own = plural("{count} trick of your own", "{count} tricks of your own", tricks)
        return own if tricks else _("No tricks promised, but not a nil")
    if not tricks:
        return _("No tricks promised, but not a nil; {name} names the total", name=names_the_total)
    return plural(
        "{count} trick of your own; {name} names the total",
        "{count} tricks of your own; {name} names the total",
        tricks,
        name=names_the_total,
    )
