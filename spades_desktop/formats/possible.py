"""Whether any deal leads to a view that came from outside."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from spades_desktop.engine import (
    HAND_SIZE,
    SEATS,
    Bid,
    Card,
    Deal,
    Hand,
    IllegalMove,
    IllegalRecord,
    Move,
    Pass,
    Phase,
    Play,
    Rules,
    Seat,
    State,
    Suit,
    Totals,
    View,
    apply,
    begin,
    clockwise,
    count_trumps,
    ruled_out,
    trumps_dealt,
    trumps_held,
    unseen_cards,
)
from spades_desktop.engine.game import after_implied_look
from spades_desktop.formats.reading import Unreadable
from spades_desktop.text.catalogue import _

# Part of a seat's hand: its trumps (True) or its other cards (False) if a bid tells how many it
# has, and otherwise the whole hand (None).
_Place = tuple[Seat, bool | None]


class NoSuchDeal(Unreadable):
    def __init__(self) -> None:
        super().__init__(_("the hand and the moves do not fit any deal"))


def is_possible(seen: View) -> bool:
    """Whether some deal leads to the view, given that each of its moves was legal."""
    if seen.hand is None:
        return True
    return _own_cards_fit(seen, seen.hand) and deal_unseen(seen, Random(0)) is not None


def _own_cards_fit(seen: View, hand: Hand) -> bool:
    seat, partner = seen.seat, seen.seat.partner
    must_play = seen.turn is seat and seen.phase is Phase.PLAY
    played = {card: player for player, card in seen.plays}
    own = [*hand, *(card for card, player in played.items() if player is seat)]
    dealt = [card for card in (*own, *seen.passed) if card not in seen.received]
    return (
        len(hand) == seen.cards_held(seat)
        and len({*hand, *played}) == len(hand) + len(seen.plays)
        and all(card not in hand and played.get(card, partner) is partner for card in seen.passed)
        and all(card in own for card in seen.received)
        and trumps_dealt(seen, seat) in (None, count_trumps(dealt))
        and (not must_play or bool(seen.legal))  # it may have to lead the lowest club
    )


def deal_unseen(seen: View, rng: Random) -> dict[Seat, list[Card]] | None:
    """The unseen cards, given at random to seats that may hold them. None if that cannot be."""
    room: dict[_Place, int] = {}
    for seat in clockwise(seen.seat)[1:]:
        cards = HAND_SIZE - sum(player is seat for player, _card in seen.plays)
        if seat is seen.seat.partner and seat in seen.to_pass:
            cards += len(seen.passed)  # they wait beside its own
        if (trumps := trumps_held(seen, seat)) is None:
            room[seat, None] = cards
        else:
            room[seat, True], room[seat, False] = trumps, cards - trumps
    denied = ruled_out(seen)

    def places_for(card: Card) -> frozenset[_Place]:
        return frozenset(
            (seat, for_trumps)
            for seat, for_trumps in room
            if for_trumps in (None, card.suit is Suit.SPADES)
            and card not in denied[seat]
            and (card not in seen.passed or seat is seen.seat.partner)
        )

    placed: dict[_Place, list[Card]] = {place: [] for place in room}

    def find_room(card: Card, tried: set[_Place]) -> bool:
        """Puts the card in a place with room, if need be by moving another card on."""
        places = [place for place in room if place in places_for(card) - tried]
        tried.update(places)
        if spare := [
            place for place in places for _card in range(room[place] - len(placed[place]))
        ]:
            placed[rng.choice(spare)].append(card)
            return True
        for place in places:
            for index, other in enumerate(placed[place]):
                if find_room(other, tried):
                    placed[place][index] = card
                    return True
        return False

    unseen = unseen_cards(seen)
    if min(room.values()) < 0 or not all(
        find_room(c, set()) for c in rng.sample(unseen, len(unseen))
    ):
        return None
    hands: dict[Seat, list[Card]] = {seat: [] for seat, _trumps in room}
    for (seat, _trumps), given in placed.items():
        hands[seat] += given
    return hands


def replay_without_a_deal(
    rules: Rules,
    dealer: Seat,
    totals: Totals,
    hand_number: int,
    viewer: Seat,
    hand: Hand,
    moves: Sequence[tuple[Seat, Move]],
    leader: Seat | None = None,
) -> State:
    """Replays moves without knowing the deal: each seat is lent the cards that its move needs.

    The viewer has ``hand`` left. Where the lowest club leads, it is lent to whoever played first,
    or else to ``leader``.
    """
    deck, players = rules.deck, (seat for seat, move in moves if isinstance(move, Play))
    first = next(players, viewer if leader is None else leader)
    lent = _with(((),) * len(SEATS), first, (deck.lowest_club,))
    state = begin(rules, dealer, lent, totals, hand_number)[0]
    for index, (seat, move) in enumerate(moves):
        held: Hand = ()
        if isinstance(move, Bid) and state.rules.bids_count_trumps:
            held = deck.cards[: min(move.tricks, HAND_SIZE)]  # a deck begins with its trumps
        elif isinstance(move, Pass):
            move = move if move.cards else Pass(deck.cards[: state.cards_to_pass(seat)])
            held = move.cards
        elif isinstance(move, Play):
            held = tuple(m.card for s, m in moves[index:] if s is seat and isinstance(m, Play))
            held += hand if seat is viewer else ()
        hands = (held,) * len(SEATS) if isinstance(move, Play) else _with(lent, seat, held)
        try:
            state = replace(state, hands=hands)
            state = apply(after_implied_look(state, seat, move), seat, move)[0]
        except IllegalMove as error:
            raise IllegalRecord(
                error.refusal, state.hand_number, (index + 1, *moves[index])
            ) from None
    return state


def _with(hands: Deal, seat: Seat, cards: Hand) -> Deal:
    return tuple(hands[other] + cards if other is seat else hands[other] for other in SEATS)
