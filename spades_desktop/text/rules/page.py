"""The Rules page. Each function yields the whole sentences of one paragraph."""

from collections.abc import Iterable, Iterator

from spades_desktop.engine import CALL_BREAK, KOZ_MACA, Deck, Rules
from spades_desktop.text.cards import card_name
from spades_desktop.text.catalogue import Message, _, plural, sentences
from spades_desktop.text.wording import bags_text, figure, points_text

_ORIGIN = Message(
    "Spades was invented in the United States in the late 1930s, probably in Cincinnati. "
    "Soldiers spread it during the Second World War, and it has been a family game ever since."
)
_OTHER_ORIGINS = {
    KOZ_MACA: Message("Koz Maça, which means “spades are trumps”, is how Turkey plays Spades."),
    CALL_BREAK: Message(
        "Call Break is how South Asia plays Spades. Its players count in tenths, so a score of 31 "
        "here is their 3.1."
    ),
}
_TOP_TRUMPS = {
    Deck.JOKERS: Message(
        "The big joker is the highest spade, then the little joker, then the ace."
    ),
    Deck.JOKERS_DEUCE: Message("They rank: big joker, little joker, two of spades, ace."),
    Deck.JOKERS_DEUCES: Message(
        "They rank: big joker, little joker, two of diamonds, two of spades, ace. "
        "The two of diamonds is a spade in every way."
    ),
}
_MISSING = {
    "bid": Message("Miss it, and you lose 10 points for each trick bid."),
    "short": Message("Miss it, and you lose 10 points for each trick that you fall short."),
    "zero": Message("Miss it, and it scores nothing."),
}


def sections(rules: Rules) -> dict[str, list[str]]:
    """Paragraphs by heading."""
    return {
        _("The aim"): _paragraphs(_sides(rules), _ending(rules)),
        _("The cards"): _paragraphs(_deck(rules), _dealing(rules)),
        _("Bidding"): _paragraphs(
            _bids(rules), _contract(rules), _blind_six(rules), _first_hand(rules)
        ),
        _("Nil"): _nil_paragraphs(rules),
        _("Play", context="heading"): _paragraphs(
            _first_lead(rules), _following(rules), _who_wins_a_trick(), _spades(rules)
        ),
        _("Scoring"): _paragraphs(_contract_points(rules), _overtricks(rules), _bags(rules)),
        _("Where it comes from"): [_OTHER_ORIGINS.get(rules, _ORIGIN)()],
    }


def _paragraphs(*paragraphs: Iterable[str]) -> list[str]:
    return [paragraph for each in paragraphs if (paragraph := sentences(*each))]


def _sides(rules: Rules) -> Iterator[str]:
    if rules.partners:
        yield _("You and your partner, across the table, play the other two.")
    else:
        yield _("You play alone against the other three, and everyone keeps their own score.")
    yield _(
        "Each hand you bid how many tricks you will take, and then try to take exactly that many."
    )


def _ending(rules: Rules) -> Iterator[str]:
    hands, floor = rules.hand_limit, figure(rules.lose_at or 0)
    if rules.win_at is None:
        yield plural("The game lasts {count} hand.", "The game lasts {count} hands.", hands or 0)
        if rules.lose_at is not None:
            yield _("It ends sooner if a score falls to {floor}.", floor=floor)
        yield _("The highest score wins, and a tie for the highest plays on.")
    elif rules.partners:
        yield _("The first team to reach {points} wins.", points=points_text(rules.win_at))
        if rules.lose_at is not None:
            yield _("A team that falls to {floor} loses.", floor=floor)
        if hands is not None:
            yield plural(
                "Otherwise the team in front after {count} hand wins.",
                "Otherwise the team in front after {count} hands wins.",
                hands,
            )
        yield _("The end is checked only after a whole hand.")
        yield _("If both teams are past a limit, the higher score wins, and a tie plays on.")
    else:
        yield _("The game ends when anyone reaches {points}.", points=points_text(rules.win_at))
        if rules.lose_at is not None:
            yield _("It also ends when anyone falls to {floor}.", floor=floor)
        if hands is not None:
            yield plural(
                "Otherwise it ends after {count} hand.",
                "Otherwise it ends after {count} hands.",
                hands,
            )
        yield _("The end is checked only after a whole hand.")
        yield _("The highest score wins, and a tie for the highest plays on.")


def _deck(rules: Rules) -> Iterator[str]:
    if rules.deck is Deck.STANDARD:
        yield _("All 52 cards are dealt, 13 each.")
        yield _("Aces are high, and spades are always trumps.")
    else:
        yield _("The two jokers replace the twos of clubs and hearts, and everyone gets 13 cards.")
        yield _("Spades are always trumps.")
        yield _TOP_TRUMPS[rules.deck]()


def _dealing(rules: Rules) -> Iterator[str]:
    if rules.anticlockwise:
        yield _("The deal, the bidding and the play all go round to the right.")
    else:
        yield _("The deal, the bidding and the play all go round to the left.")


def _bids(rules: Rules) -> Iterator[str]:
    if not rules.bids_count_trumps:
        yield _(
            "Starting after the dealer, each player bids once, from {lowest} to 13.",
            lowest=rules.min_bid,
        )
        if rules.min_bid == 0:
            yield _("A bid of 0 is a plain number, and earns no bonus.")
        return
    yield _("Starting after the dealer, each player bids once.")
    if rules.bidding == "whiz":
        yield _("You bid exactly the number of spades that you hold, or Nil.")
    else:
        yield _("There is no choice: your bid is the number of spades that you hold.")
    yield _("With no spades, you bid Nil.")
    if rules.deck is not Deck.STANDARD:
        yield _("Every trump counts as a spade, the jokers included.")


def _contract(rules: Rules) -> Iterator[str]:
    if not rules.partners:
        yield _("Your number is your contract.")
    elif rules.bidding == "suicide":
        yield _("A team’s first bidder bids Nil or a number, and the partner must bid the other.")
        yield _("That one number is the team’s contract.")
    elif rules.contract == "total":
        yield _("A team’s first bid tells the partner what to expect.")
        yield _("The second bidder names the team’s total, which replaces it and may be lower.")
        yield _("That total is the contract.")
    elif rules.bids_count_trumps:
        yield _("The partners’ numbers add up to the team’s contract.")
    else:
        yield _("The partners’ numbers add up to the team’s contract, which cannot pass 13.")
    if board := rules.min_contract:
        yield _("A contract below {board} is raised to {board} (“board”).", board=board)


def _blind_six(rules: Rules) -> Iterator[str]:
    if rules.blind_six is None:
        return
    if rules.blind_six:
        yield _("A team that is {gap} or more behind may call Blind Six.", gap=rules.blind_six)
    else:
        yield _("A team that is not in the lead may call Blind Six.")
    yield _("Its first bidder calls it before either partner has looked, and the partner joins in.")
    yield _("The contract is 6. It scores 120 if it is made, and a miss costs the usual.")


def _first_hand(rules: Rules) -> Iterator[str]:
    if rules.first_hand_bids_itself:
        yield _("The game’s first hand bids itself.")
        yield _("It has no bids, nils or bags, and each trick scores 10 points.")


def _nil_paragraphs(rules: Rules) -> list[str]:
    if rules.nil is None and rules.blind_nil is None:
        return [_("Nobody may bid Nil or Blind Nil.")]
    return _paragraphs(_nil(rules), _blind_nil(rules), _nil_tricks(rules))


def _nil(rules: Rules) -> Iterator[str]:
    if rules.nil is None:
        yield _("Plain Nil may not be bid.")
        return
    yield _("Nil is a bid to take no trick at all.")
    yield plural(
        "It wins {count} point, or loses {count} if you take even one.",
        "It wins {count} points, or loses {count} if you take even one.",
        rules.nil,
    )
    if rules.nil_exchange:
        yield plural(
            "After the bidding, a nil bidder whose partner bid a number passes {count} card to the "
            "partner, who passes {count} back before looking.",
            "After the bidding, a nil bidder whose partner bid a number passes {count} cards to "
            "the partner, who passes {count} back before looking.",
            rules.nil_exchange,
        )


def _blind_nil(rules: Rules) -> Iterator[str]:
    if rules.blind_nil is None:
        yield _("Blind Nil may not be bid.")
        return
    yield _(
        "Blind Nil is a nil bid before you see your cards, for {stake} either way.",
        stake=rules.blind_nil,
    )
    if rules.blind_nil_behind is not None and rules.partners:
        yield _("Your team must be {gap} or more behind.", gap=rules.blind_nil_behind)
    elif rules.blind_nil_behind is not None:
        yield _("You must be {gap} or more behind the leader.", gap=rules.blind_nil_behind)
    if rules.partners and (rules.blind_nils_per_team == 1 or rules.exchange):
        yield _("Only one of a team may bid it.")
    if rules.exchange:
        yield plural(
            "After the bidding, the blind bidder passes {count} card to the partner, who passes "
            "{count} back before looking at it.",
            "After the bidding, the blind bidder passes {count} cards to the partner, who passes "
            "{count} back before looking at them.",
            rules.exchange,
        )


def _nil_tricks(rules: Rules) -> Iterator[str]:
    limited = rules.overtrick_limit is not None
    if not rules.partners:
        if limited:
            yield _("A nil bidder has no contract, and scores nothing for any tricks taken.")
        else:
            yield _("A nil bidder has no contract, so each trick taken is also a bag.")
        return
    yield _("A nil is scored on top of the contract, which is then the partner’s number.")
    if rules.nil_tricks_count:
        yield _("A nil bidder’s tricks count toward the contract, and can be bags.")
    else:
        yield _("A nil bidder’s tricks do not help the contract, and each is a bag.")
    if rules.bidding == "suicide":
        return
    if limited:
        yield _("If both partners bid nil there is no contract, and their tricks score nothing.")
    else:
        yield _(
            "If both partners bid nil there is no contract, and every trick they take is a bag."
        )


def _first_lead(rules: Rules) -> Iterator[str]:
    if rules.low_club_leads:
        yield _(
            "Whoever holds the {card} leads it to the first trick, and the others each add a card.",
            card=card_name(rules.deck.lowest_club),
        )
    else:
        yield _("The player after the dealer leads a card, and the others each add one.")
    if rules.first_lead == "all-low-clubs":
        yield _("To that first trick, everyone who holds a club must play their lowest.")


def _following(rules: Rules) -> Iterator[str]:
    if not rules.has_duty:
        yield _("Play the suit that was led if you can; if you cannot, play any card.")
        return
    yield _("Play the suit that was led if you can, and beat the best card so far if you can.")
    yield _("Once the trick has been trumped, any card of that suit will do.")
    yield _("With none of the suit, you must play a spade that takes the lead, if you have one.")
    if rules.must_beat == "always-trump":
        yield _("If your spades are all too low, you must still play one.")
    else:
        yield _("If your spades are all too low, you may play any card.")


def _who_wins_a_trick() -> Iterator[str]:
    yield _("The highest spade wins the trick.")
    yield _("Without a spade, the highest card of the suit led wins.")
    yield _("The winner leads next.")


def _spades(rules: Rules) -> Iterator[str]:
    if rules.must_break_spades:
        yield _(
            "You may not lead a spade until one has been played, which is called breaking spades, "
            "unless you hold nothing else."
        )
    else:
        yield _("Spades need not be broken before they are led.")
    if not rules.first_trick_spades:
        yield _("No spade may be played on the first trick, unless you hold only spades.")
    elif not rules.has_duty:
        yield _("You may trump even the first trick.")


def _contract_points(rules: Rules) -> Iterator[str]:
    if rules.bag_points == 1:
        yield _(
            "Make your contract, and you score 10 points for each trick bid and 1 for each extra "
            "trick."
        )
    else:
        yield _("Make your contract, and you score 10 points for each trick bid.")
    yield _MISSING[rules.missed_contract]()
    if rules.ten_for_200:
        yield _("A contract of 10 or more scores 200 if made.")


def _overtricks(rules: Rules) -> Iterator[str]:
    if rules.overtrick_limit is not None:
        yield plural(
            "Take {count} extra trick or more, and you have missed your contract too.",
            "Take {count} extra tricks or more, and you have missed your contract too.",
            rules.overtrick_limit,
        )
        yield _("Those tricks then count for nothing.")


def _bags(rules: Rules) -> Iterator[str]:
    if rules.bag_limit is None:
        yield _("Extra tricks are called bags.")
    else:
        yield _("Extra tricks are called bags, and they add up from hand to hand.")
    if rules.bag_points < 0:
        yield _("Each one costs {points} at once.", points=points_text(-rules.bag_points))
    elif rules.bag_points == 0:
        yield _("They score nothing.")
    if rules.bag_limit is not None:
        yield _(
            "Each time you reach {bags} you lose {points}, and any bags beyond that carry over.",
            bags=bags_text(rules.bag_limit),
            points=points_text(rules.bag_penalty),
        )
    elif rules.bag_points < 0:
        yield _("There is no further penalty.")
    else:
        yield _("They do not add up to a penalty.")
