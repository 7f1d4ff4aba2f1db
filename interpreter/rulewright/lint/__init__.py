"""Finds mistakes in a pack: `check` by reading it, and `deep` by playing it."""
