"""Blind Six at a person's table, and the setting for a partner's blind bids."""

from dataclasses import replace

import pytest

from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import RULES_250, BlindNil, BlindSix, Look, Rules, Seat, Team
from spades_desktop.play.match import Match
from spades_desktop.play.services import Services
from spades_desktop.play.status import Asking, Automatic, Thinking
from spades_desktop.storage import BlindNilQuestion, Paths, Store
from spades_desktop.storage.settings import PartnerBlind
from tests.support.games import dealt, totals
from tests.support.saved_games import game_from
from tests.support.table import quick_coach
from tests.support.workers import InlineWorker

SIX = Rules(blind_six=50)
BEHIND, NEARLY_LOST = totals(210, 310), totals(200, 425)


@pytest.fixture
def until_south_is_asked(tmp_path):
    """Starts a game with South as the person, and runs it until South must decide."""
    store = Store(Paths.under(tmp_path))
    store.change_settings(characters=Lineup.usual(Level.MEDIUM, Level.MEDIUM))
    services = Services(store, InlineWorker(), InlineWorker(), pytest.fail)

    def start(rules, dealer, score, **settings):
        store.change_settings(**settings)
        record = dealt(rules, dealer, score).record
        return settled(Match(game_from(record, store.settings, 1), services))

    with quick_coach():
        yield start
    store.close()


def settled(match):
    while isinstance(match.status, Thinking | Automatic):
        match.advance()
    return match


@pytest.mark.parametrize(
    ("settings", "score", "goes_blind"),
    [
        ({}, BEHIND, False),
        ({}, NEARLY_LOST, True),
        ({"partner_blind": PartnerBlind.FREELY}, BEHIND, True),
        ({"partner_blind": PartnerBlind.NEVER}, NEARLY_LOST, False),
    ],
)
def test_the_partner_bids_blind_only_as_the_setting_allows(
    until_south_is_asked, settings, score, goes_blind
):
    bids = until_south_is_asked(SIX, "W", score, **settings).game.state.bids
    assert (bids[Seat.N] in (BlindSix(), BlindNil())) == goes_blind


def test_the_setting_covers_blind_nil_and_leaves_the_opponents_free(until_south_is_asked):
    def first_bid(dealer, score, wish):
        state = until_south_is_asked(RULES_250, dealer, score, partner_blind=wish).game.state
        return state.bids[state.dealer.left]

    assert first_bid("W", totals(110, 230), PartnerBlind.FREELY) == BlindNil()
    assert first_bid("W", totals(110, 230), PartnerBlind.NEVER) != BlindNil()
    bids = until_south_is_asked(SIX, "N", NEARLY_LOST[::-1]).game.state.bids
    assert bids[Seat.E] == BlindSix()


def test_a_person_who_is_never_asked_about_blind_nil_does_not_spoil_blind_six(until_south_is_asked):
    rules, never = replace(SIX, blind_nil=None), BlindNilQuestion.NEVER
    match = until_south_is_asked(
        rules, "W", BEHIND, blind_nil=never, partner_blind=PartnerBlind.FREELY
    )
    assert match.game.state.bids[Seat.S] == BlindSix()
    match = until_south_is_asked(rules, "E", BEHIND)
    assert match.status == Asking(Seat.S) and match.view.legal == (Look(), BlindSix())


def test_a_partner_held_back_still_joins_the_persons_call(until_south_is_asked):
    match = until_south_is_asked(SIX, "E", BEHIND, partner_blind=PartnerBlind.NEVER)
    assert match.attempt(Seat.S, BlindSix()) is None
    state = settled(match).game.state
    assert state.bids[Seat.N] == BlindSix() and state.contract(Team.NS) == 6


def test_a_blind_six_that_is_undone_cannot_be_called_again(until_south_is_asked):
    match = until_south_is_asked(SIX, "E", BEHIND)
    match.attempt(Seat.S, BlindSix())
    settled(match).undo()
    assert match.view.hand is not None and not match.can_redo
    assert BlindSix() not in match.view.legal
