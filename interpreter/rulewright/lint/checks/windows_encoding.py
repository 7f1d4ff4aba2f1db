"""A file that is not UTF-8, and is read as Windows-1252.

That is how Excel and Notepad save Western languages, and it is most likely right. But a file does not say which code
page it is in, so check its accents, or save it as UTF-8.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rulewright.diagnostics import Span
from rulewright.lint.finding import Finding
from rulewright.lint.survey import Survey
from rulewright.packs.files import WINDOWS, encoding_of

CODE = "windows-encoding"
SEVERITY = "note"
BAD = GOOD = ""


def check(survey: Survey) -> Iterator[Finding]:
    sources = survey.model.pack.sources
    for pack in (sources.base, *sources.expansions):
        for file in (pack.file(*file) for file in pack.rules if not file[1].isascii()):
            with suppress(OSError):
                if encoding_of(Path(file.name).read_bytes()) == WINDOWS:
                    line, first = next(
                        (n, found) for n, text in enumerate(file.lines, 1) if (found := re.search("[^ -~\t]", text))
                    )
                    message = f"This file is not UTF-8. It is read as Windows-1252, which makes this `{first[0]}`."
                    yield Finding(Span(file, line, first.start() + 1), message, "If that is wrong, save it as UTF-8.")
