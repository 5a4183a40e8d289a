import re

import pytest

from spades_desktop.bots.levels import seed_for
from spades_desktop.coach.advice import analyse
from spades_desktop.coach.verdicts import is_costly
from spades_desktop.engine import Bid, Play, Seat, Team, view
from spades_desktop.play.lessons import lessons
from spades_desktop.text.characters import NAMES

RANKS = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905


def played_through(lesson_id):
    lesson = next(lesson for lesson in lessons() if lesson.id == lesson_id)
    game = lesson.game
    while step := lesson.next_move(view(game.state, Seat.S)):
        game, _ = game.apply(step.seat, step.move)
    return game


def test_the_lessons_of_earlier_versions_keep_the_names_under_which_they_are_stored():
    stored = "tricks bidding bags nil covering counting setting last-hand team-total"
    assert {lesson.id for lesson in lessons()} >= set(stored.split())


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_the_coach_finds_no_mistake_in_a_move_that_is_taught(lesson):
    game = lesson.game
    for step in lesson.script:
        seen = view(game.state, step.seat)
        if step.seat is Seat.S and len(seen.legal) > 1:
            assert not is_costly(analyse(seen, seed_for(seen), step.move), step.move), step.move
        game, _ = game.apply(step.seat, step.move)


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_each_correction_names_the_move_that_is_wanted(lesson):
    assert lesson.script[0].seat is Seat.S
    for step in lesson.script:
        if step.seat is not Seat.S:
            continue
        assert 0 < len(step.prompt()) <= 140
        match step.move:
            case Play(card):
                wanted = f"{RANKS[card.rank - 2]} of {card.suit.name.lower()}"
            case Bid(tricks):
                wanted = rf"{tricks}\.$"
            case _:
                wanted = "Bid Nil"
        assert re.search(wanted, step.correction())


@pytest.mark.parametrize(
    ("lesson_id", "seat", "tricks"),
    [
        ("tricks", Seat.S, 3),
        ("bidding", Seat.S, 4),
        ("nil", Seat.S, 0),
        ("covering", Seat.N, 0),
        ("counting", Seat.S, 4),
        ("card-counting", Seat.S, 8),
        ("reading-bids", Seat.S, 2),
        ("finessing", Seat.S, 3),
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


def test_the_last_hand_is_won_only_by_the_bid_that_is_taught():
    state = played_through("last-hand").state
    us, them = (state.totals[team].score + 10 * state.contract(team) for team in Team)
    assert (us - 10, them, us) == (512, 513, 522)


WORDS_OF_THE_GAME = [
    r"tricks?", r"leads?|led", r"follow(?: suit)?", r"trump(?:s|ed)?", r"bid(?:s|ding)?", r"bags?",
    r"spare", r"broken?", r"contracts?", r"set(?:ting)?", r"guard(?:ed)?", r"long", r"ducks?",
    r"nils?", r"blind nil", r"cover(?:s|ing)?", r"team total", r"void", r"ruff\w*", r"discard\w*",
    r"masters?", r"books?", r"singletons?", r"honours?", r"overtricks?", r"finess\w+",
    r"short suit", r"draw(?:ing)?",
]  # fmt: skip


def in_reading_order(lesson):
    for page in lesson.pages:
        yield from (page.heading(), page.text())
    for step in lesson.script:
        yield from (step.prompt(), step.correction())
    yield lesson.conclusion()


@pytest.mark.parametrize("word", WORDS_OF_THE_GAME)
def test_no_word_is_used_before_it_is_taught(word):
    use = re.compile(rf"(“?)\b(?:{word})\b(”?)", re.IGNORECASE)
    for lesson in lessons():
        if first := use.search(" ".join(in_reading_order(lesson))):
            assert first.groups() == ("“", "”"), (lesson.id, first.string[: first.end()][-60:])
            return
        assert not use.search(f"{lesson.title} {lesson.summary}"), lesson.id


def test_every_word_that_is_taught_is_on_the_list():
    text = " ".join(line for lesson in lessons() for line in in_reading_order(lesson))
    for taught in re.findall("“(.*?)”", text):
        assert re.fullmatch("|".join(WORDS_OF_THE_GAME), taught.lower()), taught


def test_blind_nil_is_taught_and_no_lesson_asks_for_it():
    teachers = [each.id for each in lessons() if "“Blind Nil”" in "".join(in_reading_order(each))]
    assert teachers == ["nil"]
    assert not any(lesson.game.state.face_down for lesson in lessons())


def test_the_first_lesson_teaches_no_word_before_the_play_and_then_one_at_a_time():
    lesson = lessons()[0]
    assert not any("“" in page.text() for page in lesson.pages)
    assert max(step.prompt().count("“") for step in lesson.script) == 1


def test_a_picture_shows_cards_of_its_own_lesson():
    for lesson in lessons():
        state = lesson.game.state
        in_view = {card.code for card in (*state.hands[Seat.S], *state.trick.cards)}
        assert {code for page in lesson.pages for code in page.cards.split()} <= in_view


def test_no_lesson_names_a_seat_as_the_players_choose_who_sits_there():
    names = "|".join([*(seat.title for seat in Seat), *(name() for name in NAMES.values())])
    text = " ".join(line for lesson in lessons() for line in in_reading_order(lesson))
    assert set(re.findall(rf"\b({names})\b", text)) == set()
