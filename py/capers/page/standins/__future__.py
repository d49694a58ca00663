"""Lets `from __future__ import annotations` run on MicroPython."""

annotations = None
