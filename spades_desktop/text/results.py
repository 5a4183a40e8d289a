"""How a hand or a game came out."""

from spades_desktop.engine import Bid, Game, HandResult, NilLine, Seat, Side, SideSheet, Table
from spades_desktop.engine.scoring import lead
from spades_desktop.play.highlights import Ending, leads, moments_of_a_hand, why_it_ended
from spades_desktop.play.moments import Moment, MomentKind
from spades_desktop.text.catalogue import Message, _, listed, sentences
from spades_desktop.text.people import BySide, People
from spades_desktop.text.wording import (
    bags_text,
    call_name,
    figure,
    hands_text,
    nil_name,
    tricks_text,
)

_A_COMEBACK = 80
_FOR_BOTH_TEAMS = {
    MomentKind.NIL_MADE: Message("Each team makes a nil"),
    MomentKind.NIL_BROKEN: Message("Each team’s nil is broken"),
    MomentKind.BAG_PENALTY: Message("Both teams pay for their bags"),
}
_REACHED = BySide(
    "You reached {goal} in {hands}.",
    "They reached {goal} in {hands}.",
    "{name} reached {goal} in {hands}.",
)
_FELL = BySide(
    "You fell to {floor}, which ends the game.",
    "They fell to {floor}, which ends the game.",
    "{name} fell to {floor}, which ends the game.",
)
_IN_FRONT = BySide(
    "You were in front when the game stopped, after {hands}.",
    "They were in front when the game stopped, after {hands}.",
    "{name} was in front when the game stopped, after {hands}.",
)
_BEST_SCORE = BySide(
    "You have the best score after {hands}.",
    "They have the best score after {hands}.",
    "{name} has the best score after {hands}.",
)
_CAME_BACK = BySide(
    "You came from {gap} behind.", "They came from {gap} behind.", "{name} came from {gap} behind."
)


def outcome(table: Table, result: HandResult, people: People) -> str:
    """A headline for a finished hand, from what mattered most in it."""
    own, *rivals = people.sides(table.rules)
    moments = moments_of_a_hand(table.rules, result)
    theirs = {moment.kind for moment in moments if moment.side is not own}
    if table.rules.partners and result.sheets[own].made:
        if {MomentKind.SET, MomentKind.NIL_BROKEN} <= theirs:
            return _("You set them and broke the nil!")
    elif table.rules.partners and MomentKind.SET in theirs:
        return _("Both teams are set")
    if moments:
        largest, *others = moments
        matched = any(each.kind is largest.kind and each.side != largest.side for each in others)
        if matched and table.rules.partners and largest.kind in _FOR_BOTH_TEAMS:
            return _FOR_BOTH_TEAMS[largest.kind]()
        return _moment_title(largest, people)
    if table.bids_itself:
        most = BySide(
            "You took the most tricks", "They took the most tricks", "{name} took the most tricks"
        )
        return most.of(max((own, *rivals), key=lambda side: result.sheets[side].tricks), people)
    if result.sheets[own].contract and not result.sheets[own].bags:
        return _("Made, to the trick!")
    return _("Both contracts are made") if table.rules.partners else _("Every bid is made")


def standing(table: Table, result: HandResult, people: People) -> str:
    """How far ahead or behind the hand leaves the reader's side."""
    own, hand = people.sides(table.rules)[0], table.hand_number
    before, after = (lead(table.rules, totals, own) for totals in (table.totals, result.totals))
    if result.winner is not None:
        return (
            _("Hand {number} wins you the game", number=hand)
            if result.winner is own
            else _("Hand {number} ends the game", number=hand)
        )
    if after > 0:
        if before > 0:
            return _("After hand {number} you lead by {points}", number=hand, points=after)
        return _("Hand {number} puts you in the lead by {points}", number=hand, points=after)
    if after < 0:
        return _("After hand {number} you are {points} behind", number=hand, points=-after)
    return _("After hand {number} you share the lead", number=hand)


def bid_and_tricks(table: Table, seat: Seat) -> str:
    """A seat's tricks beside its own part of the bid. A team's total there would mislead."""
    call, taken = table.bids[seat], table.taken[seat]
    if call is None:
        return _("took {taken}", taken=taken)
    if isinstance(call, Bid) and table.names_total(seat):
        if (share := table.share(seat, call)) < 0:
            return _("cut {share}, took {taken}", share=-share, taken=taken)
        return _("added {share}, took {taken}", share=share, taken=taken)
    return _("bid {call}, took {taken}", call=call_name(call), taken=taken)


def sheet_lines(table: Table, sheet: SideSheet, people: People) -> list[tuple[str, int]]:
    """The captions and points that add up to a side's score for the hand."""
    lines: list[tuple[str, int]] = []
    if table.bids_itself:
        lines.append((tricks_text(sheet.tricks), sheet.contract_points))
    elif sheet.contract is not None:
        lines.append((_contract_caption(table, sheet), sheet.contract_points))
    for nil in sheet.nils:
        caption = nil_caption(nil, people) if table.rules.partners else nil_outcome(nil)
        lines.append((caption, nil.points))
    if sheet.bags:
        lines.append((bags_text(sheet.bags), sheet.bag_points))
    if sheet.penalty:
        lines.append((_("Bag penalty"), sheet.penalty))
    return lines


def _contract_caption(table: Table, sheet: SideSheet) -> str:
    tricks = sheet.contract
    if sheet.overshot:
        return _("Too many for {tricks}", tricks=tricks)
    if sheet.blind_six:
        return _("Blind Six made") if sheet.made else _("Blind Six set")
    if not table.rules.partners:
        words = Message("{tricks} made") if sheet.made else Message("{tricks} missed")
    elif sheet.made:
        words = Message("Contract of {tricks} made")
    else:
        words = Message("Contract of {tricks} set")
    return words(tricks=tricks)


def nil_caption(nil: NilLine, people: People) -> str:
    name = nil_name(blind=nil.blind)
    if nil.made:
        return people.about(nil.seat, "Your {nil} made", "{name}’s {nil} made", nil=name)
    return people.about(nil.seat, "Your {nil} broken", "{name}’s {nil} broken", nil=name)


def nil_outcome(nil: NilLine) -> str:
    name = nil_name(blind=nil.blind)
    return _("{nil} made", nil=name) if nil.made else _("{nil} broken", nil=name)


def winner_headline(winner: Side, people: People) -> str:
    if isinstance(winner, Seat):
        return people.about(winner, "You win!", "{name} wins")
    if people.you is not None and people.is_yours(winner):
        return _("You and {name} win!", name=people.name(people.you.partner))
    return _("{names} win", names=listed(map(people.name, winner.seats)))


def why_it_is_over(game: Game, people: People) -> str:
    rules, winner = game.record.rules, game.winner
    assert winner is not None
    ending = why_it_ended(game)
    if ending is Ending.FLOOR:
        last = min(rules.sides, key=lambda side: game.totals[side].score)
        reason = _FELL.of(last, people, floor=figure(rules.lose_at or 0))
    else:
        words = _REACHED if ending is Ending.TARGET else _IN_FRONT if rules.win_at else _BEST_SCORE
        reason = words.of(winner, people, goal=rules.win_at, hands=hands_text(len(game.results)))
    gap = -min(leads(game, winner))
    return sentences(reason, _CAME_BACK.of(winner, people, gap=gap) if gap >= _A_COMEBACK else "")


def _moment_title(moment: Moment, people: People) -> str:
    if moment.kind is MomentKind.SET:
        return BySide("You are set", "You set them!", "{name} is set").of(moment.side, people)
    if moment.kind is MomentKind.BAG_PENALTY:
        penalty = BySide(
            "Your bags cost you {cost}", "Their bags cost them {cost}!", "Bags cost {name} {cost}"
        )
        return penalty.of(moment.side, people, cost=-moment.points)
    assert moment.seat is not None
    if moment.kind is MomentKind.NIL_MADE:
        return people.about(moment.seat, "You made your nil!", "{name}’s nil is made")
    return people.about(moment.seat, "Your nil is broken", "{name}’s nil is broken")
