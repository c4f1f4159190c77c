"""Pictures of a puzzle: for a terminal, as SVG, and on a printable sheet."""
