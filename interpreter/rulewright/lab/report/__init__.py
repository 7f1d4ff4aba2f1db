"""The answers as HTML pages that need nothing else. A pack's text reaches them only through Jinja's escaping, or
Matplotlib's."""

from rulewright.lab.report.pages import comparison_page, simulation_page, sweep_page

__all__ = ["comparison_page", "simulation_page", "sweep_page"]
