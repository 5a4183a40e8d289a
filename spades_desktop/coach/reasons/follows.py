"""Reasons for a card played to a trick that another seat has led."""

from spades_desktop.coach.reasons.leads import what_a_trick_does
from spades_desktop.coach.reasons.situation import Situation
from spades_desktop.engine import Suit
from spades_desktop.text.cards import Reason, card_name, singular, spelt


def follow_reason(play: Situation) -> Reason | None:
    if not play.goes_ahead:
        return _stays_behind(play)
    if play.wins_for_sure and play.opponent_holds:
        return _sure_winner(play)
    return _unwanted_winner(play) or _overtake(play) or _try_for_it(play)


def _is_cheapest(play: Situation) -> bool:
    return play.card == min(play.winners) and len(play.winners) > 1


def _sure_winner(play: Situation) -> Reason:
    name = play.name
    if play.wants_tricks and play.need == 1:
        return Reason("makes_contract", f"The {name} takes the trick that makes your contract.")
    if play.setting_trick:
        text = f"The opponents need every trick that is left, so the {name} sets them."
        return Reason("sets", text)
    if reason := _unwanted_winner(play):
        return reason
    stake = what_a_trick_does(play)
    if _is_cheapest(play):
        return Reason("cheapest_winner", f"The {name} is your lowest card that wins{stake}.")
    return Reason("wins", f"The {name} is sure to take this trick from {play.top}{stake}.")


def _unwanted_winner(play: Situation) -> Reason | None:
    if not play.would_be_bag or play.can_set:
        return None
    text = f"Playing the {play.name} now means that it cannot take a bag later."
    return _cannot_duck(play, f"use up the {play.name} now") or Reason("spend_winner", text)


def _overtake(play: Situation) -> Reason | None:
    if play.holder is not play.partner or play.behind:
        return None
    text = f"The trick is your side's either way, and the {play.name} gives you the next lead."
    return _cannot_duck(play, f"the {play.name} takes the trick") or Reason("take_lead", text)


def _cannot_duck(play: Situation, upshot: str) -> Reason | None:
    text = f"Every card that you can play beats {play.top}, so {upshot}."
    return Reason("cannot_duck", text) if play.winners == play.legal else None


def _try_for_it(play: Situation) -> Reason:
    name, stake = play.name, what_a_trick_does(play)
    if play.trumps:
        verb = "overtrumps" if play.best and play.best.suit is Suit.SPADES else "trumps"
        text = f"With no {play.led.plural} left you can use the {name}, which {verb} {play.top}."
        return Reason("trump", text)
    if not play.higher_out:
        return Reason("master", f"No {singular(play.led)} still out can beat the {name}{stake}.")
    following = play.me.left.title
    if play.is_void(play.me.left, play.led):
        text = (
            f"The {name} beats {play.top}, and {following} has no {play.led.plural} to go over it."
        )
        return Reason("over_void", text)
    text = f"The {name} beats {play.top}, so {following} must spend more to take the trick."
    return Reason("raise", text)


def _stays_behind(play: Situation) -> Reason | None:
    name = play.name
    if play.would_be_bag and not play.setting_trick:
        if play.winners and play.opponent_holds:
            return Reason("duck_bag", f"This trick would be a bag, so the {name} lets it go.")
        if play.lower_out and (not play.is_lowest or play.card.suit is not play.led):
            text = f"Any more tricks of yours are bags, so shed the {name} while it cannot win."
            return Reason("shed", text)
    if play.holder is play.partner:
        if not play.behind:
            return Reason("partner_wins", f"{play.top} wins the trick, so just let the {name} go.")
        if play.winners:
            kept = card_name(min(play.winners), play.led)
            text = f"{play.top} is ahead, so the {name} leaves it there and saves your {kept}."
            return Reason("partner_ahead", text)
    if not play.winners:
        return _cannot_win(play)
    kept = card_name(min(play.winners), play.led)
    if play.partner in play.behind and play.partner not in play.nils:
        text = f"{play.partner.title} has yet to play, so the {name} saves your {kept} for later."
        return Reason("second_hand_low", text)
    return Reason("hold_up", f"The {name} lets {play.top} stand, and saves your {kept} for later.")


def _cannot_win(play: Situation) -> Reason:
    name, suit, start = play.name, singular(play.card.suit), f"You cannot beat {play.top}, so"
    if play.card.suit is not play.led and not play.suit_mates:
        return Reason("discard_last", f"{start} be rid of the {name}, your last {suit}.")
    if play.is_lowest:
        return Reason("lowest", f"{start} give up the {name}, your lowest {suit}.")
    lower = spelt(sum(mate < play.card for mate in play.suit_mates), f"lower {suit}")
    return Reason(
        "keep_exit", f"{start} shed the {name} and keep {lower} for losing a later trick."
    )
