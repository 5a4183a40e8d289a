from spades_desktop.bots.levels import Level, decide, seed_for
from spades_desktop.coach.judge import appraise
from spades_desktop.coach.review import review_hand
from spades_desktop.engine import RULES_250, BlindNil, Look, Play, Seat, view
from tests.support.games import cards, dealt, played, totals
from tests.support.positions import position

COVER = ("AS 9S 4S JH 5H 2H KD 8D 3D AC 9C 6C 4C", "4 nil 4 3", "3H 9H 6H")


def play(code):
    return Play(*cards(code))


def test_failing_to_cover_a_nil_is_costly():
    better, cost = appraise(position(*COVER), play("2H"), seed=0)
    assert better == play("JH")
    assert 50 < cost < 220


def test_the_right_card_is_no_mistake():
    assert appraise(position(*COVER), play("JH"), seed=0) is None


def test_a_card_that_touches_the_right_one_is_no_mistake():
    seen = position("QS 9S 4S KH QH 2H KD 8D 3D QC 9C 6C 4C", "3 3 3 3", "3H 5H JH")
    assert appraise(seen, play("KH"), seed=0) is None


def test_a_needless_blind_nil_is_a_mistake_and_a_look_is_not():
    seen = view(dealt().state, Seat.E)
    assert appraise(seen, BlindNil(), seed=0).better == Look()
    assert appraise(seen, Look(), seed=0) is None


def test_a_whole_hand():
    game = played(dealt(S="AS KS QS AH AD"), "E bid 2, S bid nil")
    while (seat := game.state.turn) is not None:
        game, _ = game.apply(seat, decide(Level.MEDIUM, view(game.state, seat), 0))
    shares = []
    review = review_hand(game, 0, Seat.S, progress=shares.append)
    moves = game.record.hands[0].moves
    assert all(moves[verdict.place] == (Seat.S, verdict.move) for verdict in review.verdicts)
    assert review.costliest.place == 1
    assert review.costliest.cost > 100
    assert sum(review.experts.tricks) == 13
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_a_hand_played_by_the_hints_has_no_mistake():
    """In this hand the expert's choice at trick 9 depends on its samples."""
    hands = {
        "N": "JS 9S 4S KH JH TH 7H 5H 2H KD KC TC 6C",
        "E": "8S 5S 3S 2S 4H JD TD 5D 2D AC 8C 7C 2C",
        "S": "AS TS 6S AH QH 8H AD 7D 4D 3D JC 9C 3C",
    }
    game = dealt(RULES_250, dealer="W", start=totals(24, 83, 4, 3), **hands)
    while (seat := game.state.turn) is not None:
        seen = view(game.state, seat)
        level = {Seat.S: Level.EXPERT, Seat.N: Level.HARD}.get(seat, Level.MEDIUM)
        game, _ = game.apply(seat, decide(level, seen, seed_for(seen)))
    assert review_hand(game, 0, Seat.S).mistakes == ()
