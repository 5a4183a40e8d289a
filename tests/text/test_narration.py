from spades_desktop.bots.characters import BY_LEVEL
from spades_desktop.bots.levels import Level
from spades_desktop.engine import JOKERS_AND_DEUCES, RULES_250, Seat, view
from spades_desktop.text import narration
from spades_desktop.text.people import COMPASS, People
from tests.support.games import dealt, played, totals

PEOPLE = People(COMPASS.names, Seat.S)


def test_a_name_is_put_in_once_and_as_typed():
    people = People.around(Seat.S, ["Ada", None, "East", r"\1 {0}"], BY_LEVEL[Level.HARD])
    game = played(dealt(RULES_250, dealer="W"), "N bid 3, E bid 2, S bid 7")
    assert narration.read_bids(game.state, people) == (
        r"East bid 3. \1 {0} bid 2. You bid 7 for the team. Fox deals."
    )


def test_a_team_total_is_told_from_a_bid():
    game = played(dealt(RULES_250, dealer="W"), "N bid 3, E bid nil, S bid 7")
    assert narration.read_bids(game.state, PEOPLE) == (
        "North bid 3. East bid Nil. You bid 7 for the team. West deals."
    )


def test_a_promoted_deuce_is_read_with_the_spades():
    game = dealt(JOKERS_AND_DEUCES, S="BJ 2D AS KH QH JH TH 9H 8H 7H 6H 5H 3D")
    assert narration.read_hand(view(game.state, Seat.S)) == (
        "You hold: Spades: big joker, two of diamonds, ace. "
        "Hearts: king, queen, jack, ten, nine, eight, seven, six, five. Diamonds: three."
    )


def test_a_negative_score_is_spoken_as_one():
    assert narration.read_score(dealt(start=totals(-50, 1, 1, 0)).state, PEOPLE) == (
        "We have minus 50 points and 1 bag. They have 1 point and 0 bags."
    )
