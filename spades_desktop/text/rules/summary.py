"""What sets some rules apart, in short lines."""

from collections.abc import Iterator

from spades_desktop.engine import RULES_250, RULES_500, Deck, Rules
from spades_desktop.play.house_rules import matters
from spades_desktop.text.wording import counted, figure

_DECKS = {
    Deck.JOKERS: "Jokers are the top trumps",
    Deck.JOKERS_DEUCE: "Jokers and the two of spades are the top trumps",
    Deck.JOKERS_DEUCES: "Jokers and deuces are the top trumps",
}
_BIDDING = {
    "suicide": "One partner must bid Nil",
    "whiz": "Bid your number of spades, or Nil",
    "mirror": "Your bid is your number of spades",
}
_MISSES = {"short": "A miss costs 10 for each trick short", "zero": "A miss costs nothing"}


def highlights(rules: Rules) -> list[str]:
    """Every rule that counts but ``win_at``, unless it is as in both 250 and 500."""
    return [*_bids(rules), *_nils(rules), *_play(rules), *_scoring(rules), *_ending(rules)]


def summary(rules: Rules) -> str:
    goal = "No goal" if rules.win_at is None else f"To {counted(rules.win_at, 'point')}"
    lines = [goal, *highlights(rules)]
    return " ".join(f"{line}." for line in lines)


def _bids(rules: Rules) -> Iterator[str]:
    if not rules.partners:
        yield "Everyone plays alone"
    if rules.bidding in _BIDDING:
        yield _BIDDING[rules.bidding]
    if rules.contract == "total":
        yield "Second bidder names the team total"
    elif matters(rules, "contract"):
        yield "Partners’ bids are added together"
    usual = RULES_250 if rules.contract == "total" else RULES_500
    if matters(rules, "min_bid") and rules.min_bid != usual.min_bid:
        yield f"The lowest bid is {rules.min_bid}"
    if rules.min_contract and rules.partners:
        yield f"A team bids at least {rules.min_contract}"
    elif rules.min_contract:
        yield f"A lower bid is raised to {rules.min_contract}"
    if rules.first_hand_bids_itself:
        yield "The first hand bids itself"


def _nils(rules: Rules) -> Iterator[str]:
    yield _nil_prices(rules)
    if matters(rules, "nil_exchange") and rules.nil_exchange:
        yield f"Nil swaps {counted(rules.nil_exchange, 'card')}"
    if matters(rules, "exchange") and rules.exchange:
        yield f"Blind Nil swaps {counted(rules.exchange, 'card')}"
    if matters(rules, "blind_nils_per_team") and rules.blind_nils_per_team == 1:
        yield "One Blind Nil a team"
    if matters(rules, "nil_tricks_count") and not rules.nil_tricks_count:
        yield "A nil’s tricks are all bags"


def _nil_prices(rules: Rules) -> str:
    nil, blind, behind = rules.nil, rules.blind_nil, rules.blind_nil_behind
    if blind is None:
        return "No Nil or Blind Nil" if nil is None else f"Nil {nil}; no Blind Nil"
    if nil is None and behind is None:
        return f"No Nil; Blind Nil {blind}, any time"
    if nil is None:
        return f"No Nil; Blind Nil {blind}, when {behind} behind"
    if behind is None:
        return f"Nil {nil}; Blind Nil {blind}, any time"
    return f"Nil {nil}; Blind Nil {blind}, when {behind} behind"


def _play(rules: Rules) -> Iterator[str]:
    if rules.deck in _DECKS:
        yield _DECKS[rules.deck]
    if rules.first_lead == "low-club":
        yield "The lowest club leads"
    if rules.first_trick_spades:
        yield "You may trump the first trick"
    else:
        yield "No spades on the first trick"
    if not rules.must_break_spades:
        yield "Spades need not be broken"


def _scoring(rules: Rules) -> Iterator[str]:
    if rules.ten_for_200:
        yield "Ten for 200"
    if rules.missed_contract in _MISSES:
        yield _MISSES[rules.missed_contract]
    if rules.bag_points < 0:
        yield f"Each bag costs {-rules.bag_points}"
    elif rules.bag_points == 0:
        yield "Bags score nothing"
    if rules.bag_limit is None:
        yield "No bag limit"
    elif (rules.bag_limit, rules.bag_penalty) != (RULES_500.bag_limit, RULES_500.bag_penalty):
        yield f"A penalty of {rules.bag_penalty} at {counted(rules.bag_limit, 'bag')}"


def _ending(rules: Rules) -> Iterator[str]:
    if rules.lose_at is not None and rules.partners:
        yield f"Falling to {figure(rules.lose_at)} loses"
    elif rules.lose_at is not None:
        yield f"A fall to {figure(rules.lose_at)} ends the game"
    if rules.hand_limit is not None:
        yield f"At most {counted(rules.hand_limit, 'hand')}"
