"""All that is kept in this browser: games, packs, heists, a card and preferences."""
