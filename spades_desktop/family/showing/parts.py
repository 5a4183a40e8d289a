"""The parts that the table and the sheet share: cards, tricks, scores and the menu."""

from collections.abc import Sequence

from spades_desktop import engine
from spades_desktop.engine import ACE, HandResult, Phase, Side, Table, Trick
from spades_desktop.family.screens import Card, Menu, Played, Score
from spades_desktop.family.showing.roster import Roster
from spades_desktop.text.catalogue import _
from spades_desktop.text.rules import highlights
from spades_desktop.text.signs import bids_so_far
from spades_desktop.text.wording import bags_text, figure, part_of, points_text


def face_of(card: engine.Card) -> str:
    """The card's symbol in the deck's SVG. A deuce that is a top trump has its own."""
    return f"{card.code}-trump" if card.rank > ACE else card.code


def card_shown(card: engine.Card, refusal: str = "", *, received: bool = False) -> Card:
    return Card(card.code, face_of(card), card.suit, refusal, received)


def trick_shown(trick: Trick, roster: Roster) -> list[Played]:
    tag = _("Wins") if len(trick.cards) == len(engine.SEATS) else _("Winning")
    shown = []
    for seat, card in trick.plays:
        winning = tag if trick.cards[1:] and card == trick.best else ""
        tone, who = roster.tone(roster.rules.side_of(seat)), roster.people.who(seat)
        shown.append(Played(roster.place(seat), card_shown(card), tone, winning, who))
    return shown


def score_of(table: Table, side: Side, roster: Roster, result: HandResult | None = None) -> Score:
    """The side's score before this hand, or with the hand's ``result`` after it."""
    total = (result or table).totals[side]
    taken, contract = table.contract_tricks(side), table.contract(side)
    if table.phase is Phase.BIDDING:
        so_far = bids_so_far(table, side)
        spoken = _("Bid {tricks}", tricks=so_far)
        has_a_nil = any(map(table.bid_nil, side.seats))
        tricks = so_far if has_a_nil else spoken  # the word for nil leaves no room for another
    elif contract is None:
        tricks = spoken = str(taken)
    else:
        tricks, spoken = f"{taken}/{contract}", part_of(taken, contract)
    name, bags = roster.people.side_name(side), bags_text(total.bags)
    spoken = ". ".join([name, points_text(total.score), bags, spoken])
    return Score(name, roster.tone(side), figure(total.score), tricks, bags, spoken)


def menu(table: Table, results: Sequence[HandResult], roster: Roster) -> Menu:
    scores = [[_("Hand", context="column"), *map(roster.people.side_name, roster.sides)]]
    for number, result in enumerate(results, start=1):
        scores.append([str(number), *(figure(result.totals[side].score) for side in roster.sides)])
    last_trick = trick_shown(table.tricks[-1], roster) if table.tricks else []
    return Menu(last_trick, scores, highlights(table.rules))
