"""Trains the glyph classifier from fonts and distortions alone. See docs/reference/scanning.md."""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
import torch
from examples import Inventor
from torch import nn
from typefaces import families_in

from gridwit.scan import classifier
from gridwit.scan.arrays import Numbers
from gridwit.scan.classifier import LAYERS, SIDE, SIGNS

BATCH, HIDDEN, TESTED = 128, 96, 10_000
POOL, FRESH = 20_000, 48
"""Inventing a cell costs more than learning from it, so each step renews only part of a pool."""


def new_network() -> Any:  # noqa: ANN401
    layers, channels, side = [], 1, SIDE
    for width, is_halved in LAYERS:
        layers += [nn.Conv2d(channels, width, 3, padding=1, bias=False), nn.BatchNorm2d(width)]
        layers += [nn.MaxPool2d(2), nn.ReLU()] if is_halved else [nn.ReLU()]
        channels, side = width, side // 2 if is_halved else side
    head = [nn.Linear(channels * side * side, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, len(SIGNS))]
    return nn.Sequential(*layers, nn.Flatten(), *head).to(memory_format=torch.channels_last)


def batch_from(inventor: Inventor, count: int) -> tuple[Numbers, Numbers]:
    cells, labels = zip(*(inventor.example() for _ in range(count)), strict=True)
    return np.stack(cells), np.array(labels)


def train(network: Any, inventor: Inventor, steps: int) -> None:  # noqa: ANN401
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, total_steps=steps, pct_start=0.1
    )
    losses, (pool, answers) = [], batch_from(inventor, POOL)
    chance = np.random.default_rng(0)
    for step in range(1, steps + 1):
        fresh, drawn = chance.integers(POOL, size=FRESH), chance.integers(POOL, size=BATCH)
        pool[fresh], answers[fresh] = batch_from(inventor, FRESH)
        cells, labels = torch.from_numpy(pool[drawn]), torch.from_numpy(answers[drawn])
        loss = nn.functional.cross_entropy(network(cells[:, None].float()), labels)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 200 == 0:
            print(f"step {step}: loss {np.mean(losses[-200:]):.4f}", flush=True)


def exported(network: Any) -> dict[str, Any]:  # noqa: ANN401
    """The weights in `classifier`'s layout, with each normalisation folded into its kernel."""
    convolutions, norms, (hidden, signs) = (
        [layer for layer in network.eval() if isinstance(layer, kind)]
        for kind in (nn.Conv2d, nn.BatchNorm2d, nn.Linear)
    )
    found = {"hidden_bias": hidden.bias, "signs": signs.weight.T, "signs_bias": signs.bias}
    by_channel = hidden.weight.reshape(HIDDEN, LAYERS[-1][0], -1)
    found["hidden"] = by_channel.permute(2, 1, 0).reshape(-1, HIDDEN)
    for layer, pair in enumerate(zip(convolutions, norms, strict=True)):
        fused = nn.utils.fuse_conv_bn_eval(*pair)
        found |= {f"kernel{layer}": fused.weight.permute(2, 3, 1, 0), f"bias{layer}": fused.bias}
    return {name: each.detach().numpy().astype(np.float16) for name, each in found.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder of TrueType and OpenType fonts")
    parser.add_argument("--steps", type=int, default=8000)
    asked = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    trained, tested = families_in(asked.fonts)
    print(f"{len(trained)} families to train on, and {len(tested)} to test on", flush=True)
    network = new_network()
    train(network, Inventor(trained, seed=1), asked.steps)
    file = Path(classifier.__file__).with_name(classifier.WEIGHTS_FILE)
    np.savez_compressed(file, **exported(network))
    cells, labels = batch_from(Inventor(tested, seed=2), TESTED)
    right = (classifier.chances(cells).argmax(axis=1) == labels).mean()
    print(f"{right:.2%} of {TESTED} distorted cells in the other families are read rightly")


if __name__ == "__main__":
    main()
