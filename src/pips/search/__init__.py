"""Find, list and count solutions."""

from pips.search.api import STRATEGIES, SearchResult, count, search, searches, solutions, solve
from pips.search.kernel.engine import COMPILED

__all__ = ["COMPILED", "STRATEGIES", "SearchResult", "count", "search", "searches", "solutions", "solve"]
