"""One module for each live passage. Its `draw(panel)` picks a view and a screen for it."""
