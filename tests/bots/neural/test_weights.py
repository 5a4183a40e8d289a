import pytest

from spades_desktop.bots.neural import layout
from spades_desktop.bots.neural.weights import StaleWeights, load_network, shipped_weights


@pytest.mark.parametrize("partners", [True, False])
def test_weights_are_refused_once_features_have_changed_places(monkeypatch, partners):
    assert load_network(shipped_weights(partners), partners).weights
    features = layout.bid_suit_features
    monkeypatch.setattr(layout, "bid_suit_features", lambda s: dict(reversed(features(s).items())))
    with pytest.raises(StaleWeights):
        load_network(shipped_weights(partners), partners)
