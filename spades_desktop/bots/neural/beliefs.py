"""Which of the possible deals are likely, given how the others have bid and played."""

from collections import Counter

import numpy as np

from spades_desktop.bots.neural.bid_features import bid_inputs_holding
from spades_desktop.bots.neural.card_features import card_inputs
from spades_desktop.bots.neural.deal_sampler import sample_deals
from spades_desktop.bots.neural.masks import Array, mask_of
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.positions import (
    action_of,
    at_the_deal,
    from_view,
    place_of,
    tricks_ago,
)
from spades_desktop.bots.neural.simulator import Simulator
from spades_desktop.engine import SUITS, Phase, Suit, View, unseen_cards

# People are not the network, so nothing that is possible is ruled out.
_ANY_HOLDER, _ANY_BID, _ANY_CARD = 0.01, 0.03, 0.12
_BID_TEMPERATURE = 10.0

_FEW_TRICKS_LEFT = 5
_TRICKS_RECALLED = 3
_DRAWS_A_DEAL, _DRAWS_A_GUESSED_DEAL = 4, 2


def likely_deals(network: Network, seen: View, count: int, rng: np.random.Generator) -> Array:
    """The cards held, ``[seat, deal]``, in deals drawn by how well they fit the others' moves."""
    now, playing = from_view(seen), seen.phase is Phase.PLAY
    if playing and seen.tricks_left > _FEW_TRICKS_LEFT:
        return _guessed_deals(network, seen, now, count, rng)
    held = sample_deals(seen, _DRAWS_A_DEAL * count, rng)
    fit = _fit_to_bids(network, seen, held | now.played)
    if playing:  # with few cards left the same hands keep coming up, and can be judged in full
        fit *= _fit_to_play(network, seen, held, now.played)
    return _redrawn(held, fit, count, rng)


def _guessed_deals(
    network: Network, seen: View, now: Simulator, count: int, rng: np.random.Generator
) -> Array:
    """A guess at each card's holder leaves a hand's total strength too much to chance, so that
    contracts fail too often. The guess has heard the bids, though, so here they count by half.
    """
    held = sample_deals(seen, _DRAWS_A_GUESSED_DEAL * count, rng, _holder_odds(network, seen, now))
    dealt, nils = held | now.played, now.nil[:, 0]
    dealt[nils] = dealt[nils, :1]  # a nil is told card by card: let it weigh all deals alike
    return _redrawn(held, np.sqrt(_fit_to_bids(network, seen, dealt)), count, rng)


def _redrawn(held: Array, fit: Array, count: int, rng: np.random.Generator) -> Array:
    """Systematic resampling, in random order."""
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
    dealt[place_of(seen, seen.seat)] = mask_of(seen.rules.deck.cards, seen.rules.deck)
    sim = at_the_deal([seen], dealt[:, :1])
    sim.looked[:] = True
    exchanged = seen.passing_order if seen.phase is Phase.PLAY else ()
    fit = np.ones(dealt.shape[1])
    for place, seat in enumerate(seen.bidding_order):
        if (call := seen.bids[seat]) is None:
            break
        action = action_of(seen, seat, call)
        if seat is not seen.seat and seat not in exchanged and sim.legal_bids()[action, 0]:
            hands, hand_of_deal = np.unique(dealt[place], return_inverse=True)
            values = network.bid_values(bid_inputs_holding(sim, hands))
            chances = network.softmax(values / _BID_TEMPERATURE)
            fit *= chances[hand_of_deal, action] + _ANY_BID
        sim.bid(np.array([action]))
    return fit


def _fit_to_play(network: Network, seen: View, held: Array, played_by_now: Array) -> Array:
    """How likely the network finds the others' cards in the last few tricks."""
    first = max(len(seen.tricks) - _TRICKS_RECALLED, 0)
    sim = from_view(tricks_ago(seen, first))
    fit = np.ones(held.shape[1])
    for trick in (*seen.tricks[first:], seen.trick):
        for seat, card in trick.plays:
            place, bit = place_of(seen, seat), np.uint64(mask_of([card], seen.rules.deck))
            if seat is not seen.seat:
                hands, hand_of_deal = np.unique(held[place], return_inverse=True)
                player = sim.take(np.zeros(len(hands), np.intp))
                player.held[place] = hands | played_by_now[place] & ~sim.played[place]
                rows = np.arange(len(hands))
                inputs = card_inputs(player, rows, player.turn, player.legal_cards())
                slots = inputs.choices.slots_of(np.full(len(hands), bit))
                chances = network.softmax(network.card_logits(inputs))
                fit *= chances[rows, slots][hand_of_deal] + _ANY_CARD
            sim.play(np.array([bit]))
    return fit
