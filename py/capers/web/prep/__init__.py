"""What a GM works on between games: the generator's heist, and a pack."""
