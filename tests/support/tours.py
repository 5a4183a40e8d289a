"""The ways to every screen. A new screen joins here, and is then checked at every size.

A tour starts at home. Each step is a control to click (see ``go``), or a function of the driver.
"""

from contextlib import contextmanager
from dataclasses import replace

from spades_desktop.bots.characters import Character
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import RULES_250, RULES_500, SOLO, Record, Seat, Total, shuffled_deal
from spades_desktop.storage import RuleSet
from spades_desktop.text.catalogue import translated
from spades_desktop.text.house_rules import GROUPS
from spades_desktop.ui import pages
from spades_desktop.ui.screens.drill_pages import RoundScreen
from spades_desktop.ui.screens.family.door_question import DoorQuestion
from tests.support.drills import error, fussy_places, note_errors
from tests.support.family import Phone, Room, start_on_a_deal
from tests.support.kinds import TODAY, on, put_daily, quick_characters
from tests.support.saved_games import ONE_HAND, bots_record, game_from, put_game
from tests.support.screens import go
from tests.support.table import enter_until, point_on, wait

LONGEST_NAMES = Lineup(Character.RABBIT, Character.TORTOISE, Character.BADGER)


def the_shortcuts(app):
    app.press("f1")


def the_analysis(app):
    for _ in range(100):
        app.frame()


def the_welcome(app):
    app.context.open(pages.WELCOME)


def a_variant(app):
    app.context.new_game(SOLO)


def a_game_of_one_hand(rules):
    def the_first_question(app):
        start = (Total(-120, 4), Total(100, 8)) * (len(rules.sides) // 2)
        saved = game_from(Record(replace(rules, hand_limit=1), start), app.settings, 1)
        app.context.play(saved)
        wait(app)

    return the_first_question


def the_bid(app):
    enter_until(app, lambda seen: seen.hand is not None)


def a_hint(app):
    app.press("h")
    wait(app)


def the_second_trick(app):
    enter_until(app, lambda seen: len(seen.tricks) > 0 and len(seen.trick.cards) > 1)


def the_table_again(app):
    app.press("escape")
    wait(app)


def the_next_screen(app):
    """Answers everything with Enter until the table is covered."""
    enter_until(app, lambda seen: False)


def the_tutor(app):
    app.preferences.change(tutor=True)
    app.context.play(game_from(Record(RULES_500), app.settings, 1))
    enter_until(app, lambda seen: len(seen.tricks) % 3 == 0 and len(seen.playable) > 1)
    app.click_at(point_on(app, app.top.match.view.playable[0]))
    wait(app)
    app.preferences.change(tutor=False)


def enter(app):
    app.press("return")
    wait(app)


def the_path(app):
    app.context.open(pages.LEARN)


def a_studied_hand(app):
    for card in shuffled_deal(app.top.study.rules.deck, 1, 1)[0]:
        app.top.study = app.top.study.with_card(card)
    app.top.refresh()


def a_game_number(app):
    app.type("12345")


def a_challenge(app):
    app.type("SPADES-0XXKA-69F3W-KAE90-YAQQV-VV3RV-TXKR7")


def a_mistake(app):
    note_errors(app.store, "short", 0, error(fussy_places(bots_record(seed=2))[0]))


def the_drills(app):
    a_mistake(app)
    app.context.open(pages.LEARN)


def the_end_of_the_round(app):
    for _ in range(50):
        if not isinstance(app.top, RoundScreen):
            enter(app)


def the_family_lobby(app):
    app.context.open(pages.FAMILY_LOBBY)


def two_guests(app):
    table = app.context.family.table
    table.rules = replace(RULES_500, hand_limit=1)
    table.seats.sit(Seat.N, "1" * 32, "Åñø", "tortoise")
    table.seats.sit(Seat.W, "2" * 32, "Çéł", "duck")
    table.changed()


def the_host_too(app):
    app.context.family.table.seat_host()


def a_browser_at_the_door(app):
    phone = Phone(app.context.family.table.link, scanned=False)
    Room(None, app.frame).until(lambda: isinstance(app.top, DoorQuestion))
    app.context.family.table.update = lambda dt, pace: None  # so that the question stays
    phone.drop()


def the_family_game(app):
    table = app.context.family.table
    start_on_a_deal(table, start=(Total(-120, 4), Total(100, 8)))
    app.frame()


def wait_a_little(app):
    for _ in range(10):
        app.frame()


def bots_for_the_guests(until):
    def the_bots_play(app):
        table = app.context.family.table
        table.game.stand_ins.seats |= set(table.seats.guests)
        Room(table, lambda: app.frame(dt=1)).until(lambda: until(table.game.position(None)))

    return the_bots_play


TOURS = [
    ["why"],
    ["players", "seat S"],
    [the_shortcuts],
    [the_path, "finessing", "lesson"],
    [a_mistake, "to_progress", "rating", "back", "honours", "back", "themes", "theme bags"],
    ["Statistics", "BAGS"],
    ["History", "unfinished", "concede open"],
    ["History", "won", "hand 0", "Next error", "move 0", "Try it again"],
    [the_path, "study", a_studied_hand, "bid_E", "3", the_analysis, "why"],
    ["History", "Open a record"],
    ["daily", f"day {TODAY}", "onward"],
    ["ladder", "rival badger", "rules"],
    ["more_games", "code", a_game_number, "back", "code", a_challenge],
    ["History", "won", the_analysis, "Challenge a friend"],
    ["Fairness"],
    ["Settings", "section cards", "section display", "section sound", "section names"],
    ["House rules", *(f"Section: {tab}" for tab in translated(GROUPS).values()), "Save as…"],
]
_A_HAND = [the_bid, a_hint, the_second_trick, a_hint]
_ITS_END = [the_next_screen, enter, "Score sheet"]
# These take longer, as they play at the table.
PLAYING_TOURS = [
    [the_welcome],
    ["family", "listen", two_guests, "help", "close_help", the_host_too, "rename"],
    [the_family_lobby, "listen", a_browser_at_the_door],
    [the_family_lobby, "listen", two_guests, the_host_too, the_family_game, wait_a_little],
    [
        the_family_lobby,
        two_guests,
        the_family_game,
        bots_for_the_guests(lambda position: len(position.view.trick.cards) == 2),
        bots_for_the_guests(lambda position: position.at_the_sheet),
        "menu",
        "help",
    ],
    [a_variant],
    [a_game_of_one_hand(RULES_250), *_A_HAND, "Last trick", the_table_again, "Menu"],
    [
        a_game_of_one_hand(RULES_250),
        the_second_trick,
        "Cards still out",
        the_table_again,
        *_ITS_END,
    ],
    [the_tutor],
    [a_game_of_one_hand(SOLO), *_A_HAND, *_ITS_END],
    [the_path, "bidding", "lesson", enter, enter, the_next_screen],
    [the_drills, "start", wait, "So far", enter, enter, the_end_of_the_round],
]


@contextmanager
def furnished(folder):
    """Fills a data folder with something for each screen to show, and gives settings to match."""
    put_game(folder, "won", RULES_250)
    put_game(folder, "short", seed=2)
    put_game(folder, "open", moves=20, assisted_hands=frozenset({1}))
    put_game(folder, "open-too", moves=9)
    put_game(folder, "damaged-" + "w" * 100).write_bytes(b"")
    put_game(folder, "../exports/spades-record")
    put_daily(folder, TODAY)
    sets = (RuleSet("W" * 40, ONE_HAND), RuleSet("Short", replace(ONE_HAND, nil=None)))
    with on(TODAY), quick_characters():
        yield {"rule_sets": sets, "last_rules": ONE_HAND}


def every_screen(app, tours=TOURS):
    """Takes the tours, and gives the name of each step once it is taken."""
    yield "home"
    for tour in tours:
        app.shell.go_home()
        for step in tour:
            step(app) if callable(step) else go(app, step)
            app.frame()
            yield getattr(step, "__name__", step)
