"""Plays compiled rules: decisions, look-ahead, views, the log and saves."""
