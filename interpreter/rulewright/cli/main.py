"""The `rulewright` command. Exit status: 0 fine; 1 the rules, a test or a file are at fault; 2 wrong usage."""

import atexit
import gc
import io
import os
import sys

from rulewright.gc_tuning import collect_rarely


def main() -> None:
    collect_rarely()
    atexit.register(gc.freeze)  # skips the collection at exit, which would only cost time

    from rulewright.cli.commands import application
    from rulewright.cli.common import err, print_diagnostics, print_json, say
    from rulewright.diagnostics import RulesError

    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        application(*sys.argv[1:2])(prog_name="rulewright")
    except RulesError as error:
        print_diagnostics(error.diagnostics, err)
        if "--json" in sys.argv:
            print_json({"diagnostics": [diagnostic.to_json() for diagnostic in error.diagnostics]})
        sys.exit(2 if all(diagnostic.code == "player-count" for diagnostic in error.diagnostics) else 1)
    except Exception as error:
        if os.environ.get("RULEWRIGHT_DEBUG"):
            raise
        say(f"Rulewright has a bug, and had to stop: {type(error).__name__}: {error}", console=err)
        err.print("Please report it with your pack. Set RULEWRIGHT_DEBUG=1 for the details.")
        sys.exit(1)
