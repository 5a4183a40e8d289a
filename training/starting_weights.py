"""The weights that training starts from: random ones, or those of a network already trained."""

from itertools import accumulate
from pathlib import Path

import numpy as np

from spades_desktop.bots.neural.encoding import Columns
from spades_desktop.bots.neural.layout import feature_layout
from spades_desktop.bots.neural.masks import LANE, Array
from spades_desktop.bots.neural.simulator import BID_ACTIONS
from spades_desktop.bots.neural.stakes import TRICK_COUNTS, counted_sides
from spades_desktop.bots.neural.weights import read_weights
from training.torch_network import Weights

# The outputs of each part's suit, wide and narrow layers.
_TRUNKS = {
    "play": (64, 256, 128),
    "bid": (64, 192, 128),
    "belief": (96, 256, 128),
    "critic": (128, 384, 128),
}
_CARD_WIDTH, _PLACE_WIDTH = 128, 160
_OUT_SCALE = 0.1  # so that a new network has no strong opinions


def random_weights(partners: bool) -> Weights:
    rng, layout, weights = np.random.default_rng(0), feature_layout(partners), {}
    for name, (outputs, hidden) in _shapes(partners).items():
        inputs = hidden + sum(feature.width for feature in layout.get(name, []))
        scale = (_OUT_SCALE if name.endswith(".out") else 1.0) / inputs**0.5
        weights[name] = rng.normal(0, scale, (outputs, inputs)).astype(np.float32)
        weights[f"{name}.bias"] = np.zeros(outputs, np.float32)
    return weights


def _shapes(partners: bool) -> dict[str, tuple[int, int]]:
    """Each layer's outputs, and those of its inputs that come from other layers."""
    shapes = {}
    for part, (suit, wide, narrow) in _TRUNKS.items():
        shapes[f"{part}.suit"], shapes[f"{part}.wide"] = (suit, 0), (wide, 2 * suit)
        shapes[f"{part}.narrow"], shapes[f"{part}.deep"] = (narrow, wide), (narrow, narrow)
    suit_code = {part: widths[0] for part, widths in _TRUNKS.items()}
    summary = {part: widths[-1] for part, widths in _TRUNKS.items()}
    forecasts = counted_sides(2 if partners else 4) * (len(TRICK_COUNTS) + 1) + 4
    return shapes | {
        "play.context": (_CARD_WIDTH, summary["play"]),
        "play.card": (_CARD_WIDTH, suit_code["play"]),
        "play.out": (1, _CARD_WIDTH),
        "bid.out": (2 * BID_ACTIONS, summary["bid"]),
        "belief.context": (_PLACE_WIDTH, summary["belief"]),
        "belief.place": (_PLACE_WIDTH, suit_code["belief"]),
        "belief.out": (3 * LANE, _PLACE_WIDTH),
        "critic.out": (forecasts, summary["critic"]),
    }


def adopted_weights(path: Path, partners: bool) -> Weights:
    """Older weights, matched to today's features by name. Anything new starts with no effect."""
    old, old_layout = read_weights(path)
    layout, weights = feature_layout(partners), random_weights(partners)
    loses_its_partner = not partners and old["critic.out"].shape != weights["critic.out"].shape
    for name, (_, hidden_inputs) in _shapes(partners).items():
        if name == "critic.out" and loses_its_partner:
            continue
        outputs = len(old[name])
        hidden, blocks = _by_feature(old[name], old_layout.get(name, []))
        features = [_adopted(blocks, f, outputs, loses_its_partner) for f in layout.get(name, [])]
        sources = 2 if name.endswith(".wide") else 1  # the spades' code, and the side suits'
        weights[name][:outputs] = np.hstack([_widened(hidden, sources, hidden_inputs), *features])
        weights[f"{name}.bias"][:outputs] = old[f"{name}.bias"]
    return weights


def _widened(hidden: Array, sources: int, inputs: int) -> Array:
    new_units = (inputs - hidden.shape[1]) // sources
    return np.hstack(
        [np.pad(part, [(0, 0), (0, new_units)]) for part in np.hsplit(hidden, sources)]
    )


def _by_feature(matrix: Array, features: list[Columns]) -> tuple[Array, dict[str, Array]]:
    """The columns for other layers, and those for each feature as ``[output, value, step]``."""
    widths = [feature.width for feature in features]
    starts = list(accumulate(widths, initial=matrix.shape[1] - sum(widths)))
    hidden, *blocks, _ = np.split(matrix, starts, axis=1)
    return hidden, {
        feature.name: block.reshape(len(matrix), feature.values, feature.steps)
        for feature, block in zip(features, blocks, strict=True)
        if feature.width
    }


def _adopted(
    blocks: dict[str, Array], feature: Columns, outputs: int, loses_its_partner: bool
) -> Array:
    block = np.zeros((outputs, feature.values, feature.steps), np.float32)
    old = blocks.get(feature.name)
    if old is not None and old.shape[1:] in (block.shape[1:], (1, feature.steps)):
        block += old * (old.shape[1] / feature.values)  # three rivals share what one had
    if loses_its_partner and feature.name.endswith(("_by_seat", "_by_other")):
        left, opposite, right = -3, -2, -1
        block[:, opposite] = (block[:, left] + block[:, right]) / 2
    return block.reshape(outputs, feature.width)
