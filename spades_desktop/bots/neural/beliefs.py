"""Which of the possible deals are likely, given how the others have bid and played."""

from collections import Counter
from enum import Enum, auto

import numpy as np

from spades_desktop.bots.neural.bid_features import bid_inputs_holding
from spades_desktop.bots.neural.card_features import card_inputs
from spades_desktop.bots.neural.deal_sampler import odds_of_deals, sample_deals
from spades_desktop.bots.neural.masks import Array, mask_of
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.playout import has_a_choice, in_parts
from spades_desktop.bots.neural.positions import (
    action_of,
    at_the_deal,
    at_the_first_lead,
    from_view,
    place_of,
)
from spades_desktop.bots.neural.simulator import Simulator
from spades_desktop.engine import SUITS, BlindSix, Phase, Suit, View, unseen_cards

# People are not the network, so nothing that is possible is ruled out.
_ANY_HOLDER, _ANY_BID, _ANY_CARD = 0.01, 0.03, 0.04
_BID_TEMPERATURE = 7.0

_DRAWS_A_DEAL = 4
_UNLIKELY = 0.7  # of the mean weight


class Reading(Enum):
    """How closely the others' moves are read, once play has begun."""

    QUICK = auto()  # the network's guess at each card's holder, and no more
    BIDS = auto()  # that guess, and how likely a deal makes the bids
    EVERY_CARD = auto()  # that guess, and how likely a deal makes each bid and card so far


def likely_deals(
    network: Network, seen: View, count: int, rng: np.random.Generator, reading: Reading
) -> Array:
    """The cards held, ``[seat, deal]``, in deals drawn by how well they fit the others' moves.

    The network's guess is blunt. The likelihood of the moves is sharp, but takes everyone to play
    like the network and would leave few deals standing, so only its square root counts. More than
    that reads ``hard`` better, and ``medium`` and ``easy`` worse.
    """
    draws = _DRAWS_A_DEAL * count
    if seen.phase is not Phase.PLAY:
        held = sample_deals(seen, draws, rng)
        return _redrawn(held, _fit_to_bids(network, seen, held), count, rng)
    now = from_view(seen)
    guess = _holder_odds(network, seen, now)
    if reading is Reading.QUICK:
        return sample_deals(seen, count, rng, guess)
    held = sample_deals(seen, draws, rng, guess)
    dealt = held | now.played
    weight = np.sqrt(_fit_to_bids(network, seen, dealt))
    if reading is Reading.EVERY_CARD:  # the guess draws on the same cards, so it is halved too
        weight /= np.sqrt(odds_of_deals(seen, held, guess))
        weight = _weighed_by_the_play(network, seen, dealt, weight, rng)
    return _redrawn(held, weight, count, rng)


def _redrawn(held: Array, fit: Array, count: int, rng: np.random.Generator) -> Array:
    """``count`` of the deals, drawn in proportion to their ``fit`` by systematic resampling."""
    points = (np.arange(count) + rng.random()) / count
    cumulative = fit.cumsum()
    return held[:, rng.permutation(np.searchsorted(cumulative, points * cumulative[-1]))]


def _holder_odds(network: Network, seen: View, sim: Simulator) -> Array:
    """The network's guess at who holds each unseen card."""
    inputs = card_inputs(sim, np.arange(1), sim.turn, sim.legal_cards())
    chances = network.softmax(network.holder_logits(inputs.suits, inputs.table))
    out: Counter[Suit] = Counter(card.suit for card in unseen_cards(seen))
    by_suit = [chances[lane, 0, : out[suit]] for lane, suit in enumerate(SUITS)]
    odds: Array = np.concatenate(by_suit).astype(float) + _ANY_HOLDER
    return odds


def _fit_to_bids(network: Network, seen: View, dealt: Array) -> Array:
    sim = at_the_deal([seen], dealt[:, :1])
    sim.live[0] = mask_of(seen.rules.deck.cards, seen.rules.deck)
    sim.looked[:] = True
    exchanged = seen.passing_order if seen.phase is Phase.PLAY else ()
    fit = np.ones(dealt.shape[1])
    for place, seat in enumerate(seen.bidding_order):
        if (call := seen.bids[seat]) is None:
            break
        action = action_of(seen, seat, call)
        tells = seat is not seen.seat and seat not in exchanged and call != BlindSix()
        if tells and sim.legal_bids()[action, 0]:
            hands, hand_of_deal = np.unique(dealt[place], return_inverse=True)
            values = network.bid_values(bid_inputs_holding(sim, hands))
            chances = network.softmax(values / _BID_TEMPERATURE)
            fit *= chances[hand_of_deal, action] + _ANY_BID
        sim.bid(np.array([action]))
    return fit


def _weighed_by_the_play(
    network: Network, seen: View, dealt: Array, weight: Array, rng: np.random.Generator
) -> Array:
    """Each deal's weight, once the others' cards are read from the first lead on."""
    sim = from_view(at_the_first_lead(seen))
    for seat, card in seen.plays:
        place, bit = place_of(seen, seat), np.uint64(mask_of([card], seen.rules.deck))
        if seat is not seen.seat:
            weight = thinned(weight, rng)
            left = np.flatnonzero(weight)
            hands, hand_of_deal = np.unique(dealt[place, left], return_inverse=True)
            player = sim.take(np.zeros(len(hands), np.intp))
            player.held[place] = hands & ~sim.played[place]
            weight[left] *= np.sqrt(_chance_of(network, player, bit)[hand_of_deal] + _ANY_CARD)
        sim.play(np.array([bit]))
    return weight


def thinned(weight: Array, rng: np.random.Generator) -> Array:
    """Saves time by dropping unlikely deals by lot. On average each keeps its weight."""
    least = _UNLIKELY * weight.mean()
    return np.where(weight > least * rng.random(len(weight)), np.maximum(weight, least), 0)


def _chance_of(network: Network, sim: Simulator, card: np.uint64) -> Array:
    """The chance in each hand that the seat on turn plays ``card``, or one that touches it."""
    legal, chance = sim.legal_cards(), np.ones(len(sim))
    choosing = np.flatnonzero(has_a_choice(sim, legal))
    for part in in_parts(legal[choosing]):
        rows = choosing[part]
        inputs = card_inputs(sim, rows, sim.turn[rows], legal[rows])
        slots = inputs.choices.slots_of(np.full(len(rows), card))
        chance[rows] = network.softmax(network.card_logits(inputs))[np.arange(len(rows)), slots]
    return chance
