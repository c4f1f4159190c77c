"""Make src/pips/scanner/glyphs.npz, the network that reads badges. It sees open fonts and nothing else.

apt-get install fonts-cabin fonts-clear-sans fonts-crosextra-caladea fonts-crosextra-carlito \\
    fonts-dejavu-core fonts-inter fonts-karla fonts-lato fonts-league-spartan fonts-liberation \\
    fonts-open-sans fonts-roboto-slab fonts-sil-charis fonts-urw-base35
pip install torch
python -m tools.train_glyphs
"""

import argparse
import random
from collections import OrderedDict
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from pips.scanner import glyphs
from tools.badge_samples import random_label, sample

# The game's figures are a bold slab serif, so the nearest open faces are drawn more often.
FONTS = {
    "RobotoSlab-Bold": 6,
    "RobotoSlab-Regular": 1,
    "URWBookman-Demi": 2,
    "Caladea-Bold": 2,
    "CharisSIL-Bold": 2,
    "DejaVuSerif-Bold": 2,
    "C059-Bold": 1,
    "Carlito-Bold": 2,
    "Lato-Black": 2,
    "Lato-Bold": 1,
    "DejaVuSans-Bold": 2,
    "DejaVuSans": 1,
    "ClearSans-Bold": 1,
    "Cabin-Bold": 1,
    "Inter-Bold": 1,
    "Karla-ExtraBold": 1,
    "LeagueSpartan-Bold": 1,
    "LiberationSans-Bold": 1,
    "OpenSans-Bold": 1,
    "URWGothic-Demi": 1,
}
CHANNELS = (1, 12, 24, 48)
HIDDEN = 96
HEADS = (len(glyphs.RULES), 10, 10)
BATCH = 128
IGNORED = -100


def find_fonts(folder: Path) -> list[Path]:
    found = {path.stem: path for path in sorted(folder.rglob("*.[ot]tf"))}
    if missing := FONTS.keys() - found.keys():
        raise SystemExit(f"not under {folder}: {', '.join(sorted(missing))}")
    return [found[name] for name, share in FONTS.items() for _ in range(share)]


def examples(count: int, fonts: list[Path], chance: random.Random) -> tuple[torch.Tensor, torch.Tensor]:
    inks = np.empty((count, 1, glyphs.HEIGHT, glyphs.WIDTH), np.float16)
    answers = []
    for index in range(count):
        label = random_label(chance)
        inks[index] = sample(label, chance.choice(fonts), chance)
        digits = divmod(label.target, 10) if label.rule.has_target else (IGNORED, IGNORED)
        answers.append((glyphs.RULES.index(label.rule), *digits))
    return torch.from_numpy(inks), torch.tensor(answers)


def network() -> nn.Sequential:
    layers: OrderedDict[str, nn.Module] = OrderedDict()
    for name, inputs, outputs in zip(glyphs.LAYERS, CHANNELS, CHANNELS[1:], strict=False):
        layers[name] = nn.Conv2d(inputs, outputs, 3, padding=1)
        layers[f"{name}_norm"] = nn.BatchNorm2d(outputs)
        layers[f"{name}_pool"] = nn.Sequential(nn.MaxPool2d(2), nn.ReLU())
    layers["flat"] = nn.Flatten()
    layers["hidden"] = nn.Linear(CHANNELS[-1] * (glyphs.HEIGHT // 8) * (glyphs.WIDTH // 8), HIDDEN)
    layers["active"] = nn.ReLU()
    layers["output"] = nn.Linear(HIDDEN, sum(HEADS))
    return nn.Sequential(layers).to(memory_format=torch.channels_last)


def train(model: nn.Sequential, inks: torch.Tensor, answers: torch.Tensor, epochs: int) -> None:
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, epochs * -(-len(inks) // BATCH))
    for epoch in range(epochs):
        losses = []
        for batch in torch.randperm(len(inks)).split(BATCH):
            heads = model(inks[batch].float()).split(HEADS, dim=1)
            loss: torch.Tensor = sum(map(nn.functional.cross_entropy, heads, answers[batch].T))
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
            losses.append(loss.item())
        print(f"epoch {epoch + 1}: loss {np.mean(losses):.4f}", flush=True)
    model.eval()


def accuracy(model: nn.Sequential, inks: torch.Tensor, answers: torch.Tensor) -> float:
    with torch.no_grad():
        read = torch.stack([head.argmax(dim=1) for head in model(inks.float()).split(HEADS, dim=1)], dim=1)
    return float(((read == answers) | (answers == IGNORED)).all(dim=1).float().mean())


def save(model: nn.Sequential, path: Path) -> None:
    parts = dict(model.named_children())
    layers = {name: fuse_conv_bn_eval(parts[name], parts[f"{name}_norm"]) for name in glyphs.LAYERS}
    layers |= {name: parts[name] for name in ("hidden", "output")}
    weights = nn.ModuleDict(layers).state_dict()
    np.savez_compressed(path, **{name: value.numpy().astype(np.float16) for name, value in weights.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    parser.add_argument("--samples", type=int, default=150_000)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--output", type=Path, default=Path(glyphs.__file__).with_suffix(".npz"))
    options = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.manual_seed(0)
    chance, fonts, model = random.Random(0), find_fonts(options.fonts), network()
    train(model, *examples(options.samples, fonts, chance), options.epochs)
    print(f"{accuracy(model, *examples(3000, fonts, chance)):.2%} right on fresh samples")
    save(model, options.output)


if __name__ == "__main__":
    main()
