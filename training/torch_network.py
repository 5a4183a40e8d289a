"""The game's network on torch tensors."""

import numpy as np
import torch

from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.network import Network, Tensor

Weights = dict[str, Array]

_ROW_STEP = 64


class TorchNetwork(Network):
    """The network on torch. It uses bfloat16, three times as fast on processors that have it."""

    precision = torch.bfloat16

    def __init__(self, weights: Weights, *, learning: bool = False) -> None:
        kind = torch.float32 if learning else self.precision
        self.weights: dict[str, Tensor] = {
            name: torch.tensor(array, dtype=kind, requires_grad=learning)
            for name, array in weights.items()
        }

    def snapshot(self) -> Weights:
        return {name: self.array(weight).copy() for name, weight in self.weights.items()}

    def dense(self, name: str, x: Tensor) -> Tensor:
        weight, bias = (self.weights[key].to(self.precision) for key in (name, f"{name}.bias"))
        if x.requires_grad or weight.requires_grad:
            return torch.nn.functional.linear(x, weight, bias)
        # torch plans each new shape afresh, which costs more than the sums. So keep to a few.
        padded = x.new_empty(-(-len(x) // _ROW_STEP) * _ROW_STEP, x.shape[1])
        padded[: len(x)], padded[len(x) :] = x, 0
        return torch.nn.functional.linear(padded, weight, bias)[: len(x)]

    def relu(self, x: Tensor) -> Tensor:
        if x.requires_grad or x.dtype is not torch.bfloat16:
            return x.relu_()
        x.view(torch.int16).clamp_min_(0)  # the sign bit is all that matters, and this is faster
        return x

    def logistic(self, x: Tensor) -> Tensor:
        return x.sigmoid()

    def softmax(self, x: Tensor) -> Tensor:
        return x.softmax(dim=-1)

    def join(self, parts: list[Tensor]) -> Tensor:
        return torch.cat(parts, dim=1)

    def rows(self, x: Tensor, index: Array) -> Tensor:
        return x.index_select(0, torch.from_numpy(index))

    def tensor(self, x: Array) -> Tensor:
        if x.dtype == bool and self.precision is torch.bfloat16:
            return torch.from_numpy(x * np.int16(0x3F80)).view(torch.bfloat16)  # the bits of 1.0
        return torch.from_numpy(x).to(self.precision)

    def exact(self, x: Array) -> Tensor:
        return torch.from_numpy(x)

    def full(self, x: Tensor) -> Tensor:
        return x.float()

    def array(self, x: Tensor) -> Array:
        return np.asarray(x.detach().float())
