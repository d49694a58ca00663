"""Running the open game: its panels, its moves, and what it sends to other screens."""
