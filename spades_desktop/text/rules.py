"""A set of rules in plain words."""

from collections.abc import Iterable

from spades_desktop.engine import JOKERS_AND_DEUCES, STANDARD_RULES, Deck, Rules
from spades_desktop.engine.scoring import BIG_CONTRACT, BIG_CONTRACT_POINTS
from spades_desktop.storage import RuleSet
from spades_desktop.text.wording import counted, figure

SHIPPED_SETS = (
    *(RuleSet(f"{name} rules", rules) for name, rules in STANDARD_RULES.items()),
    RuleSet("Jokers and deuces", JOKERS_AND_DEUCES),
)
UNNAMED = "House rules"
ORIGIN = (
    "Spades was invented in the United States in the late 1930s, probably in Cincinnati. "
    "Soldiers spread it during the Second World War, and it has been a family game ever since."
)

_DECKS = {
    Deck.STANDARD: "All 52 cards are dealt, 13 each. Aces are high, and spades are always trumps.",
    Deck.JOKERS: "The two jokers replace the twos of clubs and hearts, and everyone gets 13 cards. "
    "Spades are always trumps. The big joker is the highest spade, then the little joker, then "
    "the ace.",
    Deck.JOKERS_DEUCES: "The two jokers replace the twos of clubs and hearts, and everyone gets 13 "
    "cards. Spades are always trumps. They rank: big joker, little joker, two of diamonds, two of "
    "spades, ace. The two of diamonds is a spade in every way.",
}


def rules_name(rules: Rules, rule_sets: Iterable[RuleSet]) -> str:
    return rules_names(rule_sets, [rules])[rules]


def rules_names(rule_sets: Iterable[RuleSet], others: Iterable[Rules]) -> dict[Rules, str]:
    """The shipped sets, the player's own, and then ``others``, each once."""
    names: dict[Rules, str] = {}
    for each in (*SHIPPED_SETS, *rule_sets):
        names.setdefault(each.rules, each.name)
    unnamed = (rules for rules in dict.fromkeys(others) if rules not in names)
    return names | {
        rules: UNNAMED if number == 1 else f"{UNNAMED} ({number})"
        for number, rules in enumerate(unnamed, start=1)
    }


def highlights(rules: Rules) -> list[str]:
    """What sets these rules apart, in a few short lines."""
    lines = {
        "Jokers are the top trumps": rules.deck is Deck.JOKERS,
        "Jokers and deuces are the top trumps": rules.deck is Deck.JOKERS_DEUCES,
        "Second bidder names the team total": rules.contract == "total",
        "Partners’ bids are added together": rules.contract == "sum",
        _nil_prices(rules): True,
        "No spades on the first trick": not rules.first_trick_spades,
        "You may trump the first trick": rules.first_trick_spades,
        f"A team bids at least {rules.min_contract}": rules.min_contract > 0,
        "Ten for 200": rules.ten_for_200,
        "Spades may be led at any time": not rules.must_break_spades,
        f"Falling to {figure(rules.lose_at or 0)} loses": rules.lose_at is not None,
        f"At most {counted(rules.hand_limit or 0, 'hand')}": rules.hand_limit is not None,
    }
    return [line for line, applies in lines.items() if applies]


def sections(rules: Rules) -> dict[str, list[str]]:
    """The Rules page: paragraphs by heading."""
    return {
        "The aim": _aim(rules),
        "The cards": [_DECKS[rules.deck], "The deal moves one seat to the left each hand."],
        "Bidding": _bidding(rules),
        "Nil": _nil(rules),
        "Play": _play(rules),
        "Scoring": _scoring(rules),
        "Where it comes from": [ORIGIN],
    }


def _nil_prices(rules: Rules) -> str:
    if rules.nil is None and rules.blind_nil is None:
        return "No Nil or Blind Nil"
    nil = "No Nil" if rules.nil is None else f"Nil {rules.nil}"
    if rules.blind_nil is None:
        return f"{nil}; no Blind Nil"
    when = "any time" if rules.blind_nil_behind is None else f"when {rules.blind_nil_behind} behind"
    return f"{nil}; Blind Nil {rules.blind_nil}, {when}"


def _aim(rules: Rules) -> list[str]:
    end = f"The first team to reach {counted(rules.win_at, 'point')} wins."
    if rules.lose_at is not None:
        end += f" A team that falls to {figure(rules.lose_at)} loses."
    if rules.hand_limit is not None:
        end += f" Otherwise the team in front after {counted(rules.hand_limit, 'hand')} wins."
    return [
        "You and your partner, across the table, play the other two. Each hand you bid how many "
        "tricks you will take, and then try to take exactly that many.",
        f"{end} The end is checked only after a whole hand. If both teams are past a limit, the "
        "higher score wins, and a tie plays on.",
    ]


def _bidding(rules: Rules) -> list[str]:
    opening = f"Starting left of the dealer, each player bids once, from {rules.min_bid} to 13."
    if rules.min_bid == 0:
        opening += " A bid of 0 is a plain number, and earns no bonus."
    if rules.contract == "total":
        contract = (
            "A team’s first bid tells the partner what to expect. The second bidder names the "
            "team’s total, which replaces it and may be lower. That total is the contract."
        )
    else:
        contract = "The partners’ numbers add up to the team’s contract, which cannot pass 13."
    board = f" A contract below {rules.min_contract} is raised to {rules.min_contract} (“board”)."
    return [opening, contract + board * (rules.min_contract > 0)]


def _nil(rules: Rules) -> list[str]:
    if rules.nil is None and rules.blind_nil is None:
        return ["Nobody may bid Nil or Blind Nil."]
    nil = "Plain Nil may not be bid."
    if rules.nil is not None:
        nil = (
            f"Nil is a bid to take no trick at all. It wins {rules.nil} points, or loses "
            f"{rules.nil} if you take even one."
        )
    tricks = (
        "A nil bidder’s tricks count toward the contract, and can be bags."
        if rules.nil_tricks_count
        else "A nil bidder’s tricks do not help the contract, and each is a bag."
    )
    return [
        nil,
        _blind_nil(rules),
        f"A nil is scored on top of the contract, which is then the partner’s number. {tricks} "
        "If both partners bid nil there is no contract, and every trick they take is a bag.",
    ]


def _blind_nil(rules: Rules) -> str:
    if rules.blind_nil is None:
        return "Blind Nil may not be bid."
    words = f"Blind Nil is a nil bid before you see your cards, for {rules.blind_nil} either way."
    if rules.blind_nil_behind is not None:
        words += f" Your team must be {rules.blind_nil_behind} or more behind."
    if rules.blind_nils_per_team == 1 or rules.exchange:
        words += " Only one of a team may bid it."
    if rules.exchange:
        words += (
            f" After the bidding, the blind bidder passes {counted(rules.exchange, 'card')} to "
            f"the partner, who passes {rules.exchange} back before looking at them."
        )
    return words


def _play(rules: Rules) -> list[str]:
    leading = (
        "You may not lead a spade until one has been played, unless you hold nothing else."
        if rules.must_break_spades
        else "Spades need not be broken before they are led."
    )
    first_trick = (
        "You may trump even the first trick."
        if rules.first_trick_spades
        else "No spade may be played on the first trick, unless you hold only spades."
    )
    return [
        "The player left of the dealer leads a card, and the others each add one, clockwise. Play "
        "the suit that was led if you can; if you cannot, play any card.",
        "The highest spade wins the trick. Without a spade, the highest card of the suit led wins. "
        "The winner leads next.",
        f"{leading} {first_trick}",
    ]


def _scoring(rules: Rules) -> list[str]:
    contract = (
        "Make your contract, and you score 10 points for each trick bid and 1 for each extra "
        "trick. Miss it, and you lose 10 points for each trick bid."
    )
    if rules.ten_for_200:
        contract += f" A contract of {BIG_CONTRACT} or more scores {BIG_CONTRACT_POINTS} if made."
    bags = "Extra tricks are called bags. They carry no penalty."
    if rules.bag_limit is not None:
        bags = (
            "Extra tricks are called bags, and they add up from hand to hand. Each time you reach "
            f"{counted(rules.bag_limit, 'bag')} you lose {counted(rules.bag_penalty, 'point')}, "
            "and any bags beyond that carry over."
        )
    return [contract, bags]
