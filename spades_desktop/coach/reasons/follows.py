"""Reasons for a card played to a trick that another seat has led."""

from spades_desktop.coach.reasons.situation import Situation
from spades_desktop.coach.reasons.values import CardReason, Purpose
from spades_desktop.engine import Seat, Suit


def follow_reason(play: Situation) -> CardReason | None:
    if not play.goes_ahead:
        return _avoids_a_bag(play) or _stays_behind(play)
    if play.wins_for_sure and play.opponent_holds:
        return _sure_winner(play)
    return _unwanted_winner(play) or _overtake(play) or _try_for_it(play)


def _sure_winner(play: Situation) -> CardReason:
    if play.wants_tricks and play.need == 1:
        return play.reason(Purpose.MAKES_CONTRACT)
    if play.setting_trick:
        if isinstance(play.rival, Seat):
            return play.reason(Purpose.SETS_PLAYER, play.rival)
        return play.reason(Purpose.SETS_TEAM)
    if reason := _unwanted_winner(play):
        return reason
    is_cheapest = play.card == min(play.winners) and len(play.winners) > 1
    return play.reason(Purpose.CHEAPEST_WINNER if is_cheapest else Purpose.WINS, stake=play.stake)


def _unwanted_winner(play: Situation) -> CardReason | None:
    if not play.fears_a_bag or play.can_set:
        return None
    forced = play.winners == play.legal
    return play.reason(Purpose.MUST_SPEND_WINNER if forced else Purpose.SPEND_WINNER)


def _overtake(play: Situation) -> CardReason | None:
    if not play.partner_holds or play.behind:
        return None
    return play.reason(Purpose.MUST_OVERTAKE if play.winners == play.legal else Purpose.TAKE_LEAD)


def _try_for_it(play: Situation) -> CardReason:
    if play.trumps:
        already_trumped = play.best and play.best.suit is Suit.SPADES
        return play.reason(Purpose.OVERTRUMP if already_trumped else Purpose.TRUMP)
    if not play.higher_out:
        return play.reason(Purpose.MASTER, stake=play.stake)
    following = play.me.left
    kind = Purpose.OVER_VOID if play.is_void(following, play.led) else Purpose.RAISE
    return play.reason(kind, following)


def _avoids_a_bag(play: Situation) -> CardReason | None:
    if not play.fears_a_bag or play.setting_trick:
        return None
    if play.winners and play.opponent_holds:
        return play.reason(Purpose.DUCK_BAG)
    if play.lower_out and (not play.is_lowest or play.card.suit is not play.led):
        return play.reason(Purpose.SHED)
    return None


def _stays_behind(play: Situation) -> CardReason | None:
    if play.partner_holds and not play.behind:
        return play.reason(Purpose.PARTNER_WINS)
    if not play.winners:
        return _cannot_win(play)
    kept, partner = min(play.winners), play.partner
    if play.partner_holds:
        return play.reason(Purpose.PARTNER_AHEAD, kept=kept)
    if partner is not None and partner in play.behind and partner not in play.nils:
        return play.reason(Purpose.SECOND_HAND_LOW, partner, kept=kept)
    return play.reason(Purpose.HOLD_UP, kept=kept)


def _cannot_win(play: Situation) -> CardReason | None:
    if play.card.suit is not play.led and not play.suit_mates:
        return play.reason(Purpose.DISCARD_LAST)
    if play.is_lowest:
        return play.reason(Purpose.LOWEST)
    if not play.bags_cost:  # then nobody wants a card to lose with
        return None
    return play.reason(Purpose.KEEP_EXIT, held=sum(mate < play.card for mate in play.suit_mates))
