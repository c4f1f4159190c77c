"""The numbers on half a domino, as patterns of pips on nine places."""

from collections.abc import Sequence

import numpy as np

from pips.scanner.sampling import Array

# The places in reading order, with each way that a number is drawn on them.
_FACES = (
    (0, "... ... ..."),
    (1, "... .o. ..."),
    (2, "o.. ... ..o"),
    (2, "..o ... o.."),
    (3, "o.. .o. ..o"),
    (3, "..o .o. o.."),
    (4, "o.o ... o.o"),
    (5, "o.o .o. o.o"),
    (6, "ooo ... ooo"),
    (6, "o.o o.o o.o"),
)
_NUMBERS = np.array([number for number, _ in _FACES])
PATTERNS = np.array([[place == "o" for place in face.replace(" ", "")] for _, face in _FACES], np.float32)
_COST_OF_A_PIP = 16
# A half whose best number costs more than this is no face: more than a whole pip is wrong.
ILLEGIBLE = 1.2 * _COST_OF_A_PIP
# Where the places are, as shares of the face's width from its middle.
_PLACES = 0.22 * np.array([complex(across, down) for down in (-1, 0, 1) for across in (-1, 0, 1)])
# Points are compared in rings of this width around the pips, the last of which is all the rest.
_RING, _OUTER_RING = 0.015, 13
# How far a point may be from the usual ink of its ring: some grey levels, and a multiple of the ring's noise.
_LEAST_SLACK, _SLACK_FOR_NOISE = 5, 5
# The bounds on that, as shares of a pip's ink.
_SLACK_BY_A_PIP, _MOST_SLACK = 0.18, 0.4


def number_costs(ink: Array, seen: Array) -> Array:
    """The cost of each number from 0 to 6 on half a domino.

    The last axis of both arguments has the nine places. `ink` is about 1 where a pip is and 0 where none is.
    `seen` is how much of the place shows, so a place hidden by a badge counts against no number.
    """
    shares = np.clip((ink - 0.15) / 0.7, 0, 1)[..., np.newaxis, :]
    misfits = _COST_OF_A_PIP * ((shares - PATTERNS) ** 2 * seen[..., np.newaxis, :]).sum(axis=-1)
    return np.stack([misfits[..., number == _NUMBERS].min(axis=-1) for number in range(7)], axis=-1)


def off_pips(is_ink: Array, number: int, across: Array, down: Array) -> float:
    """The share of a face that has ink where this number has no pip.

    `across` and `down` say how far each point is from the middle of the face, as shares of its width.
    """
    gaps = np.abs((across + 1j * down)[..., np.newaxis] - _PLACES)
    on_pips = (gaps < 0.16) @ PATTERNS[number == _NUMBERS].T > 0
    return float((is_ink[..., np.newaxis] & ~on_pips).mean(axis=(0, 1)).min())


def misdrawn(inks: Array, numbers: Sequence[int], across: Array, down: Array, judged: Array) -> Array:
    """For each of some faces from one picture, the share that does not look like the rest.

    `inks` holds how much darker than its face each point is, or NaN where a badge hides it. `across` and
    `down` are as for `off_pips`, and `judged` leaves out the rim.

    Pips are round and all alike, so on a clean face the ink at a point depends only on how far the nearest
    pip is. The faces themselves say how, and how much noise there is, however blurred the picture may be. A
    mark that adds or hides a pip breaks that rule, even if it is only a shade off the colour of the face.
    """
    contrast = max(float(np.nanmax(np.abs(inks[:, judged]), initial=0)), 80)
    gaps = np.stack(
        [_gaps(ink, number, across + 1j * down) for ink, number in zip(inks, numbers, strict=True)]
    )
    gaps, inks = gaps[:, judged], inks[:, judged]
    is_seen = np.isfinite(gaps + inks)
    for ink, is_bare in zip(inks, is_seen & (gaps > 0.15), strict=True):
        ink -= np.median(ink[is_bare]) if is_bare.any() else 0
    rings = np.where(is_seen, np.minimum(gaps / _RING, _OUTER_RING), -1).astype(int)
    usual = {ring: np.median(inks[rings == ring]) for ring in np.unique(rings[is_seen])}
    noise = {ring: np.percentile(np.abs(inks[rings == ring] - level), 75) for ring, level in usual.items()}
    is_off = np.zeros(inks.shape, bool)
    for ring, level in usual.items():
        values = inks[rings == ring]
        # Compression is noisiest near the pips, so the ring further in counts too.
        slack = _LEAST_SLACK + _SLACK_FOR_NOISE * max(noise[ring], noise.get(ring - 1, 0))
        slack = np.clip(slack, _SLACK_BY_A_PIP * contrast * (ring < _OUTER_RING), _MOST_SLACK * contrast)
        # A pip's middle is known only to about a ring's width.
        levels = [usual.get(near, level) for near in (ring - 1, ring, ring + 1)]
        is_off[rings == ring] = (values < min(levels) - slack) | (values > max(levels) + slack)
    return np.asarray(is_off.mean(axis=1))


def _gaps(ink: Array, number: int, points: Array) -> Array:
    """How far each point is from the middle of the nearest pip. Points are complex numbers here.

    It is NaN along the edge of a pip that is partly hidden, since that one's middle is known only roughly.
    """
    if not number:
        return np.ones(points.shape)
    shade = np.abs(np.nan_to_num(ink))
    layouts = [_PLACES[pattern > 0] for pattern in PATTERNS[number == _NUMBERS]]
    pips = layouts[0]
    if len(layouts) > 1:
        pips = max(
            layouts, key=lambda one: shade[np.abs(points - one[:, None, None]).min(axis=0) < 0.07].sum()
        )
    for _ in range(3):
        gaps = np.abs(points - pips[:, None, None])
        near = shade * ((gaps == gaps.min(axis=0)) & (gaps < 0.13))
        weights = np.maximum(near - near.max() / 2, 0)
        pips = (pips + (weights * points).sum(axis=(1, 2))) / (1 + weights.sum(axis=(1, 2)))
    gaps = np.abs(points - pips[:, None, None])
    clipped = gaps[(np.isnan(ink) & (gaps < 0.09)).any(axis=(1, 2))]
    return np.where((np.abs(clipped - 0.09) < 0.045).any(axis=0), np.nan, gaps.min(axis=0))
