"""Shapes in two-colour pictures: dilation, erosion and connected components.

SciPy and OpenCV have these, but the scanner also runs in the browser, where it has only NumPy.
"""

from dataclasses import dataclass

import numpy as np

from pips.scanner.sampling import Array


def spread(values: Array, reach: int) -> Array:
    """The greatest value within `reach` rows and columns of each place. On a mask, this is dilation.

    Each pass doubles the width that is covered, so a wide reach takes only a few.
    """
    result = np.pad(values, reach)
    for _ in "xy":
        covered = 1
        while covered <= 2 * reach:
            step = min(covered, 2 * reach + 1 - covered)
            result = np.maximum(result[step:], result[:-step])
            covered += step
        result = result.T
    return result


def thinned(mask: Array, reach: int) -> Array:
    """Erosion: the places that have only the mask within `reach` rows and columns."""
    height, width = mask.shape
    return ~spread(~np.pad(mask, 1), reach)[1 : height + 1, 1 : width + 1]


@dataclass(frozen=True)
class Patches:
    """The connected patches of both colours of a mask, held as the runs that they make along its rows."""

    shape: tuple[int, ...]
    rows: Array
    starts: Array
    ends: Array
    labels: Array
    """The patch that each run is part of."""
    is_set: Array
    """The colour of each patch."""

    def greatest(self, values: Array) -> Array:
        """For each patch, the greatest of the values given for its runs."""
        result = np.full(len(self.is_set), values.min())
        np.maximum.at(result, self.labels, values)
        return result

    def boxes(self) -> tuple[Array, Array, Array, Array]:
        """The left, top, width and height of each patch."""
        left, top = -self.greatest(-self.starts), -self.greatest(-self.rows)
        return left, top, self.greatest(self.ends) - left, self.greatest(self.rows) + 1 - top

    def painted(self, values: Array) -> Array:
        """A picture in which each patch has its own one of `values`."""
        return np.repeat(values[self.labels], self.ends - self.starts).reshape(self.shape)


def patches(mask: Array, *, corners_join: bool) -> Patches:
    """Label the connected patches of both colours. With `corners_join`, touching at a corner connects too.

    It works on runs of one colour along a row, which are far fewer than pixels.
    """
    width = mask.shape[1]
    begins = np.ones(mask.shape, bool)
    np.not_equal(mask[:, 1:], mask[:, :-1], out=begins[:, 1:])
    places = np.flatnonzero(begins)
    rows, starts = np.divmod(places, width)
    ends = starts + np.diff(places, append=mask.size)
    colours = mask[rows, starts]
    # Of two runs that touch, one begins right above or below the other, or else they meet at a corner.
    pairs = []
    for down in (-1, 1):
        runs = np.flatnonzero((rows + down >= 0) & (rows + down < len(mask)))
        others = np.searchsorted(places, places[runs] + down * width, "right") - 1
        alike = colours[runs] == colours[others]
        pairs.append((runs[alike], others[alike]))
        if corners_join:
            cornered = ~alike & (starts[others] == starts[runs]) & (starts[runs] > 0)
            pairs.append((runs[cornered], others[cornered] - 1))
    roots = _roots(len(places), *map(np.concatenate, zip(*pairs, strict=True)))
    is_root = roots == np.arange(len(roots))
    return Patches(mask.shape, rows, starts, ends, (np.cumsum(is_root) - 1)[roots], colours[is_root])


def _roots(count: int, firsts: Array, seconds: Array) -> Array:
    """For each of `count` runs, the lowest run that a chain of the given pairs connects it to.

    This is union-find, done for all the pairs at once.
    """
    roots = np.arange(count)
    while len(firsts):
        np.minimum.at(roots, np.maximum(firsts, seconds), np.minimum(firsts, seconds))
        while not np.array_equal(higher := roots[roots], roots):
            roots = higher
        firsts, seconds = roots[firsts], roots[seconds]
        apart = firsts != seconds
        firsts, seconds = firsts[apart], seconds[apart]
    return roots
