"""A game as a log of decided facts: commands make events, and the state is their fold."""
