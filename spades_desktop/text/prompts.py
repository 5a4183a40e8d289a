"""What the table says while a person is choosing a move."""

from typing import NamedTuple

from spades_desktop.engine import Bid, BlindNil, Call, Nil, View, count_trumps
from spades_desktop.engine.scoring import BIG_CONTRACT, BIG_CONTRACT_POINTS, contract_of
from spades_desktop.play.match import Objection
from spades_desktop.text.cards import card_name
from spades_desktop.text.people import People
from spades_desktop.text.refusals import word_refusal
from spades_desktop.text.wording import call_name, counted


class Meaning(NamedTuple):
    words: str
    warns: bool = False


def turn(seen: View) -> str:
    return "Your turn." if seen.trick.cards else "Your lead."


def duty(seen: View) -> str:
    """What the rules ask of the card. Empty if they ask nothing."""
    led = seen.trick.led
    if led is None:
        if seen.rules.first_lead == "low-club" and not seen.tricks:
            return f"The {card_name(seen.rules.deck.lowest_club)} starts the hand."
        return ""
    follows = any(card.suit is led for card in seen.playable)
    return f"Follow {led.plural}." if follows else f"You have no {led.plural}."


def objection(objection: Objection, people: People) -> str:
    if objection.refusal is None:
        return objection.correction
    return f"{word_refusal(objection.refusal, people)}. {objection.correction}".strip()


def blind_nil_terms(seen: View) -> str:
    stake, swapped = seen.rules.blind_nil, seen.rules.exchange
    terms = f"Promise to take no tricks, before you look: +{stake} if it holds, −{stake} if not."
    if swapped:
        return f"{terms} You then swap {counted(swapped, 'card')} with your partner."
    return terms


def why_exchange(seen: View, people: People) -> str:
    partner = people.name(seen.seat.partner)
    own, partners = seen.bids[seen.seat], seen.bids[seen.seat.partner]
    assert own and partners
    if isinstance(own, Bid) or partners == BlindNil():
        return (
            f"{partner} bid {call_name(partners)}, and needs low cards. "
            "You see what you get afterwards."
        )
    return f"You bid {call_name(own)}. Give away your riskiest cards; {partner} sends as many back."


def bid_question(seen: View, people: People) -> str:
    rules, partners = seen.rules, seen.partners_call(seen.seat)
    trumps = count_trumps(seen.hand or ())
    if rules.bids_count_trumps and trumps:
        question = f"You hold {counted(trumps, 'spade')}: bid {trumps}, or Nil."
    elif rules.bids_count_trumps:
        question = "You hold no spades, so you must bid Nil."
    elif rules.bidding == "suicide" and isinstance(partners, Bid):
        question = "That leaves you the Nil."
    elif seen.names_total(seen.seat):
        question = "How many tricks will you take together?"
    else:
        question = "How many tricks will you take?"
    if partners is None:
        return question
    return f"{people.name(seen.seat.partner)} bid {call_name(partners)}. {question}"


def bid_meaning(seen: View, call: Call, people: People) -> Meaning:
    """What a bid would commit the seat's side to."""
    rules, partners = seen.rules, seen.partners_call(seen.seat)
    partner = people.name(seen.seat.partner)
    if rules.bidding == "suicide" and partners is None:
        if isinstance(call, Nil):
            return Meaning(f"No tricks at all, and {partner} must bid at least {rules.min_bid}")
        return Meaning(f"A contract of {contract_of(rules, [call])}, and {partner} must bid Nil")
    if not isinstance(call, Bid):
        return Meaning(f"No tricks at all: +{rules.nil} if it holds, −{rules.nil} if not")
    if rules.partners and partners is None:
        return Meaning(_first_number(call.tricks, partner if rules.contract == "total" else None))
    theirs = partners.tricks if isinstance(partners, Bid) else 0
    if seen.names_total(seen.seat) and call.tricks < theirs:
        return Meaning(f"Careful: that is less than {partner}’s {theirs} alone", warns=True)
    contract = contract_of(rules, [partners, call] if partners else [call]) or 0
    own = seen.share(seen.seat, call)
    if contract > own + theirs:
        return Meaning(f"The contract is raised to the least allowed, {contract}")
    bonus = rules.ten_for_200 and contract >= BIG_CONTRACT
    worth = f", worth {BIG_CONTRACT_POINTS}" if bonus else ""
    if isinstance(partners, Bid):
        return Meaning(f"{contract} in all{worth}: {partner}’s {theirs} and {own} of yours")
    if partners:
        return Meaning(f"A contract of {contract}{worth}, beside {partner}’s nil")
    return Meaning(f"A contract of {contract}{worth}, all your own")


def _first_number(tricks: int, names_the_total: str | None) -> str:
    own = (
        f"{counted(tricks, 'trick')} of your own" if tricks else "No tricks promised, but not a nil"
    )
    return f"{own}; {names_the_total} names the total" if names_the_total else own
