"""What the techniques stand on: the numbered board, what is known of it, and arguments about it."""
