"""The table under Koz Maça, Call Break and Blind Six."""

import pytest

from spades_desktop.engine import CALL_BREAK, KOZ_MACA, RULES_500, BlindSix, Rules, Seat, view
from spades_desktop.text.narration import read_unseen
from spades_desktop.text.people import COMPASS
from spades_desktop.ui.table.counter import counter_sheet
from tests.support.games import cards, dealt, played, totals
from tests.support.screens import go
from tests.support.table import point_on, seated, wait

INTRODUCED = {"rules_introduced": frozenset({"koz-maca", "call-break"})}
KING_LED = "E bid 3, S bid 3, W bid 3, N bid 3, E play KH"


@pytest.mark.parametrize(("rules", "words"), [(KOZ_MACA, "13 hands"), (CALL_BREAK, "your 3.1")])
def test_the_first_game_opens_with_its_rules(tmp_path, rules, words):
    with seated(tmp_path, rules) as app:
        app.frame()
        assert words in app.words()


@pytest.mark.parametrize(("rules", "next_is_left"), [(RULES_500, True), (CALL_BREAK, False)])
def test_the_next_player_sits_the_way_that_play_goes(tmp_path, rules, next_is_left):
    record = played(dealt(rules, E="KH"), KING_LED).record
    with seated(tmp_path, record=record, **INTRODUCED) as app:
        wait(app)
        easts_card = app.top.scene.sprite_of(*cards("KH")).target
        assert (easts_card.x > app.top.scene.geometry.whole_trick.centerx) == next_is_left


def test_a_card_that_the_duty_forbids_is_refused_with_that_reason(tmp_path):
    record = played(dealt(KOZ_MACA, E="KH", S="AH 2H"), KING_LED).record
    with seated(tmp_path, record=record, **INTRODUCED) as app:
        wait(app)
        assert "You must beat the king of hearts." in app.words()
        app.click_at(point_on(app, *cards("2H")))
        assert "You can beat the king of hearts, so you must." in app.words()


def test_the_counter_tells_what_the_duty_revealed():
    game = played(dealt(KOZ_MACA, E="KH", S="2H", W="AH", N="3H"), f"{KING_LED}, S play 2H")
    seen = view(played(game, "W play AH").state, Seat.N)
    assert "above" not in read_unseen(seen, COMPASS)  # the ace has since been played
    seen = view(game.state, Seat.N)
    highest = "QJT987654".lstrip("".join(c.code[0] for c in seen.hand if c.code[1] == "H"))[0]
    assert f"South has none above {highest}" in " ".join(counter_sheet(seen, COMPASS).reading())
    assert "South has no heart above the" in read_unseen(seen, COMPASS)


@pytest.mark.parametrize("blind_nil", [None, 200])
def test_blind_six_is_called_with_one_click(tmp_path, blind_nil):
    record = dealt(Rules(blind_six=100, blind_nil=blind_nil), "E", totals(0, 100)).record
    with seated(tmp_path, record=record, size=(900, 440), text_scale=2) as app:
        wait(app)
        assert app.layout_faults() == []
        assert ("blind_nil_bid" in app.top.focus.controls) == bool(blind_nil)
        go(app, "Blind Six")
        wait(app)
        assert app.top.match.view.bids[Seat.N] == BlindSix()
