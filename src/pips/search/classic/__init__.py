"""The two textbook searches, in plain Python: to read, to test against, and to measure against."""

from pips.search.classic.fewest_neighbours import FewestNeighbours
from pips.search.classic.row_scan import RowScan

__all__ = ["FewestNeighbours", "RowScan"]
