"""The text format: a board, its rules and a tray, as people type them."""
