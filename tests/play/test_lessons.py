import re

import pytest

from spades_desktop.engine import Bid, Play, Seat, Team, view
from spades_desktop.play.lessons import lessons

RANKS = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905


def played_through(lesson_id):
    lesson = next(lesson for lesson in lessons() if lesson.id == lesson_id)
    game = lesson.game
    while step := lesson.next_move(view(game.state, Seat.S)):
        game, _ = game.apply(step.seat, step.move)
    return game


def test_there_are_eight():
    assert len({lesson.id for lesson in lessons()}) == 8


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_each_correction_names_the_move_that_is_wanted(lesson):
    assert lesson.script[0].seat is Seat.S
    for step in lesson.script:
        if step.seat is not Seat.S:
            continue
        assert 0 < len(step.prompt) <= 140
        match step.move:
            case Play(card):
                wanted = f"{RANKS[card.rank - 2]} of {card.suit.plural}"
            case Bid(tricks):
                wanted = rf"{tricks}\.$"
            case _:
                wanted = "Bid Nil"
        assert re.search(wanted, step.correction)


@pytest.mark.parametrize(
    ("lesson_id", "seat", "tricks"),
    [
        ("tricks", Seat.S, 3),
        ("bidding", Seat.S, 4),
        ("nil", Seat.S, 0),
        ("covering", Seat.N, 0),
        ("counting", Seat.S, 5),
        ("team-total", Seat.S, 2),
    ],
)
def test_the_tricks_fall_as_the_lesson_says(lesson_id, seat, tricks):
    assert played_through(lesson_id).state.taken[seat] == tricks


def test_the_scores_are_as_the_lessons_say():
    assert played_through("bags").totals[Team.NS].bags == 9
    us, them = played_through("setting").state.result.sheets
    assert (us.bags, them.points) == (2, -80)
    assert played_through("team-total").state.contract(Team.NS) == 8
