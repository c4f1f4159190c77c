"""Choosing among the techniques: the search for a short proof of each placement."""
