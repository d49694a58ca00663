"""An unofficial companion for Capybara Capers, the tabletop RPG by momatoes."""

__version__ = "1.2.0"
