"""The progress bar of the commands that take long."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, MofNCompleteColumn, Progress, ProgressColumn

from rulewright.cli.common import err


@contextmanager
def progress_bar(title: str, *columns: ProgressColumn | str) -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function that takes a new title, how much is done, and the total. `columns` come last."""
    every = ("{task.description}", BarColumn(), MofNCompleteColumn(), *columns)
    with Progress(*every, console=err, transient=True, disable=not err.is_terminal) as bar:
        task = bar.add_task(title, total=None)
        yield lambda title, done, total: bar.update(task, description=title, completed=done, total=total)
