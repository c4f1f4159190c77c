"""Read what is written on a badge, with a small network that tools/train_glyphs.py makes from open fonts."""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pips.puzzle import Rule
from pips.scanner.draft import Label
from pips.scanner.sampling import Array, Point, brightness, window

WIDTH, HEIGHT = 40, 32
RADIUS = 25
"""A badge's half diagonal in the network's input, in pixels."""

RULES = (Rule.SUM, Rule.LESS, Rule.GREATER, Rule.EQUALS, Rule.UNEQUAL, Rule.EMPTY)
"""The network's first outputs, where EMPTY stands for no legible writing. Ten tens and ten units follow."""
LAYERS = ("first", "second", "third")
# Where the outputs split into three groups, or heads: the rule, the tens and the units.
_HEADS = (len(RULES), len(RULES) + 10)
# If the best score of each head leads by this much, one look at the badge is enough.
_BEYOND_DOUBT = 7
# Heights of writing, in radii. The network saw none under 0.34.
_SMALL_TYPE, _USUAL_TYPE = 0.38, 0.48

_ACROSS, _DOWN = np.meshgrid(
    (np.arange(WIDTH) - (WIDTH - 1) / 2) / RADIUS, (np.arange(HEIGHT) - (HEIGHT - 1) / 2) / RADIUS
)
_REACH = np.abs(_ACROSS) + np.abs(_DOWN)
# A part of the badge with no writing, which gives its paint, and a mask that fades out at its outline.
_PAINT = (_REACH > 0.55) & (_REACH < 0.9) & (_ACROSS > 0) & (_DOWN < 0)
_FACE = np.clip((1.0 - _REACH) / 0.1, 0, 1)


LABELS = tuple(Label(rule, target) for rule in RULES for target in range(100 if rule.has_target else 1))


def ink(pixels: Array, centre: Point, radius: float) -> Array:
    """A badge as the network sees it: 0 for its paint and 1 for its writing, whatever their colours."""
    scale = radius / RADIUS
    patch = brightness(window(pixels, centre, (WIDTH * scale, HEIGHT * scale), (WIDTH, HEIGHT)))
    contrast = np.abs(patch - np.percentile(patch[_PAINT], 35))
    strongest = max(float(contrast[_REACH < 0.45].max()), 40.0)
    return np.asarray(np.minimum(contrast / strongest, 1.5) * _FACE, np.float32)


def label_costs(pixels: Array, centre: Point, radius: float) -> dict[Label, float]:
    """How unlikely each label is for one badge, as minus the log of its probability."""
    radius /= _zoom(ink(pixels, centre, radius))
    scores = _network(ink(pixels, centre, radius)[np.newaxis])
    if min(np.diff(np.sort(head)[-2:])[0] for head in _heads(scores[0])) < _BEYOND_DOUBT:
        # The centre is only known to a pixel or so; the mean over small shifts is steadier than one look.
        nudge = 0.03 * radius
        shifts = ((nudge, 0), (-nudge, 0), (0, nudge), (0, -nudge))
        inks = np.stack([ink(pixels, (centre[0] + x, centre[1] + y), radius) for x, y in shifts])
        scores = np.vstack([scores, _network(inks)])
    rules, tens, units = map(_costs, np.split(scores.mean(axis=0), _HEADS))
    return {
        label: rules[RULES.index(label.rule)]
        + (tens[label.target // 10] + units[label.target % 10] if label.rule.has_target else 0)
        for label in LABELS
    }


def _zoom(inked: Array) -> float:
    """The zoom that gives the usual size to small type, which the game uses for three characters."""
    is_written = (inked > 0.5) & (_REACH < 0.7) & ((_ACROSS > -0.15) | (_DOWN > -0.15))
    if not is_written.any():
        return 1
    height, reach = np.ptp(_DOWN[is_written]) + 1 / RADIUS, np.abs(_ACROSS[is_written]).max() + 1 / RADIUS
    return float(np.clip(min(_USUAL_TYPE / height, 0.65 / reach), 1, 2)) if height < _SMALL_TYPE else 1


def _heads(scores: Array) -> list[Array]:
    """The scores for the rule, and for the tens and the units if the likeliest rule has a target."""
    heads = np.split(scores, _HEADS)
    return heads if RULES[heads[0].argmax()].has_target else heads[:1]


def _costs(scores: Array) -> list[float]:
    return [float(cost) for cost in np.logaddexp.reduce(scores) - scores]


def _network(inks: Array) -> Array:
    """Three rounds of 3 by 3 convolution, ReLU and max pooling, then two dense layers."""
    weights = _weights()
    values = inks[..., np.newaxis]
    for layer in LAYERS:
        values = _pooled(_convolved(values, weights[f"{layer}.weight"]) + weights[f"{layer}.bias"])
    values = values.transpose(0, 3, 1, 2).reshape(len(inks), -1)
    values = np.maximum(values @ weights["hidden.weight"].T + weights["hidden.bias"], 0)
    return np.asarray(values @ weights["output.weight"].T + weights["output.bias"])


def _convolved(values: Array, kernels: Array) -> Array:
    padded = np.pad(values, ((0, 0), (1, 1), (1, 1), (0, 0)))
    patches = sliding_window_view(padded, (3, 3), axis=(1, 2))
    return np.asarray(patches.reshape(*values.shape[:3], -1) @ kernels.reshape(len(kernels), -1).T)


def _pooled(values: Array) -> Array:
    count, height, width, channels = values.shape
    blocks = values.reshape(count, height // 2, 2, width // 2, 2, channels)
    return np.asarray(np.maximum(blocks.max(axis=(2, 4)), 0))


@cache
def _weights() -> dict[str, Array]:
    with files("pips.scanner").joinpath("glyphs.npz").open("rb") as file, np.load(file) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}
