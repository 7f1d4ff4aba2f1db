"""Runs `rulewright export` in a process of its own, which leaves the table quick and can be stopped at any moment."""

import json
import logging
import os
import subprocess
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from rulewright.packs.pack import Pack
from rulewright.sheets.outputs import pack_around
from rulewright.web.folder import Folder
from rulewright.web.json_routes import Json, Refused
from rulewright.web.workshop.jobs import Job

_POLL_SECONDS = 0.1


class Export(NamedTuple):
    format: str
    name: str
    """After the game's id. `{}` is the place for a number."""
    doing: str


EXPORTS = {
    "sheets": Export("xlsx", "-sheets{}.xlsx", "Writing the workbook"),
    "kit": Export("pdf", "-kit{}.pdf", "Drawing the pages"),
    "tabletop": Export("tabletop", "-tabletop{}", "Drawing the pieces"),
}


def run_export(job: Job, export: Export, arguments: list[str], pack: Pack, folder: Folder) -> None:
    """`arguments` name the rules. An earlier export is replaced, but one that has been edited is left alone."""
    home = ".exports" if pack_around(folder.root / "exports", pack.sources) else "exports"
    job.tell(doing=export.doing)
    for number in count(1):
        target = folder.to_write(Path(home, pack.id + export.name.format(f"-{number}" * (number > 1))))
        answer = _answer_of(job, ["export", *arguments, "--format", export.format, "--out", str(target), "--json"])
        if answer is None:
            return
        faults = answer.get("diagnostics", [])
        if not (faults and faults[0]["code"] == "exists" and os.path.lexists(target)):
            _conclude(job, answer, folder)
            return


def _conclude(job: Job, answer: Json, folder: Folder) -> None:
    faults = answer.get("diagnostics", [])
    job.tell(findings=[_finding(one) for one in (*faults, *answer.get("warnings", ()))])
    if faults:
        raise Refused("Nothing was written.")
    job.file = Path(answer["files"][0]).resolve() if answer["files"] else None
    job.tell(file=job.file and folder.name_of(job.file), pages=answer.get("pages"))


def _answer_of(job: Job, words: list[str]) -> Json | None:
    """None if the job is stopped."""
    command = [sys.executable, "-P", "-m", "rulewright", *words]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        while not job.cancel.is_set():
            with suppress(subprocess.TimeoutExpired):
                printed, complaint = process.communicate(timeout=_POLL_SECONDS)
                break
        else:
            process.terminate()
            return None
    try:
        return dict(json.loads(printed))
    except ValueError:
        logging.getLogger(__name__).error("%s", complaint.decode(errors="replace"))
        raise Refused("The export has failed. The terminal has more.") from None


def _finding(diagnostic: Json) -> Json:
    source = diagnostic["line"] and f"{diagnostic['file']}:{diagnostic['line']}"
    return {key: diagnostic[key] for key in ("severity", "message", "hint")} | {"source": source}
