"""The first release, beside which this one is measured."""

import io
import subprocess
import tarfile
import tempfile
from contextlib import contextmanager
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]
RELEASE = "d0ea368"


@contextmanager
def unpacked_release():
    """Gives the variables with which Python runs it, with the games as it has them."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=REPOSITORY, check=True, capture_output=True).stdout
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        yield {"PYTHONPATH": str(Path(folder, "interpreter"))}
