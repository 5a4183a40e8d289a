"""The moves that a person is not asked for."""

from spades_desktop.bots.heuristic.stakes import stakes_of
from spades_desktop.engine import BlindSix, Phase, View
from spades_desktop.storage import BlindNilQuestion, Settings
from spades_desktop.storage.settings import FAR_BEHIND, PartnerBlind

_NEARLY_LOST = 0.2  # the chance of winning


def offers_blind_nil(seen: View, settings: Settings) -> bool:
    """Whether a person is offered Blind Nil. If not, the cards are turned up at once."""
    if settings.blind_nil is BlindNilQuestion.WHEN_BEHIND:
        return _is_far_behind(seen)
    return settings.blind_nil is not BlindNilQuestion.NEVER


def turns_up_unasked(seen: View, settings: Settings) -> bool:
    """Whether a quiet offer of Blind Nil lapses. It stays under narration, or when far behind."""
    return not (settings.narration or _is_far_behind(seen))


def _is_far_behind(seen: View) -> bool:
    return seen.points_behind(seen.rules.side_of(seen.seat)) >= FAR_BEHIND


def partner_may_bid_blind(seen: View, settings: Settings) -> bool:
    """Whether a person's computer partner may bid blind. If not, it looks at its cards."""
    if settings.partner_blind is PartnerBlind.WHEN_NEARLY_LOST:
        return stakes_of(seen).chance_before_the_hand() < _NEARLY_LOST
    return settings.partner_blind is PartnerBlind.FREELY


def plays_itself(seen: View, *, forced_cards: bool) -> bool:
    """Whether the seat's only legal move is made without asking.

    A Mirror bid and a partner's answer to Blind Six always are, and a card with ``forced_cards``.
    """
    if seen.phase is Phase.BIDDING:
        return seen.rules.bidding == "mirror" or seen.legal == (BlindSix(),)
    return forced_cards and seen.phase is Phase.PLAY and len(seen.legal) == 1
