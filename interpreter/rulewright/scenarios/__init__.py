"""Runs the tests that designers write as data."""
