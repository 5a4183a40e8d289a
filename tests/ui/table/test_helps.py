from dataclasses import replace

from spades_desktop.engine import RULES_250, BlindNil, Play, Seat
from spades_desktop.storage import USUAL_SEAT, Speed
from spades_desktop.text.reasons import word_plan
from spades_desktop.ui.screens.hand_sheet import HandSheet
from tests.support.games import dealt, played, totals
from tests.support.monkey import check_picture
from tests.support.saved_games import game_from
from tests.support.table import enter_until, seated, table_of, wait

SMALL = {"size": (900, 600)}
BIDS = "S bid 3, W bid 3, N bid 3, E bid 3"
TO_LEAD = played(dealt(dealer="E"), BIDS).record


def test_a_hint_selects_its_move_and_marks_the_game(tmp_path):
    with seated(tmp_path, record=TO_LEAD, **SMALL) as app:
        wait(app)
        app.click("Hint")
        wait(app)
        advice = app.top.decision.advice
        assert word_plan(advice.reason, app.preferences.people(app.top.match.saved)) in app.words()
        app.press("h", "return")
        assert app.top.match.game.record.hands[-1].moves[4] == (USUAL_SEAT, advice.move)
        assert app.top.match.saved.assisted_hands == {1}


def test_a_game_begun_from_another_table_keeps_the_analysis_of_its_first_turn(tmp_path):
    with seated(tmp_path, record=TO_LEAD, **SMALL) as app:
        worker, begun = app.program.review_worker, []
        worker.idle, submit = True, worker.submit
        worker.submit = lambda *job: begun.append(submit(*job)) or begun[-1]
        app.context.play(
            game_from(dealt(RULES_250, dealer="E").record, app.preferences.settings, 2)
        )
        assert [ticket.cancelled for ticket in begun] == [False]


def test_a_hint_that_is_slow_to_come_blocks_nothing_and_is_cancelled_by_a_move(tmp_path):
    with seated(tmp_path, record=TO_LEAD, **SMALL) as app:
        app.program.review_worker.idle = True
        app.context.services.reviews.analyses._tickets.clear()
        wait(app)
        app.program.move_worker.idle = True
        app.press("h")
        assert "Thinking…" in app.words()
        app.press("return")
        assert len(app.top.match.game.record.hands[-1].moves) == 5
        assert not app.top.match.saved.assisted_hands


def test_undo_works_in_mid_animation_and_while_a_bot_thinks(tmp_path):
    with seated(tmp_path, record=TO_LEAD, speed=Speed.NORMAL, **SMALL) as app:
        wait(app)
        before = app.top.match.view
        app.program.move_worker.idle = True
        app.press("return", "u")
        check_picture(app)
        assert app.top.match.view == before
        app.program.move_worker.idle = False
        app.press("r")
        check_picture(app)
        assert app.top.match.view.tricks


def test_hidden_cards_change_no_pixel_hint_or_word(tmp_path):
    def experience(record, folder):
        with seated(folder, record=record, card_counter=True, narration=True, **SMALL) as app:
            wait(app)
            app.press("h", "c", "t", "b", "s", "o")
            wait(app)
            return app.pixels(), app.shell.speech.lines

    north, east, south, west = TO_LEAD.hands[0].deal
    swapped = replace(TO_LEAD, hands=(replace(TO_LEAD.hands[0], deal=(west, north, south, east)),))
    assert experience(TO_LEAD, tmp_path / "one") == experience(swapped, tmp_path / "other")


def test_a_claim_plays_the_hand_out(tmp_path):
    game = played(dealt(dealer="E", S="AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S AH"), BIDS)
    with seated(tmp_path, record=game.record, **SMALL) as app:
        wait(app)
        assert "Claim" not in app.words()
        enter_until(app, lambda seen: seen.tricks)
        taken = app.top.match.view.taken[USUAL_SEAT]
        app.click("Claim")
        wait(app)
        assert isinstance(app.top, HandSheet)
        assert app.top.result.tricks[Seat.S] == taken + 12


def test_forced_cards_play_themselves_and_undo_steps_over_them(tmp_path):
    with seated(tmp_path, record=TO_LEAD, play_forced=True, **SMALL) as app:
        asked = []
        while wait(app) or not isinstance(app.top, HandSheet):
            seen = app.top.match.view
            if asked:
                app.press("u")
                wait(app)
                assert app.top.match.view == asked[-1]
                app.press("r")
                wait(app)
            asked.append(seen)
            app.press("return")
        assert len(asked) < 12 and all(len(seen.legal) > 1 for seen in asked)


def test_the_sheet_shows_the_review_and_practice_leads_back_to_it(tmp_path):
    with seated(tmp_path, record=TO_LEAD, **SMALL) as app:
        enter_until(app, lambda seen: False)
        app.frame()
        sheet, record = app.top, table_of(app).match.game.record
        assert "Your costliest move · Trick" in app.words()
        app.click("Play it again")
        practice = app.top.match
        assert practice.game.record.hands[0].deal == record.hands[0].deal
        enter_until(app, lambda seen: False)
        assert sum(isinstance(move, Play) for _, move in practice.game.record.hands[-1].moves) == 52
        app.click("Done")
        assert app.top is sheet and table_of(app).match.game.record == record
        assert len(list(app.store.paths.games.glob("*.json"))) == 1


def test_a_resumed_position_is_told_once_however_fast_it_is_saved(tmp_path, monkeypatch):
    monkeypatch.setattr("spades_desktop.play.watcher.Step.saved", True)
    with seated(tmp_path, record=TO_LEAD, narration=True, **SMALL) as app:
        wait(app)
        assert app.shell.speech.lines.count("Your lead.") == 1


def test_a_hinted_card_stays_chosen_when_a_setting_changes(tmp_path):
    with seated(tmp_path, record=TO_LEAD, **SMALL) as app:
        wait(app)
        app.press("right")
        first = app.top.decision.picker.cursor
        app.press("h")
        hinted = app.top.decision.advice.move
        app.press("k", "f1", "escape", "return")
        assert app.top.match.game.record.hands[-1].moves[4][1] == hinted != Play(first)


def test_the_cards_from_an_exchange_are_named_until_the_first_play(tmp_path):
    game = dealt(RULES_250, "E", totals(ew=100), S="AS KS", N="2C 3D")
    moves = "S bid blind, W bid 3, N bid 4, E bid 6, S pass AS KS, N pass 2C 3D"
    with seated(tmp_path, record=played(game, moves).record, **SMALL) as app:
        wait(app)
        assert "Bear passed you the three of diamonds and the two of clubs." in app.words()


def test_enter_follows_a_hint_to_bid_blind_nil(tmp_path):
    game = played(dealt(dealer="S", start=totals(330, 480)), "W bid 2, N bid 5, E bid 1")
    with seated(tmp_path, record=game.record, **SMALL) as app:
        wait(app)
        app.press("h", "return")
        assert app.top.match.game.record.hands[-1].moves[3] == (USUAL_SEAT, BlindNil())
