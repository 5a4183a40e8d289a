"""How a hand or a game came out."""

from spades_desktop.engine import Game, HandResult, NilLine, Rules, Seat, Side, Table, Team
from spades_desktop.text.cards import listed
from spades_desktop.text.narration import spoken_call
from spades_desktop.text.people import People
from spades_desktop.text.wording import counted, figure, nil_name

_ABOUT_THE_SAME = 10  # points
PLACES = {1: "First", 2: "Second", 3: "Third", 4: "Fourth"}


def upshot(table: Table, result: HandResult, people: People) -> str:
    """What mattered in a hand, in a sentence or two."""
    if table.bids_itself:
        return "The first hand bids itself: each trick scores 10."
    sheets = {side: result.sheets[side] for side in people.sides(table.rules)}
    notes = [_nil_outcome(nil, people) for sheet in sheets.values() for nil in sheet.nils]
    notes += _misses([side for side, sheet in sheets.items() if not sheet.made], people)
    notes += [
        _bag_penalty(side, -sheet.penalty, people)
        for side, sheet in sheets.items()
        if sheet.penalty
    ]
    all_made = "Both teams make their contracts." if table.rules.partners else "Every bid is made."
    return " ".join(notes) or all_made


def bids_and_tricks(table: Table, people: People) -> str:
    """Each player's, two to a line."""

    def told(seat: Seat) -> str:
        call, who, taken = table.bids[seat], people.who(seat), table.taken[seat]
        if call is None:
            return f"{who} took {taken}."
        return f"{who} bid {spoken_call(table, seat, call)}, took {taken}."

    sides = people.sides(table.rules)
    seats = [seat for side in sides for seat in table.bidding_order if seat in side.seats]
    return "\n".join(" ".join(map(told, pair)) for pair in (seats[:2], seats[2:]))


def nil_caption(nil: NilLine, people: People) -> str:
    return people.about(nil.seat, "Your {nil}", "{name}’s {nil}", nil=nil_name(blind=nil.blind))


def against_experts(rules: Rules, played: HandResult, experts: HandResult, people: People) -> str:
    own, *rivals = people.sides(rules)
    if not rules.partners:
        yours, theirs = (figure(each.sheets[own].points) for each in (played, experts))
        if abs(played.sheets[own].points - experts.sheets[own].points) <= _ABOUT_THE_SAME:
            return "With four experts playing the same cards, your seat scores much the same."
        return (
            f"You score {yours}. "
            f"With four experts playing the same cards, your seat scores {theirs}."
        )
    ours, experts_margin = (
        each.sheets[own].points - each.sheets[rivals[0]].points for each in (played, experts)
    )
    if abs(ours - experts_margin) <= _ABOUT_THE_SAME:
        return "With four experts playing the same cards, the margin is much the same."
    return " ".join(
        [
            _by_margin(
                ours,
                "Your side wins the hand by {}.",
                "Your side loses the hand by {}.",
                "Your side draws.",
            ),
            _by_margin(
                experts_margin,
                "With four experts playing the same cards, it wins the hand by {}.",
                "With four experts playing the same cards, it loses the hand by {}.",
                "With four experts playing the same cards, it draws.",
            ),
        ]
    )


def winner_headline(winner: Side, people: People) -> str:
    if people.is_yours(winner):
        return "You win!"
    return "They win" if isinstance(winner, Team) else f"{people.name(winner)} wins"


def final_score(game: Game) -> str:
    high, second, *_ = sorted((total.score for total in game.totals), reverse=True)
    return f"{figure(high)} to {figure(second)}, after {counted(len(game.results), 'hand')}"


def _by_margin(margin: int, won: str, lost: str, drawn: str) -> str:
    if not margin:
        return drawn
    return (won if margin > 0 else lost).format(abs(margin))


def _nil_outcome(nil: NilLine, people: People) -> str:
    if nil.made:
        return people.about(nil.seat, "Your nil holds.", "{name}’s nil holds.")
    return people.about(nil.seat, "Your nil fails.", "{name}’s nil fails.")


def _misses(sides: list[Side], people: People) -> list[str]:
    match sides:
        case [Team(), Team()]:
            return ["Both teams miss their contracts."]
        case [Team() as team]:
            yours = people.is_yours(team)
            return ["You miss your contract." if yours else "They miss their contract."]
    others = [people.side_name(side) for side in sides if not people.is_yours(side)]
    notes = ["You miss your bid."] if len(others) < len(sides) else []
    if others:
        notes.append(f"{listed(others)} fall short." if others[1:] else f"{others[0]} falls short.")
    return notes


def _bag_penalty(side: Side, points: int, people: People) -> str:
    if isinstance(side, Seat):
        return people.about(side, "Bags cost you {cost}.", "Bags cost {name} {cost}.", cost=points)
    return f"Bags cost you {points}." if people.is_yours(side) else f"Bags cost them {points}."
