import pytest

from spades_desktop.bots.neural import layout
from spades_desktop.bots.neural.weights import WEIGHTS, StaleWeights, load_network


def test_weights_are_refused_once_two_features_have_changed_places(monkeypatch):
    assert load_network(WEIGHTS).weights
    features = layout.bid_suit_features
    monkeypatch.setattr(layout, "bid_suit_features", lambda s: dict(reversed(features(s).items())))
    with pytest.raises(StaleWeights):
        load_network(WEIGHTS)
