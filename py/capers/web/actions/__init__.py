"""What buttons do. `data-do="roll.throw"` calls `on_throw(tap)` in `roll`."""
