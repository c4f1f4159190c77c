"""The numbers on half a domino, as patterns of pips on nine places."""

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
    rows, columns = np.divmod(np.arange(9), 3)
    gaps = np.hypot(across[..., np.newaxis] - 0.22 * (columns - 1), down[..., np.newaxis] - 0.22 * (rows - 1))
    on_pips = (gaps < 0.16) @ PATTERNS[number == _NUMBERS].T > 0
    return float((is_ink[..., np.newaxis] & ~on_pips).mean(axis=(0, 1)).min())
