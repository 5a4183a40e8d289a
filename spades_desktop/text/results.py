"""How a hand or a game came out."""

from spades_desktop.engine import Bid, Game, HandResult, NilLine, Seat, Side, Table
from spades_desktop.play.highlights import Ending, lead, leads, moments_of_a_hand, why_it_ended
from spades_desktop.play.moments import Moment, MomentKind
from spades_desktop.text.catalogue import _
from spades_desktop.text.moments import about_side
from spades_desktop.text.people import People
from spades_desktop.text.wording import call_name, counted, figure, nil_name

_A_COMEBACK = 80
_FOR_BOTH_TEAMS = {
    MomentKind.NIL_MADE: "Each team makes a nil",
    MomentKind.NIL_BROKEN: "Each team’s nil is broken",
    MomentKind.BAG_PENALTY: "Both teams pay for their bags",
}


def outcome(table: Table, result: HandResult, people: People) -> str:
    """What mattered most in a hand."""
    own, *rivals = people.sides(table.rules)
    moments = moments_of_a_hand(table.rules, result)
    theirs = {moment.kind for moment in moments if moment.side is not own}
    if table.rules.partners and result.sheets[own].made:
        if {MomentKind.SET, MomentKind.NIL_BROKEN} <= theirs:
            return "You set them and broke the nil!"
    elif table.rules.partners and MomentKind.SET in theirs:
        return "Both teams are set"
    if moments:
        largest, *others = moments
        matched = any(each.kind is largest.kind and each.side != largest.side for each in others)
        if matched and table.rules.partners and largest.kind in _FOR_BOTH_TEAMS:
            return _FOR_BOTH_TEAMS[largest.kind]
        return _moment_title(largest, people)
    if table.bids_itself:
        return about_side(
            max((own, *rivals), key=lambda side: result.sheets[side].tricks),
            people,
            "You took the most tricks",
            "They took the most tricks",
            "{name} took the most tricks",
        )
    if result.sheets[own].contract and not result.sheets[own].bags:
        return "Made, to the trick!"
    return "Both contracts are made" if table.rules.partners else "Every bid is made"


def standing(table: Table, result: HandResult, people: People) -> str:
    """Where the hand leaves the reader's side."""
    own, hand = people.sides(table.rules)[0], table.hand_number
    before, after = (lead(table.rules, totals, own) for totals in (table.totals, result.totals))
    if result.winner is not None:
        return (
            f"Hand {hand} wins you the game"
            if result.winner is own
            else f"Hand {hand} ends the game"
        )
    if after > 0:
        if before > 0:
            return f"After hand {hand} you lead by {after}"
        return f"Hand {hand} puts you in the lead by {after}"
    if after < 0:
        return f"After hand {hand} you are {-after} behind"
    return f"After hand {hand} you share the lead"


def bid_and_tricks(table: Table, seat: Seat) -> str:
    """A seat's own tricks stand beside its own part of the bid, and never beside a team total."""
    call, taken = table.bids[seat], table.taken[seat]
    if call is None:
        return f"took {taken}"
    if isinstance(call, Bid) and table.names_total(seat):
        if (share := table.share(seat, call)) < 0:
            return _("cut {share}, took {taken}", share=-share, taken=taken)
        return _("added {share}, took {taken}", share=share, taken=taken)
    return f"bid {call_name(call)}, took {taken}"


def nil_caption(nil: NilLine, people: People) -> str:
    forms = (
        ("Your {nil} made", "{name}’s {nil} made")
        if nil.made
        else ("Your {nil} broken", "{name}’s {nil} broken")
    )
    return people.about(nil.seat, *forms, nil=nil_name(blind=nil.blind))


def winner_headline(winner: Side, people: People) -> str:
    if isinstance(winner, Seat):
        return people.about(winner, "You win!", "{name} wins")
    if people.you is not None and people.is_yours(winner):
        return f"You and {people.name(people.you.partner)} win!"
    return "{} and {} win".format(*map(people.name, winner.seats))


def why_it_is_over(game: Game, people: People) -> str:
    rules, winner, hands = game.record.rules, game.winner, counted(len(game.results), "hand")
    assert winner is not None
    ending = why_it_ended(game)
    if ending is Ending.TARGET:
        forms = (
            "You reached {goal} in {hands}.",
            "They reached {goal} in {hands}.",
            "{name} reached {goal} in {hands}.",
        )
        reason = about_side(winner, people, *forms, goal=rules.win_at, hands=hands)
    elif ending is Ending.FLOOR:
        last = min(rules.sides, key=lambda side: game.totals[side].score)
        forms = (
            "You fell to {floor}, which ends the game.",
            "They fell to {floor}, which ends the game.",
            "{name} fell to {floor}, which ends the game.",
        )
        reason = about_side(last, people, *forms, floor=figure(rules.lose_at or 0))
    else:
        forms = (
            "You were in front when the game stopped, after {hands}.",
            "They were in front when the game stopped, after {hands}.",
            "{name} was in front when the game stopped, after {hands}.",
        )
        reason = about_side(winner, people, *forms, hands=hands)
    deficit = -min(leads(game, winner))
    if deficit < _A_COMEBACK:
        return reason
    forms = (
        "You came from {gap} behind.",
        "They came from {gap} behind.",
        "{name} came from {gap} behind.",
    )
    return f"{reason} {about_side(winner, people, *forms, gap=deficit)}"


def _moment_title(moment: Moment, people: People) -> str:
    if moment.kind is MomentKind.SET:
        return about_side(moment.side, people, "You are set", "You set them!", "{name} is set")
    if moment.kind is MomentKind.BAG_PENALTY:
        forms = (
            "Your bags cost you {cost}",
            "Their bags cost them {cost}!",
            "Bags cost {name} {cost}",
        )
        return about_side(moment.side, people, *forms, cost=-moment.points)
    assert moment.seat is not None
    if moment.kind is MomentKind.NIL_MADE:
        return people.about(moment.seat, "You made your nil!", "{name}’s nil is made")
    return people.about(moment.seat, "Your nil is broken", "{name}’s nil is broken")
