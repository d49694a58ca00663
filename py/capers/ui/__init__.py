"""Screens: a view goes in, and HTML comes out. Nothing here touches the browser or a game."""
