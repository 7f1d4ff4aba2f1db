"""Finds mistakes in a pack without playing it."""
