"""Whether a first bid under the 250 rules, which does not bind, still reads as tricks."""

from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import RULES_250, RULES_500, Bid, Game, Look, Record, view

DEALS = 1000


def first_bids(level, number):
    """Each team's first bid under both rule sets; the second hears the same opening bid in both."""
    games = [Game(Record(rules)).deal_next(number)[0] for rules in (RULES_250, RULES_500)]
    for seat in games[0].state.bidding_order[:2]:
        games[1], _ = games[1].apply(seat, Look())
        bids = [decide(level, view(game.state, seat), number) for game in games]
        yield bids
        games = [game.apply(seat, bids[1])[0] for game in games]


def main() -> None:
    for level in (Level.MEDIUM, Level.HARD, Level.EXPERT):
        gaps = [
            abs(under_250.tricks - (under_500.tricks if isinstance(under_500, Bid) else 0))
            for number in range(DEALS)
            for under_250, under_500 in first_bids(level, number)
            if isinstance(under_250, Bid)
        ]
        close = sum(gap <= 1 for gap in gaps) / len(gaps)
        print(
            f"{level}: {close:.1%} of {len(gaps)} number bids within one trick (a nil counts as 0)"
        )


if __name__ == "__main__":
    main()
