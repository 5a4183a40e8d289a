"""What sets some rules apart, in short lines."""

from collections.abc import Iterator

from spades_desktop.engine import RULES_250, RULES_500, Deck, Rules
from spades_desktop.play.house_rules import matters
from spades_desktop.text.catalogue import Message, _, plural, sentences
from spades_desktop.text.wording import bags_text, figure, hands_text, points_text

_DECKS = {
    Deck.JOKERS: Message("Jokers are the top trumps"),
    Deck.JOKERS_DEUCE: Message("Jokers and the two of spades are the top trumps"),
    Deck.JOKERS_DEUCES: Message("Jokers and deuces are the top trumps"),
}
_BIDDING = {
    "suicide": Message("One partner must bid Nil"),
    "whiz": Message("Bid your number of spades, or Nil"),
    "mirror": Message("Your bid is your number of spades"),
}
_FIRST_LEADS = {
    "low-club": Message("The lowest club leads"),
    "all-low-clubs": Message("Everyone opens with their lowest club"),
}
_DUTIES = {
    "always-trump": Message("Win the trick if you can, and always trump"),
    "trump-to-win": Message("Win the trick if you can"),
}
_MISSES = {
    "short": Message("A miss costs 10 for each trick short"),
    "zero": Message("A miss costs nothing"),
}


def highlights(rules: Rules) -> list[str]:
    """Every rule that counts but the game's length, unless it is as in both 250 and 500."""
    return [*_bids(rules), *_nils(rules), *_play(rules), *_scoring(rules), *_ending(rules)]


def length(rules: Rules) -> str:
    """``To 500 points`` or, with no goal, ``13 hands``."""
    if rules.win_at is None:
        return hands_text(rules.hand_limit or 0)
    return _("To {points}", points=points_text(rules.win_at))


def summary(rules: Rules) -> str:
    return sentences(*(_("{line}.", line=line) for line in (length(rules), *highlights(rules))))


def _bids(rules: Rules) -> Iterator[str]:
    if not rules.partners:
        yield _("Everyone plays alone")
    if rules.bidding in _BIDDING:
        yield _BIDDING[rules.bidding]()
    if rules.contract == "total":
        yield _("Second bidder names the team total")
    elif matters(rules, "contract"):
        yield _("Partners’ bids are added together")
    usual = RULES_250 if rules.contract == "total" else RULES_500
    if matters(rules, "min_bid") and rules.min_bid != usual.min_bid:
        yield _("The lowest bid is {bid}", bid=rules.min_bid)
    if rules.min_contract and rules.partners:
        yield _("A team bids at least {board}", board=rules.min_contract)
    elif rules.min_contract:
        yield _("A lower bid is raised to {board}", board=rules.min_contract)
    if rules.blind_six:
        yield _("Blind Six, when {gap} behind", gap=rules.blind_six)
    elif rules.blind_six is not None:
        yield _("Blind Six, unless in the lead")
    if rules.first_hand_bids_itself:
        yield _("The first hand bids itself")


def _nils(rules: Rules) -> Iterator[str]:
    yield _nil_prices(rules)
    if matters(rules, "nil_exchange") and rules.nil_exchange:
        yield plural("Nil swaps {count} card", "Nil swaps {count} cards", rules.nil_exchange)
    if matters(rules, "exchange") and rules.exchange:
        yield plural(
            "Blind Nil swaps {count} card", "Blind Nil swaps {count} cards", rules.exchange
        )
    if matters(rules, "blind_nils_per_team") and rules.blind_nils_per_team == 1:
        yield _("One Blind Nil a team")
    if matters(rules, "nil_tricks_count") and not rules.nil_tricks_count:
        yield _("A nil’s tricks are all bags")


def _nil_prices(rules: Rules) -> str:
    nil, blind, gap = rules.nil, rules.blind_nil, rules.blind_nil_behind
    if blind is None:
        return _("No Nil or Blind Nil") if nil is None else _("Nil {nil}; no Blind Nil", nil=nil)
    if nil is None and gap is None:
        return _("No Nil; Blind Nil {blind}, any time", blind=blind)
    if nil is None:
        return _("No Nil; Blind Nil {blind}, when {gap} behind", blind=blind, gap=gap)
    if gap is None:
        return _("Nil {nil}; Blind Nil {blind}, any time", nil=nil, blind=blind)
    return _("Nil {nil}; Blind Nil {blind}, when {gap} behind", nil=nil, blind=blind, gap=gap)


def _play(rules: Rules) -> Iterator[str]:
    if rules.deck in _DECKS:
        yield _DECKS[rules.deck]()
    if rules.low_club_leads:
        yield _FIRST_LEADS[rules.first_lead]()
    if rules.has_duty:
        yield _DUTIES[rules.must_beat]()
    elif rules.first_trick_spades:
        yield _("You may trump the first trick")
    else:
        yield _("No spades on the first trick")
    if not rules.must_break_spades:
        yield _("Spades need not be broken")
    if rules.anticlockwise:
        yield _("Play goes to the right")


def _scoring(rules: Rules) -> Iterator[str]:
    if rules.ten_for_200:
        yield _("Ten for 200")
    if limit := rules.overtrick_limit:
        yield plural("{count} overtrick is a miss", "{count} overtricks are a miss", limit)
    if rules.missed_contract in _MISSES:
        yield _MISSES[rules.missed_contract]()
    if rules.bag_points < 0:
        yield _("Each bag costs {cost}", cost=-rules.bag_points)
    elif rules.bag_points == 0:
        yield _("Bags score nothing")
    if rules.bag_limit is None:
        yield _("No bag limit")
    elif (rules.bag_limit, rules.bag_penalty) != (RULES_500.bag_limit, RULES_500.bag_penalty):
        yield _(
            "A penalty of {penalty} at {bags}",
            penalty=rules.bag_penalty,
            bags=bags_text(rules.bag_limit),
        )


def _ending(rules: Rules) -> Iterator[str]:
    if rules.lose_at is not None and rules.partners:
        yield _("Falling to {floor} loses", floor=figure(rules.lose_at))
    elif rules.lose_at is not None:
        yield _("A fall to {floor} ends the game", floor=figure(rules.lose_at))
    if rules.hand_limit is not None and rules.win_at is not None:
        yield plural("At most {count} hand", "At most {count} hands", rules.hand_limit)
