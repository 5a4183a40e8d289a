from dataclasses import replace

import pytest

from spades_desktop.bots.neural import layout
from spades_desktop.bots.neural.weights import Specialty, StaleWeights, load_network
from spades_desktop.engine import CALL_BREAK, RULES_250, RULES_500, SOLO, SUICIDE, WHIZ


@pytest.mark.parametrize("specialty", Specialty)
def test_weights_are_refused_once_features_have_changed_places(monkeypatch, specialty):
    assert load_network(specialty.weights, specialty.has_partners).weights
    features = layout.bid_suit_features
    monkeypatch.setattr(layout, "bid_suit_features", lambda s: dict(reversed(features(s).items())))
    with pytest.raises(StaleWeights):
        load_network(specialty.weights, specialty.has_partners)


@pytest.mark.parametrize(
    ("rules", "specialty"),
    [
        (RULES_250, Specialty.COMEBACK),
        (replace(RULES_250, win_at=500), Specialty.COMEBACK),
        (replace(RULES_500, win_at=300, lose_at=-200, hand_limit=4), Specialty.STANDARD),
        (replace(RULES_500, min_contract=4), Specialty.PARTNERS),
        (WHIZ, Specialty.PARTNERS),
        (SUICIDE, Specialty.BOLD),
        (SOLO, Specialty.SOLO),
        (replace(RULES_500, blind_six=100, anticlockwise=True), Specialty.STANDARD),
        (CALL_BREAK, Specialty.DUTY),
    ],
)
def test_each_game_goes_to_the_network_that_trained_on_it(rules, specialty):
    assert Specialty.of(rules) is specialty
