from datetime import date, timedelta

import pytest

from spades_desktop.coach.schedule import Answer, Mark, learning_from

MARKS = {"r": Mark.RIGHT, "w": Mark.WRONG, "k": Mark.KNOWN, "d": Mark.DROPPED}


def day(number):
    return date(2027, 1, 1) + timedelta(number)


def answers(history):
    """``w0 r1`` is wrong on day 0, and right on day 1."""
    return [
        Answer("a", earlier, day(int(word[1:])), MARKS[word[0]])
        for earlier, word in enumerate(history.split())
    ]


@pytest.mark.parametrize(
    ("history", "today", "days_left"),
    [
        ("w0", 0, 1),
        ("w0", 1, 0),
        ("w0", 400, 0),
        ("w0 r1", 1, 3),
        ("w0 r1 r4", 4, 7),
        ("w0 r1 r4 r11", 11, None),
        ("w0 r1 r4 w11", 11, 1),
        ("r0 r0 r1", 1, 2),  # practice before it is due changes nothing
        ("k0", 0, None),
        ("k0 w5", 5, 1),
        ("d0", 9, None),
        ("r0", -1, 4),  # a flight west
        ("r9000", 0, 0),  # the clock was years ahead
        ("r9000 r0", 0, 7),
        ("r0 r-9000", 1, 0),  # and years behind
    ],
)
def test_the_waits_grow_until_it_is_solved_whatever_the_clock_does(history, today, days_left):
    assert learning_from(answers(history))["a"].days_left(day(today)) == days_left


def test_the_order_in_which_answers_are_read_makes_no_difference():
    given = answers("w50 r3 r9 w2 r3")
    assert learning_from(given[::-1]) == learning_from(given)


def test_one_answer_on_each_of_two_computers_counts_once():
    assert learning_from(answers("r0") * 2)["a"].streak == 1
