"""The results as self-contained HTML pages. Jinja or Matplotlib escapes all text that comes from a pack."""
