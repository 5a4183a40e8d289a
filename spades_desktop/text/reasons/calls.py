"""Why a seat looks or bids, and what was wrong with such a move."""

from spades_desktop.coach.reasons.values import CallFault, CallReason, Ground, Holding, Misbid
from spades_desktop.text.cards import listed, percent, rank_name, spelt
from spades_desktop.text.people import People
from spades_desktop.text.wording import counted

_PLAIN = {
    Ground.LOOK: (
        "A Blind Nil holds {chance} of the time and a broken one costs {stake}, so look first."
    ),
    Ground.BLIND_NIL: "A Blind Nil, worth {stake} either way, holds {chance} of the time.",
    Ground.BLIND_NIL_BEHIND: (
        "You are {behind} behind, and a Blind Nil, worth {stake} either way, holds {chance} of the "
        "time."
    ),
    Ground.BLIND_NIL_BEHIND_LEADER: (
        "You are {behind} behind the leader, and a Blind Nil, worth {stake} either way, holds "
        "{chance} of the time."
    ),
    Ground.NIL: (
        "With {holding}, a nil holds {chance} of the time for {points}; played to win, the hand "
        "takes about {tricks} tricks."
    ),
    Ground.NIL_FOR_TEAM: (
        "You or {partner} must bid Nil, and with {holding} yours holds {chance} of the time."
    ),
    Ground.NIL_AFTER_NUMBER: "{partner} bid a number, so you must bid Nil.",
    Ground.NIL_OVER_TRUMPS: (
        "With {holding}, the choice is {spades} or Nil: a nil holds {chance} of the time for "
        "{points}; played to win, the hand takes about {tricks} tricks."
    ),
    Ground.NIL_WITHOUT_TRUMPS: "You have no spades, so you must bid Nil.",
    Ground.ONLY_NIL_LEFT: "{partner}’s bid leaves no room for a number, so you must bid Nil.",
    Ground.BID_LEAVES_NIL: (
        "With {holding}, expect about {tricks} tricks, and bid {bid}, which leaves the nil to "
        "{partner}; one of your own holds {chance} of the time."
    ),
    Ground.TRUMPS_OVER_NIL: (
        "With {holding}, the choice is {bid} or Nil: expect about {tricks} tricks, while a nil "
        "holds {chance} of the time."
    ),
    Ground.MUST_BID_TRUMPS: "Your bid is the number of your spades, so you must bid {bid}.",
    Ground.LOWEST_BID: (
        "With {holding}, expect about {tricks} tricks, but {bid} is the lowest number that you may "
        "bid."
    ),
    Ground.BID_RAISED: (
        "With {holding}, expect about {tricks} tricks, and bid {bid}, which is raised to a "
        "contract of {contract}."
    ),
    Ground.BID: "With {holding}, expect about {tricks} tricks, and bid {bid}.",
    Ground.BID_FOR_GAME: (
        "With {holding}, expect about {tricks} tricks, and it takes a contract of {contract} to "
        "win the game without bags, if every bid is made."
    ),
    Ground.BID_ALONE: (
        "With {holding}, expect about {tricks} tricks, and with {partner} on nil the contract of "
        "{contract} is yours to make."
    ),
    Ground.BID_TOTAL: (
        "With {holding}, expect about {tricks} tricks, and name {bid} as the team’s total, "
        "{partner}’s {partners_bid} included."
    ),
    Ground.BID_SUM: (
        "With {holding}, expect about {tricks} tricks, and {bid} with {partner}’s {partners_bid} "
        "makes a contract of {contract}."
    ),
}
_CAUTIOUS = _PLAIN | {
    Ground.BID: (
        "With {holding}, expect about {tricks} tricks, and bid {bid}, keeping a margin for safety."
    ),
    Ground.BID_ALONE: (
        "With {holding}, expect about {tricks} tricks, and with {partner} on nil the contract of "
        "{contract} is yours to make, keeping a margin for safety."
    ),
    Ground.BID_TOTAL: (
        "With {holding}, expect about {tricks} tricks, and name {bid} as the team’s total, "
        "{partner}’s {partners_bid} included, keeping a margin for safety."
    ),
    Ground.BID_SUM: (
        "With {holding}, expect about {tricks} tricks, and {bid} with {partner}’s {partners_bid} "
        "makes a contract of {contract}, keeping a margin for safety."
    ),
}
_BESIDE_NIL = _PLAIN | {
    Ground.BID: (
        "With {holding}, expect about {tricks} tricks, and bid {bid}; a nil holds {chance} of the "
        "time."
    ),
    Ground.BID_FOR_GAME: (
        "With {holding}, expect about {tricks} tricks, and it takes a contract of {contract} to "
        "win the game without bags, if every bid is made; a nil holds {chance} of the time."
    ),
    Ground.BID_ALONE: (
        "With {holding}, expect about {tricks} tricks, and with {partner} on nil the contract of "
        "{contract} is yours to make; a nil holds {chance} of the time."
    ),
    Ground.BID_TOTAL: (
        "With {holding}, expect about {tricks} tricks, and name {bid} as the team’s total, "
        "{partner}’s {partners_bid} included; a nil holds {chance} of the time."
    ),
    Ground.BID_SUM: (
        "With {holding}, expect about {tricks} tricks, and {bid} with {partner}’s {partners_bid} "
        "makes a contract of {contract}; a nil holds {chance} of the time."
    ),
}
_CAUTIOUS_BESIDE_NIL = _BESIDE_NIL | {
    Ground.BID: (
        "With {holding}, expect about {tricks} tricks, and bid {bid}, keeping a margin for safety; "
        "a nil holds {chance} of the time."
    ),
    Ground.BID_ALONE: (
        "With {holding}, expect about {tricks} tricks, and with {partner} on nil the contract of "
        "{contract} is yours to make, keeping a margin for safety; a nil holds {chance} of the "
        "time."
    ),
    Ground.BID_TOTAL: (
        "With {holding}, expect about {tricks} tricks, and name {bid} as the team’s total, "
        "{partner}’s {partners_bid} included, keeping a margin for safety; a nil holds {chance} of "
        "the time."
    ),
    Ground.BID_SUM: (
        "With {holding}, expect about {tricks} tricks, and {bid} with {partner}’s {partners_bid} "
        "makes a contract of {contract}, keeping a margin for safety; a nil holds {chance} of the "
        "time."
    ),
}
_FAULTS = {
    Misbid.NEEDLESS_BLIND_NIL: "The score did not call for staking {points} on unseen cards.",
    Misbid.MISSED_BLIND_NIL: (
        "At this score, the chance of a Blind Nil’s {points} was worth more than a look."
    ),
    Misbid.RISKY_NIL: "With {holding}, a nil was too likely to cost {points}.",
    Misbid.MISSED_NIL: "With {holding}, the hand was worth more as a nil, for {points}.",
    Misbid.TOOK_TEAMS_NIL: (
        "With {holding}, it was better to bid a number and leave the nil to {partner}."
    ),
    Misbid.LEFT_TEAMS_NIL: (
        "With {holding}, it was better to take the nil yourself than to force it on {partner}."
    ),
    Misbid.SHORT_OF_GAME: (
        "A bid of {bid} fell short of winning the game on this hand, where {better} was enough."
    ),
    Misbid.SHORT_OF_BONUS: (
        "A bid of {bid} was too modest: bidding {better} makes a contract of {contract}, which "
        "scores {points}."
    ),
    Misbid.SAME_BONUS: (
        "A bid of {bid} plays for the same {points} as {better}, but leaves more tricks to be bags."
    ),
    Misbid.SAME_CONTRACT: (
        "Bids of {bid} and {better} both make a contract of {contract}, and differ only in what "
        "each tells the table."
    ),
    Misbid.TOO_HIGH: (
        "A bid of {bid} put the contract at more risk than {better}, for too little gain."
    ),
    Misbid.TOO_LOW: (
        "A bid of {bid} was too modest: bidding {better} scores ten for tricks that would "
        "otherwise be bags."
    ),
    Misbid.TOTAL_TOO_HIGH: (
        "A team total of {bid}, with {partner}’s {partners_bid} in it, put the contract at more "
        "risk than {better}, for too little gain."
    ),
    Misbid.TOTAL_TOO_LOW: (
        "A team total of {bid}, with {partner}’s {partners_bid} in it, was too modest: bidding "
        "{better} scores ten for tricks that would otherwise be bags."
    ),
}


def word_call(reason: CallReason, people: People) -> str:
    if reason.may_bid_nil:
        sentences = _CAUTIOUS_BESIDE_NIL if reason.cautious else _BESIDE_NIL
    else:
        sentences = _CAUTIOUS if reason.cautious else _PLAIN
    return sentences[reason.kind].format(
        tricks=f"{reason.forecast.tricks:.1f}",
        chance=percent(reason.forecast.nil_chance),
        spades=reason.holding.spades,
        stake=reason.points,
        behind=reason.behind,
        **_blanks(reason, people),
    )


def word_call_fault(fault: CallFault, people: People) -> str:
    return _FAULTS[fault.kind].format(better=fault.better, **_blanks(fault, people))


def _blanks(call: CallReason | CallFault, people: People) -> dict[str, object]:
    return {
        "holding": _holding(call.holding),
        "bid": call.bid,
        "contract": call.contract,
        "partner": "" if call.partner is None else people.name(call.partner),
        "partners_bid": call.partners_bid,
        "points": counted(call.points, "point"),
    }


def _holding(holding: Holding) -> str:
    """``four spades up to the king, one side ace and no clubs``."""
    spades = spelt(holding.spades, "spade")
    if holding.top_spade:
        top = rank_name(holding.top_spade)
        spades = f"{spades} up to the {top}" if holding.spades > 1 else f"{spades} (the {top})"
    honours = {"side ace": holding.side_aces, "side king": holding.side_kings}
    return listed(
        [
            spades,
            *(spelt(count, noun) for noun, count in honours.items() if count),
            *(f"no {suit.plural}" for suit in holding.side_voids),
        ]
    )
