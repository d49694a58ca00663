"""The limits stated in docs/saves.md. Text is counted in code points."""

NAME = 40
HEIST_LINE = 200
SCENE = 300
# To one heist, besides those that take the place of ours.
ADDED_SCENES = 6
NOTES = 10_000
ADJECTIVES = 16
NEEDED = 20
COUNT = 99
# How many scenes and lines a browser remembers having shown: about five usual games.
SEEN = 400
ACTIONS = 2_000
# Leaves room in an import's 1 MB for the notes, so that every export can be imported.
LOG_BYTES = 950_000
