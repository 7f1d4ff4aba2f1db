"""Draws a game as text on any Rich console, from an observation and the pack's `display` hints."""
