import pytest

from spades_desktop.bots.neural import layout
from spades_desktop.bots.neural.weights import Specialty, StaleWeights, load_network


@pytest.mark.parametrize("specialty", Specialty)
def test_weights_are_refused_once_features_have_changed_places(monkeypatch, specialty):
    assert load_network(specialty.weights, specialty.has_partners).weights
    features = layout.bid_suit_features
    monkeypatch.setattr(layout, "bid_suit_features", lambda s: dict(reversed(features(s).items())))
    with pytest.raises(StaleWeights):
        load_network(specialty.weights, specialty.has_partners)
