"""Runs the real command in a process of its own."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    status: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err

    @property
    def json(self):
        return json.loads(self.out)


def run(*arguments, typed=(), cwd=None, columns=100, colour=False):
    """Whatever else a test asks, the command must not crash."""
    # Without cached bytecode, compiling the interpreter would take much of each short run.
    unset = ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "RULEWRIGHT_DEBUG", "PYTHONDONTWRITEBYTECODE")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    environment |= {"COLUMNS": str(columns), "PYTHONUTF8": "1", **({"FORCE_COLOR": "1"} if colour else {})}
    done = subprocess.run(
        [sys.executable, "-m", "rulewright", *map(str, arguments)],
        input="".join(f"{line}\n" for line in typed),
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=environment,
    )
    result = Result(done.returncode, done.stdout, done.stderr)
    assert "Traceback" not in result.text, result.text
    assert "has a bug" not in result.text, result.text
    return result
