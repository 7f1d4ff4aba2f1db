"""The results as self-contained HTML pages. Jinja or Matplotlib escapes all text that comes from a pack."""

from rulewright.lab.report.pages import comparison_page, simulation_page, sweep_page

__all__ = ["comparison_page", "simulation_page", "sweep_page"]
