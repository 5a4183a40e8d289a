"""The files of weights. Each also records the feature layout that it was trained on."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from spades_desktop.bots.neural.layout import Layout, feature_layout
from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.network import Network
from spades_desktop.engine import RULES_250, RULES_500, Rules
from spades_desktop.resources import asset

_LAYOUT = "layout"


class StaleWeights(ValueError):
    """The features have changed since the weights were trained."""


class Specialty(StrEnum):
    """The kinds of game that are played so differently as to have a network each."""

    STANDARD = "standard"  # 500, however long the game
    COMEBACK = "comeback"  # 250, however long: its Blind Nil changes what a lead is worth
    PARTNERS = "partners"
    BOLD = "bold"  # with partners, where nils are the rule or a contract is cheap to miss
    SOLO = "solo"
    DUTY = "duty"  # without partners, and with a duty to win the trick

    @staticmethod
    def of(rules: Rules) -> "Specialty":
        if not rules.partners:
            return Specialty.DUTY if rules.has_duty else Specialty.SOLO
        if _differ_only_in_length(rules, RULES_500):
            return Specialty.STANDARD
        if _differ_only_in_length(rules, RULES_250):
            return Specialty.COMEBACK
        bold = rules.bidding == "suicide" or rules.nil_exchange or rules.missed_contract != "bid"
        return Specialty.BOLD if bold else Specialty.PARTNERS

    @property
    def has_partners(self) -> bool:
        return self not in (Specialty.SOLO, Specialty.DUTY)

    @property
    def weights(self) -> Path:
        return asset(f"network-{self}.npz")


def _differ_only_in_length(rules: Rules, other: Rules) -> bool:
    """Whether the two play alike, whatever their length, direction and offer of Blind Six."""
    return replace(rules, anticlockwise=False, blind_six=None) == replace(
        other, win_at=rules.win_at, lose_at=rules.lose_at, hand_limit=rules.hand_limit
    )


def save_weights(weights: Mapping[str, Array], path: Path, partners: bool) -> None:
    arrays: dict[str, Any] = {name: w.astype(np.float16) for name, w in weights.items()}
    arrays[_LAYOUT] = msgspec.json.encode(feature_layout(partners))
    np.savez(path, **arrays)


def read_weights(path: Path) -> tuple[dict[str, Array], Layout]:
    with np.load(path) as stored:
        weights = {name: stored[name].astype(np.float32) for name in stored if name != _LAYOUT}
        return weights, msgspec.json.decode(stored[_LAYOUT].item(), type=Layout)


def load_network(path: Path, partners: bool) -> Network:
    """Reads a network's weights. Raises ``StaleWeights``."""
    weights, layout = read_weights(path)
    if layout != feature_layout(partners):
        raise StaleWeights(f"{path.name} was trained on other features: see docs/bots.md")
    return Network(weights)


@cache
def shipped_network(rules: Rules) -> Network:
    return _shipped(Specialty.of(rules))


@cache
def _shipped(specialty: Specialty) -> Network:
    return load_network(specialty.weights, specialty.has_partners)
