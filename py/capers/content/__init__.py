"""Packs: the tables, tropes and scenes that a game is made from. See docs/packs.md."""

# The kinds of talent that a way through a scene can call for.
KNACKS = ("charm", "stealth", "strength", "wits", "agility", "nerve")
