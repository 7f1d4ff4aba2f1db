"""Where `export` and `import` may write."""

from pathlib import Path

from rulewright.diagnostics import RulesError, Span
from rulewright.packs.files import shown
from rulewright.packs.pack import RuleSources


def pack_around(path: Path, sources: RuleSources) -> Path | None:
    """The pack that would read a sheet or a YAML file at this path as more of its own rules."""
    for text in (sources.base, *sources.expansions):
        folder = text.location.resolve()
        if text.is_folder and path.resolve().is_relative_to(folder):
            if not any(part == "expansions" or part[0] == "." for part in path.resolve().relative_to(folder).parts):
                return folder
    return None


def refuse_inside_pack(path: Path, sources: RuleSources) -> None:
    if pack_around(path, sources):
        message = "This is inside the pack, which would read it as more of its own rules."
        raise RulesError.at(Span.of_file(shown(path)), "unwritable-file", message, "Name another place with `--out`.")


def outside_the_pack(name: str, sources: RuleSources) -> Path:
    """In the current folder or, if that is in the pack, beside the pack."""
    path = Path(name)
    while around := pack_around(path, sources):
        path = around.parent / name
    return path
