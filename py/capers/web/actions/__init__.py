"""What buttons do. `data-do="story.own"` calls `on_own(app, tap)` in `story`."""
