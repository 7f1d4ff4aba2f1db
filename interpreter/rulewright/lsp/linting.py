"""What `lint` says of a pack as it stands in the editor."""

from pathlib import Path

from rulewright.diagnostics import Diagnostic, Report
from rulewright.lint.check import lint, lint_everything
from rulewright.lsp.projects import Buffers, path_of, sources_at
from rulewright.packs.finder import expansions_inside


def faults_in(root: Path, buffers: Buffers) -> list[Diagnostic]:
    """The quick lint: the findings if the rules do not load, and otherwise none."""
    report = Report()
    with report.recovering():
        if lint(sources := sources_at(root, buffers)):
            report.add(*lint_everything(sources))  # it stops at the same errors, but says more about them
    return report.diagnostics


def findings_in(root: Path, buffers: Buffers) -> list[Diagnostic]:
    report = Report()
    with report.recovering():
        sources = sources_at(root, buffers)
        inside = () if sources.expansions else (sources_at(one, buffers) for one in expansions_inside(root).values())
        report.add(*lint_everything(sources, inside=inside))
    return report.diagnostics


def is_current(found: Diagnostic, buffers: Buffers) -> bool:
    """Whether a finding still applies: its file is unchanged in the editor, or it is about the file as a whole."""
    file = found.span.file
    return not found.span.line or found.code == "encoding" or buffers.get(path_of(file), file.text) == file.text
