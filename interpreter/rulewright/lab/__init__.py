"""Plays many games, and sums them up."""
