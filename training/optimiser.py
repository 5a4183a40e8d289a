"""Muon for the hidden matrices of one part of the network, and Adam for the rest of it."""

from typing import Any

import torch

from training.torch_network import TorchNetwork

_MOMENTUM = 0.9
_WEIGHT_DECAY = 0.02


class Optimiser:
    """Trains one part of the network. On a processor, torch's Muon is a hundred times slower."""

    def __init__(self, network: TorchNetwork, part: str) -> None:
        own = {name: w for name, w in network.weights.items() if name.startswith(part)}
        hidden = [name for name, w in own.items() if w.ndim == 2 and not name.endswith(".out")]
        self._matrices = [own[name] for name in hidden]
        self._momenta = [torch.zeros_like(matrix) for matrix in self._matrices]
        self._adam = torch.optim.Adam([own[name] for name in own if name not in hidden])

    def step(self, loss: Any, rate: float) -> None:
        loss.backward()
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        self._adam.zero_grad()
        with torch.no_grad():
            for matrix, momentum in zip(self._matrices, self._momenta, strict=True):
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                direction = _orthogonal(matrix.grad.lerp_(momentum, _MOMENTUM))
                matrix.mul_(1 - rate * _WEIGHT_DECAY)
                matrix.sub_(direction, alpha=rate * 0.2 * max(matrix.shape) ** 0.5)
                matrix.grad = None


def _orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    """Push all the singular values toward one, by Newton-Schulz steps."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    x = (matrix / (matrix.norm() + 1e-12)).to(TorchNetwork.precision).contiguous()
    for _ in range(4):
        gram = x @ x.T
        x = 3.4445 * x + (2.0315 * gram @ gram - 4.775 * gram) @ x
    return x.float()
