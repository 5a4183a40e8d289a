"""The Rules page. Each function yields the whole sentences of one paragraph."""

from collections.abc import Iterable, Iterator

from spades_desktop.engine import Deck, Rules
from spades_desktop.engine.scoring import BIG_CONTRACT, BIG_CONTRACT_POINTS
from spades_desktop.text.cards import card_name
from spades_desktop.text.wording import counted, figure

ORIGIN = (
    "Spades was invented in the United States in the late 1930s, probably in Cincinnati. "
    "Soldiers spread it during the Second World War, and it has been a family game ever since."
)

_TOP_TRUMPS = {
    Deck.JOKERS: "The big joker is the highest spade, then the little joker, then the ace.",
    Deck.JOKERS_DEUCE: "They rank: big joker, little joker, two of spades, ace.",
    Deck.JOKERS_DEUCES: (
        "They rank: big joker, little joker, two of diamonds, two of spades, ace. "
        "The two of diamonds is a spade in every way."
    ),
}
_MISSING = {
    "bid": "Miss it, and you lose 10 points for each trick bid.",
    "short": "Miss it, and you lose 10 points for each trick that you fall short.",
    "zero": "Miss it, and it scores nothing.",
}
_WHO_WINS_A_TRICK = (
    "The highest spade wins the trick.",
    "Without a spade, the highest card of the suit led wins.",
    "The winner leads next.",
)


def sections(rules: Rules) -> dict[str, list[str]]:
    """Paragraphs by heading."""
    return {
        "The aim": _paragraphs(_sides(rules), _ending(rules)),
        "The cards": _paragraphs(_deck(rules), ["The deal moves one seat to the left each hand."]),
        "Bidding": _paragraphs(_bids(rules), _contract(rules), _first_hand(rules)),
        "Nil": _nil_paragraphs(rules),
        "Play": _paragraphs(_following(rules), _WHO_WINS_A_TRICK, _spades(rules)),
        "Scoring": _paragraphs(_contract_points(rules), _bags(rules)),
        "Where it comes from": [ORIGIN],
    }


def _paragraphs(*sentences: Iterable[str]) -> list[str]:
    return [paragraph for each in sentences if (paragraph := " ".join(each))]


def _sides(rules: Rules) -> Iterator[str]:
    if rules.partners:
        yield "You and your partner, across the table, play the other two."
    else:
        yield "You play alone against the other three, and everyone keeps their own score and bags."
    yield "Each hand you bid how many tricks you will take, and then try to take exactly that many."


def _ending(rules: Rules) -> Iterator[str]:
    goal, hands = counted(rules.win_at or 0, "point"), counted(rules.hand_limit or 0, "hand")
    if rules.win_at is None:
        yield f"The game lasts {hands}."
        if rules.lose_at is not None:
            yield f"It ends sooner if a score falls to {figure(rules.lose_at)}."
        yield "The highest score wins, and a tie for the highest plays on."
    elif rules.partners:
        yield f"The first team to reach {goal} wins."
        if rules.lose_at is not None:
            yield f"A team that falls to {figure(rules.lose_at)} loses."
        if rules.hand_limit is not None:
            yield f"Otherwise the team in front after {hands} wins."
        yield "The end is checked only after a whole hand."
        yield "If both teams are past a limit, the higher score wins, and a tie plays on."
    else:
        yield f"The game ends when anyone reaches {goal}."
        if rules.lose_at is not None:
            yield f"It also ends when anyone falls to {figure(rules.lose_at)}."
        if rules.hand_limit is not None:
            yield f"Otherwise it ends after {hands}."
        yield "The end is checked only after a whole hand."
        yield "The highest score wins, and a tie for the highest plays on."


def _deck(rules: Rules) -> Iterator[str]:
    if rules.deck is Deck.STANDARD:
        yield "All 52 cards are dealt, 13 each."
        yield "Aces are high, and spades are always trumps."
    else:
        yield "The two jokers replace the twos of clubs and hearts, and everyone gets 13 cards."
        yield "Spades are always trumps."
        yield _TOP_TRUMPS[rules.deck]


def _bids(rules: Rules) -> Iterator[str]:
    if not rules.bids_count_trumps:
        yield f"Starting left of the dealer, each player bids once, from {rules.min_bid} to 13."
        if rules.min_bid == 0:
            yield "A bid of 0 is a plain number, and earns no bonus."
        return
    yield "Starting left of the dealer, each player bids once."
    if rules.bidding == "whiz":
        yield "You bid exactly the number of spades that you hold, or Nil."
    else:
        yield "There is no choice: your bid is the number of spades that you hold."
    yield "With no spades, you bid Nil."
    if rules.deck is not Deck.STANDARD:
        yield "Every trump counts as a spade, the jokers included."


def _contract(rules: Rules) -> Iterator[str]:
    if not rules.partners:
        yield "Your number is your contract."
    elif rules.bidding == "suicide":
        yield "A team’s first bidder bids Nil or a number, and the partner must bid the other."
        yield "That one number is the team’s contract."
    elif rules.contract == "total":
        yield "A team’s first bid tells the partner what to expect."
        yield "The second bidder names the team’s total, which replaces it and may be lower."
        yield "That total is the contract."
    elif rules.bids_count_trumps:
        yield "The partners’ numbers add up to the team’s contract."
    else:
        yield "The partners’ numbers add up to the team’s contract, which cannot pass 13."
    if board := rules.min_contract:
        yield f"A contract below {board} is raised to {board} (“board”)."


def _first_hand(rules: Rules) -> Iterator[str]:
    if rules.first_hand_bids_itself:
        yield "The game’s first hand bids itself."
        yield "It has no bids, nils or bags, and each trick scores 10 points."


def _nil_paragraphs(rules: Rules) -> list[str]:
    if rules.nil is None and rules.blind_nil is None:
        return ["Nobody may bid Nil or Blind Nil."]
    return _paragraphs(_nil(rules), _blind_nil(rules), _nil_tricks(rules))


def _nil(rules: Rules) -> Iterator[str]:
    if rules.nil is None:
        yield "Plain Nil may not be bid."
        return
    yield "Nil is a bid to take no trick at all."
    yield f"It wins {counted(rules.nil, 'point')}, or loses {rules.nil} if you take even one."
    if count := rules.nil_exchange:
        yield (
            f"After the bidding, a nil bidder whose partner bid a number passes "
            f"{counted(count, 'card')} to the partner, who passes {count} back before looking."
        )


def _blind_nil(rules: Rules) -> Iterator[str]:
    if rules.blind_nil is None:
        yield "Blind Nil may not be bid."
        return
    yield f"Blind Nil is a nil bid before you see your cards, for {rules.blind_nil} either way."
    if rules.blind_nil_behind is not None and rules.partners:
        yield f"Your team must be {rules.blind_nil_behind} or more behind."
    elif rules.blind_nil_behind is not None:
        yield f"You must be {rules.blind_nil_behind} or more behind the leader."
    if rules.partners and (rules.blind_nils_per_team == 1 or rules.exchange):
        yield "Only one of a team may bid it."
    if count := rules.exchange:
        yield (
            f"After the bidding, the blind bidder passes {counted(count, 'card')} to the partner, "
            f"who passes {count} back before looking at them."
        )


def _nil_tricks(rules: Rules) -> Iterator[str]:
    if not rules.partners:
        yield "A nil bidder has no contract, so each trick taken is also a bag."
        return
    yield "A nil is scored on top of the contract, which is then the partner’s number."
    if rules.nil_tricks_count:
        yield "A nil bidder’s tricks count toward the contract, and can be bags."
    else:
        yield "A nil bidder’s tricks do not help the contract, and each is a bag."
    if rules.bidding != "suicide":
        yield "If both partners bid nil there is no contract, and every trick they take is a bag."


def _following(rules: Rules) -> Iterator[str]:
    if rules.first_lead == "low-club":
        yield (
            f"Whoever holds the {card_name(rules.deck.lowest_club)} leads it to the first trick, "
            "and the others each add a card, clockwise."
        )
    else:
        yield "The player left of the dealer leads a card, and the others each add one, clockwise."
    yield "Play the suit that was led if you can; if you cannot, play any card."


def _spades(rules: Rules) -> Iterator[str]:
    if rules.must_break_spades:
        yield "You may not lead a spade until one has been played, unless you hold nothing else."
    else:
        yield "Spades need not be broken before they are led."
    if rules.first_trick_spades:
        yield "You may trump even the first trick."
    else:
        yield "No spade may be played on the first trick, unless you hold only spades."


def _contract_points(rules: Rules) -> Iterator[str]:
    if rules.bag_points == 1:
        yield (
            "Make your contract, and you score 10 points for each trick bid and 1 for each extra "
            "trick."
        )
    else:
        yield "Make your contract, and you score 10 points for each trick bid."
    yield _MISSING[rules.missed_contract]
    if rules.ten_for_200:
        yield f"A contract of {BIG_CONTRACT} or more scores {BIG_CONTRACT_POINTS} if made."


def _bags(rules: Rules) -> Iterator[str]:
    if rules.bag_limit is None:
        yield "Extra tricks are called bags."
    else:
        yield "Extra tricks are called bags, and they add up from hand to hand."
    if rules.bag_points < 0:
        yield f"Each one costs {counted(-rules.bag_points, 'point')} at once."
    elif rules.bag_points == 0:
        yield "They score nothing."
    if rules.bag_limit is not None:
        yield (
            f"Each time you reach {counted(rules.bag_limit, 'bag')} you lose "
            f"{counted(rules.bag_penalty, 'point')}, and any bags beyond that carry over."
        )
    elif rules.bag_points < 0:
        yield "There is no further penalty."
    else:
        yield "They carry no penalty."
